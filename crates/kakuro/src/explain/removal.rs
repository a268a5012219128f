//! Candidates that go, and the reasons why.

use super::technique::Technique;
use crate::{CellId, Digit, Digits, RunId};

/// Why candidates go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Run(Technique, RunId),
    Area(Area),
    Fish(Fish),
    /// A chain or a what-if shows that the one digit removed leads to a contradiction.
    Refuted(Technique),
    /// The start of a what-if.
    Supposed,
}

/// Candidates that one cell loses, for one reason.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub cell: CellId,
    pub digits: Digits,
    pub reason: Reason,
}

/// Up to three cells that add up to `total`, each with its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub cells: [CellId; 3],
    /// 1, -1, or 0 past the last cell.
    pub signs: [i8; 3],
    pub total: i8,
    /// How many runs the area has.
    pub size: u8,
}

impl Area {
    /// Its cells, with their signs.
    pub fn terms(self) -> impl Iterator<Item = (CellId, i8)> + Clone {
        self.cells.into_iter().zip(self.signs).filter(|&(_, sign)| sign != 0)
    }
}

/// Parallel runs that each need a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    pub bases: [RunId; Fish::MOST_RUNS],
    /// How many of `bases` count.
    pub size: u8,
}

impl Fish {
    pub const MOST_RUNS: usize = 4;

    /// The runs that need the digit.
    pub fn bases(&self) -> &[RunId] {
        &self.bases[..self.size.into()]
    }
}
