//! Why there is no puzzle.

use crate::explain::Level;
use crate::{Position, Size, Stopped};

/// The shortest and the longest side of a diagram that can be drawn.
pub(super) const SIDES: [u16; 2] = [3, 100];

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
