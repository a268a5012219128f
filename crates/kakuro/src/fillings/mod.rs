//! Counting the fillings of a diagram without listing them.
