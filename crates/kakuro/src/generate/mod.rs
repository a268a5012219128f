//! Making diagrams and puzzles.
//!
//! A diagram is drawn by annealing on its black squares (`shape`). It is filled at random, and the
//! filling is changed a few cells at a time (`moves`) until its sums leave no doubt (`doubt`,
//! `fill`), then steered to the level asked for (`leaning`, `steer`). The solver has the last word (`judge`).
//!
//! Every limit counts work, not time, so a seed gives one result on every machine.
//!
//! ```
//! use kakuro::explain::Level;
//! use kakuro::generate::{Layout, generate};
//! use kakuro::solve::{Verdict, solve};
//! use kakuro::{Budget, Size};
//!
//! let budget = Budget::unlimited();
//! let made = generate(&Layout::of_size(Size::new(10, 10)?), Some(Level::Medium), 7, &budget)?;
//! assert_eq!(solve(&made.puzzle, &budget), Verdict::Unique(made.solution));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod batch;
mod dice;
mod doubt;
mod error;
mod fill;
mod judge;
mod layout;
mod leaning;
mod moves;
mod pattern;
mod shape;
mod start;
mod steer;
mod wishes;

pub use self::attempt::Generated;
use self::attempt::attempt;
pub use self::batch::Batch;
use self::dice::Dice;
pub use self::error::GenerateError;
pub use self::layout::Layout;
pub use self::shape::Symmetry;
pub use self::wishes::Wishes;
use crate::explain::Level;
use crate::{Budget, Diagram, Size};

/// Makes a puzzle at a level, or at whatever level comes, ungraded, if there is none.
pub fn generate(
    layout: &Layout,
    level: Option<Level>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    attempt(layout, level, [seed, 0, 0], budget)
}

/// Draws a diagram: connected, about 72% white, with runs of 2 to 9 cells.
pub fn diagram(size: Size, symmetry: Symmetry, seed: u64) -> Result<Diagram, GenerateError> {
    shape::draw(size, symmetry, 0, &mut Dice::new(seed))
}
