//! One module for each command: its arguments, and `run`.

pub mod atlas;
pub mod census;
pub mod check;
pub mod combos;
pub mod completions;
pub mod convert;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod manual;
pub mod merge;
pub mod print;
mod reasoning;
pub mod solve;
pub mod table;
