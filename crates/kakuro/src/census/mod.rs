//! Counting the fillings of a diagram, and those that their sums determine.
