//! Why a census fails.

use super::limits::{MAX_CELLS, MAX_LISTED, MAX_RUNS};
use crate::Stopped;

/// Why a census was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The diagram has too many cells or runs.
    #[error("an exact census takes at most {MAX_CELLS} cells and {MAX_RUNS} runs")]
    TooLarge,
    /// Every way through the diagram has too many runs open at once.
    #[error("the diagram is too wide for an exact census")]
    TooWide,
    /// The diagram has very many symmetries that exchange whole parts.
    #[error("the diagram has too many parts of one shape for an exact census")]
    TooManyLikeParts,
    /// One choice of clues has more fillings than the counters or the memory hold.
    #[error("some clues of the diagram have too many solutions to count")]
    TooManySolutions,
    /// The list that was asked for is too long.
    #[error("there are over {MAX_LISTED} classes of unique puzzles, which is too many to list")]
    TooManyToList,
    /// Parts were merged that cannot all be right.
    #[error("the counts contradict each other")]
    Inconsistent,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
