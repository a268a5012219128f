//! Making diagrams and puzzles.
