//! Finding the puzzles and diagrams that arguments name.
