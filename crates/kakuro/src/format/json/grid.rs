//! The `grid` of a JSON object, read straight into squares.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};

use crate::format::cell;
use crate::{Draft, Size, Square};

pub(super) struct Grid {
    squares: Vec<Square>,
    corner: String,
    row: usize,
    column: usize,
}

/// Adds a row's squares to the grid.
struct Row<'a>(&'a mut Grid);

/// Adds one square to the grid.
struct Cell<'a>(&'a mut Grid);

macro_rules! read_by_visiting {
    ($($type:ty),*) => {$(
        impl<'de> DeserializeSeed<'de> for $type {
            type Value = <Self as Visitor<'de>>::Value;

            #[inline]
            fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
                json.deserialize_any(self)
            }
        }
    )*};
}

read_by_visiting!(Grid, Row<'_>, Cell<'_>);

impl Grid {
    pub fn with_capacity(squares: usize) -> Grid {
        let squares = Vec::with_capacity(squares.min(1 << 12));
        Grid { squares, corner: String::new(), row: 0, column: 0 }
    }
}

impl<'de> Visitor<'de> for Grid {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"grid\" to be a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Draft, A::Error> {
        let mut width = 0;
        while list.next_element_seed(Row(&mut self))?.is_some() {
            let (row, cells) = (self.row, std::mem::take(&mut self.column));
            if row > 0 && cells != width {
                return Err(de::Error::custom(cell::unequal_rows(row, cells, width)));
            }
            (self.row, width) = (row + 1, cells);
        }
        let size = Size::new(width.saturating_sub(1), self.row.saturating_sub(1));
        let draft = Draft::new(size.map_err(de::Error::custom)?, self.squares);
        cell::check_corner(&draft, &self.corner).map_err(de::Error::custom)?;
        Ok(draft)
    }
}

impl<'de> Visitor<'de> for Row<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row r{} of \"grid\" to be a list of cells", self.0.row)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Cell(self.0))?.is_some() {
            self.0.column += 1;
        }
        Ok(())
    }
}

impl Visitor<'_> for Cell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cell r{}c{} to be a string such as \".\"", self.0.row, self.0.column)
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let Grid { squares, corner, row, column } = self.0;
        if squares.is_empty() {
            corner.push_str(text);
        }
        let complain = || E::custom(format_args!("r{row}c{column}: {}", cell::complaint(text)));
        let square = cell::read_in_grid(text, corner).ok_or_else(complain)?;
        // Past the limit the cells are only counted, for the message.
        if *row.max(column) <= Size::MAX_SIDE {
            squares.push(square);
        }
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.visit_str(&number.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.visit_str("")
    }
}
