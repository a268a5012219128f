//! Solve, check, explain, generate and count Kakuro puzzles.
//!
//! A file or an editor holds a [`Draft`]: squares as someone wrote them. One fallible conversion
//! makes it a [`Puzzle`], which is a [`Diagram`] of white cells and runs with a clue for each run.
//! The other modules take those, and a [`Budget`] where the work may be long, and return data.
//! Nothing here touches a file or a terminal.

mod budget;
mod diagram;
mod digits;
mod draft;
mod fault;
mod grid;
mod ids;
mod puzzle;
mod vectors;

pub mod census;
pub mod check;
pub mod combos;
pub mod estimate;
pub mod explain;
pub mod fillings;
pub mod filter;
pub mod format;
pub mod generate;
pub mod helper;
pub mod play;
pub mod solve;

pub use budget::{Budget, Progress, Stopped};
pub use diagram::{Diagram, Run};
pub use digits::{Digit, Digits, DigitsIter, NotADigit};
pub use draft::{Draft, Square};
pub use fault::{Fault, impossible_sum};
pub use grid::{Direction, Position, Size, SizeError};
pub use ids::{CellId, RunId};
pub use puzzle::{Filling, Puzzle};
pub use vectors::Vectors;
