//! Deductions in English. Nothing here reasons: it only words what a deduction holds.

mod grid;
pub mod hint;
mod impasse;
mod phrases;
mod refutation;
pub mod routine;
mod run;
mod sight;
mod splitting;
pub mod steps;
mod writer;
