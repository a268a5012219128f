//! What a census is asked for.

use serde::Serialize;

use crate::Digit;

/// What a census counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Options {
    /// Cells take the digits from 1 to this.
    pub digits: Digit,
    /// Whether to find [`Census::histogram`](super::Census::histogram).
    pub histogram: bool,
    /// Whether to find [`Census::classes`](super::Census::classes).
    pub list: bool,
}

/// All nine digits, and the counts alone.
impl Default for Options {
    fn default() -> Options {
        Options { digits: const { Digit::new(9).unwrap() }, histogram: false, list: false }
    }
}
