//! A step of a walk-through or a hint, as data.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::ladder::Technique;
use crate::{Digit, Digits, Direction, Position};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// Its [`Technique::name`].
    pub name: &'static str,
    /// What follows and why. It cites earlier steps by their numbers, from 1.
    pub text: String,
    /// The digit that it places, if any.
    pub placed: Vec<CellDigit>,
    /// The candidates that it removes from cells that stay open; for a mistake, the wrong digit.
    pub removed: Vec<CellDigit>,
    /// The cells that it speaks of.
    pub cells: Vec<Position>,
    /// The clues that it reasons about.
    pub clues: Vec<Clue>,
    /// The candidates, after it, of the open cells that it reads or narrows.
    pub marks: Vec<Marks>,
    /// For a chain or a what-if, its text as lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Link>,
}

/// A digit in a cell. In JSON it is `[row, column, digit]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellDigit {
    /// The cell.
    pub cell: Position,
    /// The digit.
    pub digit: Digit,
}

impl Serialize for CellDigit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(3))?;
        for number in [self.cell.row, self.cell.column, self.digit.get().into()] {
            list.serialize_element(&number)?;
        }
        list.end()
    }
}

/// A run, named by its black square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clue {
    /// The square where its clue stands.
    pub cell: Position,
    /// The way that it goes.
    pub direction: Direction,
}

/// The candidates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Marks {
    /// The cell.
    pub cell: Position,
    /// Its candidates.
    pub digits: Digits,
}

/// One line of a chain or a what-if.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Link {
    /// How many suppositions it stands under.
    pub depth: usize,
    /// What it says.
    pub text: String,
}
