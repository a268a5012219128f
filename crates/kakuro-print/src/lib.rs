//! Kakuro puzzles, books and the helper table as PDF, SVG or PNG.
