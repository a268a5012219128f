//! What a census is asked for.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::{self, NameError};
use crate::{Digit, fillings};

/// What a census counts, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Options {
    /// Cells take the digits from 1 to this.
    pub digits: Digit,
    /// Whether to stop at the fillings and the unique ones.
    pub unique_only: bool,
    /// Whether to find [`Census::histogram`](super::Census::histogram).
    pub histogram: bool,
    /// Whether to find [`Census::classes`](super::Census::classes).
    pub list: bool,
    /// How many solutions the clue sets of that list have.
    pub solutions: ListedSolutions,
    /// None for whichever is predicted to be quicker.
    pub method: Option<CensusMethod>,
    /// The most bytes that frontier tables, or the count of fillings, may take.
    pub memory: u64,
}

/// All nine digits, every count that is affordable, and no list or histogram.
impl Default for Options {
    fn default() -> Options {
        Options {
            digits: const { Digit::new(9).unwrap() },
            unique_only: false,
            histogram: false,
            list: false,
            solutions: ListedSolutions::ONE,
            method: None,
            memory: fillings::DEFAULT_MEMORY,
        }
    }
}

impl Options {
    /// Whether it matters how many solutions a clue set has past two.
    pub(super) fn counts_solutions(self) -> bool {
        self.histogram || self.list && self.solutions != ListedSolutions::ONE
    }
}

/// The two ways to take a census. They give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CensusMethod {
    /// Through the clue sets. It suits solid blocks, and only it gives a histogram or a list.
    Walk,
    /// By frontier tables. It suits diagrams with narrow cuts, however many cells they have.
    Tables,
}

impl fmt::Display for CensusMethod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["walk", "tables"][*self as usize])
    }
}

impl FromStr for CensusMethod {
    type Err = NameError;

    fn from_str(name: &str) -> Result<CensusMethod, NameError> {
        names::choose(&[CensusMethod::Walk, CensusMethod::Tables], name)
    }
}

/// Which clue sets a list has. It is written as a number or as `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum ListedSolutions {
    /// Those with this many solutions.
    Exactly(NonZeroU64),
    /// Those with more solutions than any other.
    Most,
}

impl ListedSolutions {
    /// The unique puzzles.
    pub const ONE: ListedSolutions = ListedSolutions::Exactly(NonZeroU64::MIN);
}

impl fmt::Display for ListedSolutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ListedSolutions::Exactly(solutions) => solutions.fmt(f),
            ListedSolutions::Most => f.pad("most"),
        }
    }
}

/// Text that is no [`ListedSolutions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number of solutions from 1 up, or most")]
#[non_exhaustive]
pub struct SolutionsError;

impl FromStr for ListedSolutions {
    type Err = SolutionsError;

    fn from_str(text: &str) -> Result<ListedSolutions, SolutionsError> {
        let exactly = || text.parse().map(ListedSolutions::Exactly);
        let parsed = if text == "most" { Ok(ListedSolutions::Most) } else { exactly() };
        parsed.map_err(|_| SolutionsError)
    }
}

impl From<ListedSolutions> for String {
    fn from(solutions: ListedSolutions) -> String {
        solutions.to_string()
    }
}

impl TryFrom<String> for ListedSolutions {
    type Error = SolutionsError;

    fn try_from(text: String) -> Result<ListedSolutions, SolutionsError> {
        text.parse()
    }
}
