//! The generator, judged by the plain solver and by plain readings of its diagrams.

mod batches;
mod diagrams;
mod difficulty;
mod making;
mod setters;
#[path = "../support/mod.rs"]
mod support;
