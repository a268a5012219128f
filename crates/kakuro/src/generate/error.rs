//! Why there is no puzzle.

use super::difficulty::Difficulty;
use crate::explain::{Grade, Level};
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
    /// A quarter turn was asked of a grid that is not square.
    #[error(
        "a {0} diagram is not square, so a quarter turn cannot leave it the same; use the symmetry `mirrors`"
    )]
    NotSquare(Size),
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
    /// Puzzles were found, but none with this score or technique.
    #[error("found no {}{}", wanted.described(), nearest.map_or(String::new(), |it| format!("; the nearest score was {}", it.score)))]
    DifficultyMissed {
        /// What was asked for.
        wanted: Difficulty,
        /// The grade that came closest, if a score was asked for.
        nearest: Option<Grade>,
    },
    /// The level, score and technique rule each other out, or the technique is a mistake.
    #[error("there is no {}", .0.described())]
    Impossible(Difficulty),
    /// In a [`Batch`](super::Batch), the puzzles of a layout kept repeating earlier ones.
    #[error("found only repeats of earlier puzzles, counting turns, mirrors and duals")]
    OnlyRepeats,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl GenerateError {
    pub(super) fn missed(wanted: Difficulty, nearest: Grade) -> GenerateError {
        match wanted {
            Difficulty { level: Some(wanted), score: None, technique: None } => {
                GenerateError::LevelMissed { wanted, nearest: nearest.level }
            }
            _ => {
                GenerateError::DifficultyMissed { wanted, nearest: wanted.score.and(Some(nearest)) }
            }
        }
    }
}
