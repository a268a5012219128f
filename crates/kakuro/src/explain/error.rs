//! Why there is no grade, walk-through or hint.

use crate::{Position, Stopped};

/// Why a puzzle has no grade, walk-through or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// It has no solution; or several, which only a hint can bear.
    #[error("the puzzle does not have exactly one solution")]
    NotUnique,
    /// It has several solutions, and no empty cell is the same in all of them.
    #[error("no digit follows from what is typed; type more of the grid")]
    NothingFollows,
    /// It has several solutions, which differ in the cell that was asked about.
    #[error("{0} does not follow from what is typed; type more of the grid")]
    Undecided(Position),
    /// The square that was asked about is black, or outside the grid.
    #[error("{0} is not a white cell; rows and columns count from 0 at the top and left edges")]
    NotACell(Position),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
