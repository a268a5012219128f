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

mod batch;
mod dice;
mod doubt;
mod fill;
mod judge;
mod leaning;
mod moves;
mod pattern;
mod shape;
mod start;
mod steer;
mod wishes;

pub use self::batch::Batch;
use self::dice::{Dice, mix};
use self::judge::Proved;
use self::shape::SIDES;
pub use self::shape::Symmetry;
use self::steer::Steering;
pub use self::wishes::Wishes;
use crate::explain::{Grade, Level};
use crate::{Budget, Diagram, Filling, Position, Puzzle, Size, Stopped};

/// What a puzzle is made on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A new diagram, from 3x3 to 100x100.
    Drawn(Size, Symmetry),
    /// A setter's diagram, with any clues and digits that are to be kept.
    Given(Wishes),
}

impl Layout {
    /// A new diagram with the usual symmetry.
    pub fn of_size(size: Size) -> Layout {
        Layout::Drawn(size, Symmetry::default())
    }

    fn size(&self) -> Size {
        match self {
            Layout::Drawn(size, _) => *size,
            Layout::Given(wishes) => wishes.puzzle().diagram().size(),
        }
    }
}

impl From<Diagram> for Layout {
    fn from(diagram: Diagram) -> Layout {
        Layout::Given(diagram.into())
    }
}

/// A puzzle with every clue and exactly one solution. Its only givens are its setter's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Its level, size, seed and number, as in `hard-9x9-42-1`.
    pub id: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Filling,
    /// Its grade, if a level was asked for.
    pub grade: Option<Grade>,
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is under 3 or over 100.
    #[error("cannot draw a {0} diagram; the sizes are {least}x{least} to {most}x{most}", least = SIDES[0], most = SIDES[1])]
    SizeOutOfRange(Size),
    /// No diagram was found. There is none if a side is 3 and the other is over 9.
    #[error(
        "found no connected {0} diagram with runs of 2 to 9 cells; make its shorter side longer"
    )]
    NoDiagram(Size),
    /// The clues and digits to be kept have no solution.
    #[error("the clues and digits to be kept have no solution")]
    Contradictory,
    /// No filling with one solution was found. These cells stayed in doubt the longest.
    #[error("found no puzzle with just one solution: {} cells resist", .0.len())]
    Resists(Vec<Position>),
    /// Puzzles were found, but none of this level.
    #[error("found no {wanted} puzzle; the nearest was {nearest}")]
    LevelMissed {
        /// The level asked for.
        wanted: Level,
        /// The closest that a puzzle came.
        nearest: Level,
    },
    /// The level is beyond expert.
    #[error("{0} puzzles cannot be made to order; the hardest level is expert")]
    LevelNotOffered(Level),
    /// In a [`Batch`], the puzzles of a layout kept repeating earlier ones.
    #[error("found only repeats of earlier puzzles, counting turns, mirrors and duals")]
    OnlyRepeats,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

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

/// `seeds` are the user's, the puzzle's number in its batch, and how often it was a repeat.
fn attempt(
    layout: &Layout,
    level: Option<Level>,
    seeds: [u64; 3],
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    if let Some(level @ Level::Extreme) = level {
        return Err(GenerateError::LevelNotOffered(level));
    }
    let dice = Dice::new(seeds.into_iter().fold(1, mix));
    let Proved { puzzle, solution, grade } = Steering::new(layout, level, dice, budget).run()?;
    let level = level.map_or("any".to_owned(), |level| level.to_string());
    let id = format!("{level}-{}-{}-{}", layout.size(), seeds[0], seeds[1] + 1);
    Ok(Generated { id, puzzle, solution, grade })
}
