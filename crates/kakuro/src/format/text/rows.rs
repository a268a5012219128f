//! The lines of one text grid, and the table of fields that they make.

use crate::format::cell;
use crate::format::error::ReadError;
use crate::format::fields::Punctuation;
use crate::format::squares::unequal_rows;
use crate::{Size, Square};

/// The lines of one grid, with their numbers.
pub(in crate::format) struct Rows {
    pub id: Option<String>,
    pub(super) lines: Vec<(usize, String)>,
    /// How many rows there were. Those past the limit are not kept.
    pub(super) count: usize,
    pub(super) error: Option<ReadError>,
    /// Whether the grid that follows may belong to the same puzzle.
    pub may_have_sequel: bool,
    /// Whether the words above it call it a solution.
    pub(super) is_called_solution: bool,
}

/// The fields of a grid, row by row.
pub(super) struct Fields<'a> {
    pub rows: Vec<Vec<&'a str>>,
    /// Whether white cells have a spelling of their own, so that an empty field may not be one.
    pub spells_white: bool,
}

impl Rows {
    /// There is at least one line.
    pub fn new(lines: Vec<(usize, String)>) -> Rows {
        let count = lines.len();
        Rows {
            id: None,
            count,
            lines,
            error: None,
            may_have_sequel: false,
            is_called_solution: false,
        }
    }

    /// Whether it has a clue with a backslash, as nearly every grid has.
    pub fn has_usual_clue(&self) -> bool {
        self.lines.iter().any(|(_, text)| text.contains('\\'))
    }

    pub(super) fn error_in(&self, row: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.lines[row].0, cause)
    }

    /// Cuts the lines into fields, and drops those that are only padding.
    pub(super) fn fields(&self) -> Fields<'_> {
        let texts = self.lines.iter().map(|(_, text)| text.as_str());
        let punctuation = Punctuation::of_grid(texts.clone());
        let mut rows: Vec<Vec<&str>> = texts.clone().map(|text| punctuation.fields(text)).collect();
        // A bar at the start of each row, or a spreadsheet's unused columns.
        let indent = rows.iter().map(|row| row.iter().take_while(|it| it.is_empty()).count()).min();
        rows.iter_mut().for_each(|row| drop(row.drain(..indent.unwrap_or(0))));

        let corner = rows[0].first().copied().unwrap_or_default();
        let (top_separator, top_fields) = (punctuation.separator(&self.lines[0].1), rows[0].len());
        if top_separator == Some('\t') && !corner.is_empty() {
            rows[0].retain(|field| !field.is_empty());
        }
        let width = match corner {
            "" => rows.iter().map(|row| trimmed_length(row)).max().unwrap_or(0),
            _ => trimmed_length(&rows[0]),
        };
        let is_spelt_white = |&field: &&str| {
            !field.is_empty() && field != corner && cell::read(field) == Some(Square::WHITE)
        };
        let spells_white = rows.iter().flatten().any(is_spelt_white);
        for (row, text) in rows.iter_mut().zip(texts) {
            // An empty field is a cell, unless it comes of a trailing separator or of aligning tabs.
            let filled = row.iter().filter(|field| !field.is_empty()).count();
            let is_aligned = top_separator == Some('\t') && filled == width;
            if filled < row.len() && (is_aligned || punctuation.separator(text) != top_separator) {
                row.retain(|field| !field.is_empty());
            }
            let may_end_empty = !spells_white || corner.is_empty() || row.len() == top_fields;
            let least = if may_end_empty { row.len().min(width) } else { 0 };
            row.truncate(trimmed_length(row).max(least));
        }
        Fields { rows, spells_white }
    }
}

impl Fields<'_> {
    pub fn corner(&self) -> &str {
        self.rows[0].first().copied().unwrap_or_default()
    }

    /// The size of the play area, by the top row and the `count` of rows.
    pub fn size(&self, count: usize) -> Result<Size, String> {
        Size::new(self.rows[0].len().saturating_sub(1), count - 1)
            .map_err(|error| error.to_string())
    }

    pub fn check_width(&self, row: usize) -> Result<(), String> {
        let (cells, width) = (self.rows[row].len(), self.rows[0].len());
        if cells == width { Ok(()) } else { Err(unequal_rows(row, cells, width)) }
    }

    pub fn has_shape_of(&self, other: &Fields) -> bool {
        self.rows.iter().map(Vec::len).eq(other.rows.iter().map(Vec::len))
    }
}

fn trimmed_length(row: &[&str]) -> usize {
    row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
}
