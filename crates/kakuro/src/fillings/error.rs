//! Why a count fails.

use crate::Stopped;

/// Why the fillings were not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillingsError {
    /// The sweep reached its memory limit, or was foreseen to.
    #[error("the diagram is too wide to count within the memory limit")]
    TooWide,
    /// More runs would be partly filled at once than a state can describe.
    #[error("the diagram is too wide to count with any amount of memory")]
    TooManyOpenRuns,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
