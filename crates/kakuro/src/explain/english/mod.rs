//! Deductions in English. Nothing here reasons: it only words what a deduction holds.

mod grid;
pub mod hint;
mod phrases;
mod refutation;
mod run;
mod sight;
pub mod steps;
mod writer;
