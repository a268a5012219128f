//! A step of a walk-through or a hint, as data.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::technique::Technique;
use crate::{Digit, Digits, Direction, Position};

/// One deduction, or a part of a long one, in under 80 words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// Its [`Technique::name`].
    #[serde(deserialize_with = "technique_name")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub name: StaticName,
    /// What follows and why. It cites earlier steps by their numbers, from 1.
    pub text: String,
    /// The digit that it places, if any.
    pub placed: Vec<CellDigit>,
    /// The candidates that it removes from cells that stay open; for a mistake, the wrong digit.
    pub removed: Vec<CellDigit>,
    /// The cells that it speaks of.
    pub cells: Vec<Position>,
    /// The clues that it reasons about.
    pub clues: Vec<RunName>,
    /// The candidates, after it, of the open cells that it reads or narrows.
    pub marks: Vec<Marks>,
    /// For a chain or a what-if, its text as lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<ChainLine>>", optional))]
    pub chain: Vec<ChainLine>,
    /// Whether its argument is long, and goes on in the next step. Only the last part of such an
    /// argument places or removes anything. All parts have the same cells and clues.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub unfinished: bool,
}

/// Under its own name, serde would try to borrow this from the input.
type StaticName = &'static str;

fn technique_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<StaticName, D::Error> {
    let name = String::deserialize(deserializer)?;
    let known = Technique::ALL.iter().map(|it| it.name()).find(|it| *it == name);
    known.ok_or_else(|| de::Error::custom(format_args!("no technique is named {name:?}")))
}

/// A digit in a cell. In JSON it is `[row, column, digit]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u16, u16, Digit)", into = "(u16, u16, Digit)")]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "[row: number, column: number, digit: number]")
)]
pub struct CellDigit {
    /// The cell.
    pub cell: Position,
    /// The digit.
    pub digit: Digit,
}

impl From<(u16, u16, Digit)> for CellDigit {
    fn from((row, column, digit): (u16, u16, Digit)) -> CellDigit {
        CellDigit { cell: Position::new(row, column), digit }
    }
}

impl From<CellDigit> for (u16, u16, Digit) {
    fn from(CellDigit { cell, digit }: CellDigit) -> (u16, u16, Digit) {
        (cell.row, cell.column, digit)
    }
}

/// A run, named by its black square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RunName {
    /// The square where its clue stands.
    pub cell: Position,
    /// The way that it goes.
    pub direction: Direction,
}

/// The candidates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    /// The cell.
    pub cell: Position,
    /// Its candidates.
    pub digits: Digits,
}

/// One line of a chain or a what-if.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChainLine {
    /// How many suppositions it stands under.
    pub depth: usize,
    /// What it says.
    pub text: String,
}

/// The top left and the bottom right corner of the box around some squares.
pub(super) fn corners(squares: impl Iterator<Item = Position>) -> Option<[Position; 2]> {
    squares.map(|at| [at; 2]).reduce(|[from, to], [at, _]| {
        let from = Position::new(from.row.min(at.row), from.column.min(at.column));
        [from, Position::new(to.row.max(at.row), to.column.max(at.column))]
    })
}
