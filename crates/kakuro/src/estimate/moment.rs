//! A diagram part of the way through being filled.

use crate::{CellId, Diagram, Digit, Digits, RunId};

/// A diagram just after one more cell is filled.
pub(super) struct Moment<'a> {
    pub diagram: &'a Diagram,
    pub digits: Digit,
    /// The cell filled last.
    pub cell: CellId,
    pub is_filled: &'a [bool],
}

impl Moment<'_> {
    pub fn is_filled(&self, cell: CellId) -> bool {
        self.is_filled[cell]
    }

    pub fn filled(&self, run: RunId) -> impl Iterator<Item = CellId> {
        self.diagram.run(run).cells().iter().copied().filter(|&cell| self.is_filled(cell))
    }

    pub fn is_complete(&self, run: RunId) -> bool {
        self.filled(run).count() == self.diagram.run(run).len()
    }

    /// The runs of the cell filled last.
    pub fn runs(&self) -> [RunId; 2] {
        self.diagram.runs_through(self.cell)
    }

    /// The runs that the cell filled last has completed.
    pub fn completed(&self) -> impl Iterator<Item = RunId> {
        self.runs().into_iter().filter(|&run| self.is_complete(run))
    }
}

/// The set of this digit alone.
#[inline]
pub(super) fn only(digit: u8) -> Digits {
    Digits::from_bits(1 << digit >> 1)
}
