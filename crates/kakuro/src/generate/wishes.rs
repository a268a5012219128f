//! What a setter has decided before the generator starts.

use crate::{CellId, Diagram, Digit, Draft, Fault, Puzzle, Square};

/// A half-made puzzle, and digits that its solution is to have.
///
/// The diagram, clues and givens all stay in the finished puzzle. A wished digit is not printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wishes {
    puzzle: Puzzle,
    /// The same with the wished digits as givens too, so that its solutions are the fillings that
    /// the setter would accept.
    pinned: Puzzle,
}

impl Wishes {
    /// The diagram, clues and givens to be kept.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Wishes for a digit in a cell, or for none in particular. A given stays as it is.
    pub fn set_digit(&mut self, cell: CellId, digit: Option<Digit>) {
        self.pinned.set_given(cell, self.puzzle.givens()[cell].or(digit));
    }

    pub(super) fn pinned(&self) -> &Puzzle {
        &self.pinned
    }

    /// A number that tells the wishes of one size apart, mostly.
    pub(super) fn digest(&self) -> u64 {
        let diagram = self.pinned.diagram();
        let runs = diagram.runs().iter().zip(self.pinned.clues()).map(|(run, clue)| {
            u64::from(run.head().column) << 16
                | (run.len() as u64) << 8
                | u64::from(clue.unwrap_or(0))
        });
        let digits = self.pinned.givens().iter().flatten().map(|digit| digit.get().into());
        runs.chain(digits).fold(0, |digest: u64, part| digest.rotate_left(23).wrapping_add(part))
    }

    /// Whether the setter has written any clue or digit.
    pub(super) fn keep_anything(&self) -> bool {
        self.pinned.clues().iter().any(Option::is_some) || self.pinned.given_count() > 0
    }
}

impl From<Puzzle> for Wishes {
    fn from(puzzle: Puzzle) -> Wishes {
        Wishes { pinned: puzzle.clone(), puzzle }
    }
}

impl From<Diagram> for Wishes {
    fn from(diagram: Diagram) -> Wishes {
        Puzzle::unclued(diagram).into()
    }
}

/// Takes the draft's unmarked digits as wishes. The error is one of [`Draft::faults`].
impl TryFrom<&Draft> for Wishes {
    type Error = Fault;

    fn try_from(draft: &Draft) -> Result<Wishes, Fault> {
        Ok(Wishes { puzzle: Puzzle::from_draft(draft, Square::given)?, pinned: draft.try_into()? })
    }
}
