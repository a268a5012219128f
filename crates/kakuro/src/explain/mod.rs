//! Solving as a person would: steps, hints and levels.
