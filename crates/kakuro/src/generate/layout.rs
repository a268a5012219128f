//! What a puzzle is made on.

use super::shape::Symmetry;
use super::wishes::Wishes;
use crate::{Diagram, Size};

/// What a puzzle is made on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A new diagram, from 3x3 to 100x100.
    Drawn(Size, Symmetry),
    /// A setter's diagram, with any clues and digits that are to be kept.
    Given(Wishes),
}

impl Layout {
    /// A new diagram with the usual symmetry.
    pub fn of_size(size: Size) -> Layout {
        Layout::Drawn(size, Symmetry::default())
    }

    pub(super) fn size(&self) -> Size {
        match self {
            Layout::Drawn(size, _) => *size,
            Layout::Given(wishes) => wishes.puzzle().diagram().size(),
        }
    }
}

impl From<Diagram> for Layout {
    fn from(diagram: Diagram) -> Layout {
        Layout::Given(diagram.into())
    }
}
