//! The sizes past which a census is refused, or leaves a count out.

/// A build for WebAssembly only walks, unless it asks for more, which keeps its download small.
pub(super) const HAS_TABLES: bool = cfg!(any(not(target_family = "wasm"), feature = "wasm-tables"));

/// The most cells of one connected part.
pub(super) const MAX_PART_CELLS: usize = 2000;

/// The most cells of a walk. Every count then fits in 128 bits, as 9^40 does.
pub(super) const MAX_CELLS: usize = 40;

/// The most runs of a walk.
pub(super) const MAX_RUNS: usize = 32;

/// The most symmetries apart from the dual and shuffles of parallel runs.
pub(super) const MAX_MAPS: usize = 50_000;

/// The most classes that are listed.
pub(super) const MAX_LISTED: usize = 10_000_000;

/// A count that nobody asked for by name is left out if it would take more seconds than this.
pub(super) const EXTRA_SECONDS: f64 = 60.0;

/// A walk gives every count, so it is worth this many seconds where tables would leave one out.
pub(super) const FALLBACK_SECONDS: f64 = 600.0;
