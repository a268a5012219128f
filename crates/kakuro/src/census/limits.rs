//! The sizes past which a census is refused.

/// The most cells of a diagram. Every count then fits in 128 bits, as 9^40 does.
pub(super) const MAX_CELLS: usize = 40;

/// The most runs of a diagram.
pub(super) const MAX_RUNS: usize = 32;

/// The most symmetries apart from shuffles of parallel runs.
pub(super) const MAX_MAPS: usize = 100_000;

/// The most classes of unique puzzles that are listed.
pub(super) const MAX_LISTED: usize = 10_000_000;
