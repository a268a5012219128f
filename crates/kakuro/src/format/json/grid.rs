//! The `grid` of a JSON object, read straight into squares.

use std::cell::RefCell;

use serde_json::Value;

use super::cursor::Cursor;
use crate::format::cell;
use crate::{Draft, Size, Square};

const LIST: [u8; 2] = *b"[]";
const SLOT_BITS: u32 = 11;

thread_local! {
    /// The squares of spellings met before, by [`ShortString::slot`]. A few hundred make up nearly
    /// every grid, and looking one up takes no branch that depends on its length or kind.
    static KNOWN: RefCell<Vec<(u64, Square)>> = RefCell::new(vec![(0, Square::BLACK); 1 << SLOT_BITS]);
}

/// A short JSON string, from after its opening quote up to and with its closing one.
#[derive(Clone, Copy)]
struct ShortString {
    /// The first in the lowest byte, and zeros after the last.
    bytes: u64,
    /// With both quotes.
    length: usize,
}

impl ShortString {
    #[inline]
    fn at(text: &[u8]) -> Option<ShortString> {
        const ONES: u64 = u64::MAX / 0xff;
        let window = u64::from_le_bytes(*text.strip_prefix(b"\"")?.first_chunk()?);
        let zero_at_quotes = window ^ (ONES * u64::from(b'"'));
        // The lowest bit that is set is the top bit of the first zero byte.
        let found = zero_at_quotes.wrapping_sub(ONES) & !zero_at_quotes & (ONES << 7);
        let length = found.trailing_zeros() as usize / 8 + 2;
        (found != 0)
            .then_some(ShortString { bytes: window & (found ^ found.wrapping_sub(1)), length })
    }

    #[inline]
    fn slot(self) -> usize {
        (self.bytes.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as usize
    }
}

struct Grid<'a> {
    known: &'a mut [(u64, Square)],
    squares: Vec<Square>,
    corner: String,
    /// Whether the corner gives its spelling a meaning that it lacks in other grids.
    is_peculiar: bool,
    rows: usize,
}

pub(super) fn read(json: &mut Cursor) -> Result<Draft, String> {
    KNOWN.with_borrow_mut(|known| {
        let squares = Vec::with_capacity((json.rest().len() / 4).min(1 << 12));
        let mut grid = Grid { known, squares, corner: String::new(), is_peculiar: true, rows: 0 };
        let mut width = 0;
        json.each(LIST, "\"grid\" to be a list of rows", |json| {
            let cells = grid.read_row(json)?;
            if grid.rows > 0 && cells != width {
                return Err(cell::unequal_rows(grid.rows, cells, width));
            }
            (grid.rows, width) = (grid.rows + 1, cells);
            Ok(())
        })?;
        let size = Size::new(width.saturating_sub(1), grid.rows.saturating_sub(1));
        let draft = Draft::new(size.map_err(|error| error.to_string())?, grid.squares);
        cell::check_corner(&draft, &grid.corner)?;
        Ok(draft)
    })
}

impl Grid<'_> {
    /// Adds a row's squares, and counts them.
    fn read_row(&mut self, json: &mut Cursor) -> Result<usize, String> {
        let mut cells = 0;
        json.each(LIST, "a row of \"grid\" to be a list of cells", |json| {
            json.peek();
            let spelling = ShortString::at(json.rest()).filter(|_| !self.is_peculiar);
            let square = match spelling.map(|it| (it, self.known[it.slot()])) {
                Some((spelling, (bytes, square))) if bytes == spelling.bytes => {
                    json.offset += spelling.length;
                    square
                }
                _ => self
                    .read_cell(json, spelling)
                    .map_err(|cause| format!("r{}c{cells}: {cause}", self.rows))?,
            };
            // Past the limit the cells are only counted, for the message.
            if self.rows.max(cells) <= Size::MAX_SIDE {
                self.squares.push(square);
            }
            cells += 1;
            Ok(())
        })?;
        Ok(cells)
    }

    #[cold]
    fn read_cell(
        &mut self,
        json: &mut Cursor,
        spelling: Option<ShortString>,
    ) -> Result<Square, String> {
        let start = json.offset;
        let text = match json.value()? {
            Value::String(text) => text,
            Value::Null => String::new(),
            other => other.to_string(),
        };
        if self.squares.is_empty() {
            self.is_peculiar = cell::read(&text).is_none_or(Square::is_white);
            self.corner.clone_from(&text);
        }
        let square =
            cell::read_in_grid(&text, &self.corner).ok_or_else(|| cell::complaint(&text))?;
        if let Some(spelling) = spelling.filter(|it| it.length == json.offset - start) {
            self.known[spelling.slot()] = (spelling.bytes, square);
        }
        Ok(square)
    }
}
