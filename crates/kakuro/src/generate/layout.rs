//! What a puzzle is made on.

use super::drawing::design::{Design, Pattern, Symmetry};
use super::wishes::Wishes;
use crate::{Diagram, Size};

/// What a puzzle is made on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A new diagram, from 3x3 to 100x100, of whatever pattern suits its size.
    Drawn(Size, Symmetry),
    /// A new diagram of this pattern.
    Patterned(Size, Symmetry, Pattern),
    /// A setter's diagram, with any clues and digits that are to be kept.
    Given(Wishes),
}

impl Layout {
    /// A new diagram with the usual symmetry.
    pub fn of_size(size: Size) -> Layout {
        Layout::Drawn(size, Symmetry::default())
    }

    /// What its diagrams are drawn to, unless it is a setter's.
    pub(super) fn design(&self) -> Option<Design> {
        match *self {
            Layout::Drawn(size, symmetry) => Some(Design { size, symmetry, pattern: None }),
            Layout::Patterned(size, symmetry, pattern) => {
                Some(Design { size, symmetry, pattern: Some(pattern) })
            }
            Layout::Given(_) => None,
        }
    }

    /// Whether it is so large that chance has little say in a puzzle's score or diagram.
    pub(super) fn is_large(&self) -> bool {
        self.size().square_count() >= 1000
    }

    pub(super) fn size(&self) -> Size {
        match self {
            Layout::Drawn(size, _) | Layout::Patterned(size, ..) => *size,
            Layout::Given(wishes) => wishes.puzzle().diagram().size(),
        }
    }
}

impl From<Diagram> for Layout {
    fn from(diagram: Diagram) -> Layout {
        Layout::Given(diagram.into())
    }
}
