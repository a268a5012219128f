//! Coordinates.
//!
//! ```text
//!        c0   c1   c2
//!   r0   #    4\   6\      The full grid is the play area plus the edge:
//!   r1   \3   .    .       a black row on top and a black column on the left.
//!   r2   \7   .    .       This play area is 2x2, and starts at r1c1.
//! ```

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A square of the full grid. Positions sort in reading order; in JSON one is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[row: number, column: number]"))]
pub struct Position {
    /// Counted from 0 at the top edge.
    pub row: u16,
    /// Counted from 0 at the left edge.
    pub column: u16,
}

impl Position {
    /// The position in this row and column.
    pub const fn new(row: u16, column: u16) -> Position {
        Position { row, column }
    }

    /// The position `steps` squares further along a run.
    pub const fn along(self, direction: Direction, steps: u16) -> Position {
        match direction {
            Direction::Across => Position::new(self.row, self.column + steps),
            Direction::Down => Position::new(self.row + steps, self.column),
        }
    }

    /// The inverse of [`Position::along`].
    pub(crate) const fn back(self, direction: Direction, steps: u16) -> Position {
        match direction {
            Direction::Across => Position::new(self.row, self.column - steps),
            Direction::Down => Position::new(self.row - steps, self.column),
        }
    }

    /// Whether it lies in the top row or the left column, outside the play area.
    pub const fn is_on_edge(self) -> bool {
        self.row == 0 || self.column == 0
    }
}

impl From<[u16; 2]> for Position {
    fn from([row, column]: [u16; 2]) -> Position {
        Position { row, column }
    }
}

impl From<Position> for [u16; 2] {
    fn from(position: Position) -> [u16; 2] {
        [position.row, position.column]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

/// The way that a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// Across, then down.
    pub const BOTH: [Direction; 2] = [Direction::Across, Direction::Down];

    /// The direction that crosses this one.
    #[inline]
    pub const fn crossing(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Direction::Across => "across",
            Direction::Down => "down",
        })
    }
}

/// The size of a play area, from 1x1 to 500x500, written `COLUMNSxROWS`, in JSON too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Size {
    columns: u16,
    rows: u16,
}

/// Why something is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("the grid needs at least one row and one column besides its edge of clues")]
    Empty,
    /// A side is over [`Size::MAX_SIDE`].
    #[error("the grid is {columns}x{rows}; the limit is {0}x{0}", Size::MAX_SIDE)]
    TooLarge {
        /// The columns asked for.
        columns: usize,
        /// The rows asked for.
        rows: usize,
    },
    /// The text does not spell a size.
    #[error("a size is COLUMNSxROWS, such as 12x10")]
    Misspelt,
}

impl Size {
    /// The most columns or rows of a play area.
    pub const MAX_SIDE: usize = 500;

    /// A play area of this many columns and rows.
    pub const fn new(columns: usize, rows: usize) -> Result<Size, SizeError> {
        if columns > Size::MAX_SIDE || rows > Size::MAX_SIDE {
            Err(SizeError::TooLarge { columns, rows })
        } else if columns == 0 || rows == 0 {
            Err(SizeError::Empty)
        } else {
            Ok(Size { columns: columns as u16, rows: rows as u16 })
        }
    }

    /// The columns of the play area; also the number of the last column.
    pub const fn columns(self) -> u16 {
        self.columns
    }

    /// The rows of the play area; also the number of the last row.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// Whether the position lies in the full grid.
    pub const fn contains(self, position: Position) -> bool {
        position.row <= self.rows && position.column <= self.columns
    }

    /// The positions of the full grid, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..=self.rows).flat_map(move |row| self.row(row))
    }

    /// The positions in one row of the full grid.
    pub fn row(self, row: u16) -> impl Iterator<Item = Position> + Clone {
        (0..self.columns + 1).map(move |column| Position { row, column })
    }

    /// How many squares the full grid has.
    pub const fn square_count(self) -> usize {
        (self.columns as usize + 1) * (self.rows as usize + 1)
    }

    /// Where a position of the full grid comes in reading order.
    #[inline]
    pub(crate) const fn offset(self, position: Position) -> usize {
        assert!(self.contains(position), "the position lies outside the grid");
        position.row as usize * (self.columns as usize + 1) + position.column as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Misspelt)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Misspelt);
        Size::new(side(columns)?, side(rows)?)
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
