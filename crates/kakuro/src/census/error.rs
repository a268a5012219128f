//! Why a census fails.

use super::limits::{MAX_CELLS, MAX_LISTED, MAX_PART_CELLS, MAX_RUNS};
use crate::Stopped;

/// Why a census was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// A connected part of the diagram has too many cells.
    #[error("an exact census takes at most {MAX_PART_CELLS} connected cells")]
    TooLarge,
    /// The options need a walk, and the diagram has too many cells or runs for one.
    #[error("a list, a histogram or a walk takes at most {MAX_CELLS} cells and {MAX_RUNS} runs")]
    TooLargeToWalk,
    /// Tables were asked for together with what only a walk gives.
    #[error("only a walk gives a list or a histogram")]
    NeedsWalk,
    /// The census reached its memory limit, or was foreseen to.
    #[error("the diagram is too wide for an exact census within the memory limit")]
    OutOfMemory,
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
    #[error("there are over {MAX_LISTED} classes, which is too many to list")]
    TooManyToList,
    /// Parts were merged that cannot all be right.
    #[error("the counts contradict each other")]
    Inconsistent,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
impl CensusError {
    /// Whether the diagram was too much for the method, and nothing else is wrong.
    pub(super) fn is_out_of_reach(self) -> bool {
        matches!(
            self,
            CensusError::TooWide | CensusError::OutOfMemory | CensusError::TooManyLikeParts
        )
    }
}

/// For a count that a census can do without: none if it is out of reach.
pub(super) fn or_left_out<T>(counted: Result<T, CensusError>) -> Result<Option<T>, CensusError> {
    match counted {
        Err(error) if error.is_out_of_reach() => Ok(None),
        counted => counted.map(Some),
    }
}
