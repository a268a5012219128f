//! Working through many puzzles on all threads, in input order.
