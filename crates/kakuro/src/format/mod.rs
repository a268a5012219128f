//! Reading and writing puzzles and diagrams.
