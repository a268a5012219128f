//! From the lines of one grid to its squares.

use super::line::{fields, separator};
use super::rows::Rows;
use crate::format::cell;
use crate::format::record::{ReadError, Record};
use crate::{Draft, Puzzle, Size, Square};

impl Rows {
    pub(in crate::format) fn parse(mut self) -> Result<Record, ReadError> {
        match self.error.take().map_or_else(|| self.draft(), Err) {
            Ok(draft) => {
                let row_lines: Vec<usize> = self.lines.iter().map(|&(number, _)| number).collect();
                Ok(Record { id: self.id, row_lines, ..Record::new(self.lines[0].0, draft) })
            }
            Err(error) => Err(ReadError { id: self.id, ..error }),
        }
    }

    fn draft(&self) -> Result<Draft, ReadError> {
        let mut rows: Vec<Vec<&str>> = self.lines.iter().map(|(_, text)| fields(text)).collect();
        // A bar at the start of each row, or a spreadsheet's unused columns.
        let indent = rows.iter().map(|row| row.iter().take_while(|it| it.is_empty()).count()).min();
        rows.iter_mut().for_each(|row| drop(row.drain(..indent.unwrap_or(0))));

        let corner = rows[0].first().copied().unwrap_or_default();
        let top_separator = separator(&self.lines[0].1);
        let top_fields = rows[0].len();
        if top_separator == Some('\t') && !corner.is_empty() {
            rows[0].retain(|field| !field.is_empty());
        }
        let width = match corner {
            "" => rows.iter().map(|row| trimmed_length(row)).max().unwrap_or(0),
            _ => trimmed_length(&rows[0]),
        };
        let at_top = |cause| ReadError::new(self.lines[0].0, cause);
        let size = Size::new(width.saturating_sub(1), self.count - 1)
            .map_err(|error| at_top(error.to_string()))?;

        let is_spelt_white = |field: &&str| {
            !field.is_empty() && cell::read_in_grid(field, corner) == Some(Square::WHITE)
        };
        let spells_white = rows.iter().flatten().any(is_spelt_white);
        let mut first_empty = None;
        let mut squares = Vec::with_capacity(size.square_count());
        for (index, (mut row, (number, text))) in rows.into_iter().zip(&self.lines).enumerate() {
            // An empty field is a cell, unless it comes of a trailing separator or of aligning tabs.
            let filled = row.iter().filter(|field| !field.is_empty()).count();
            if separator(text) != top_separator || top_separator == Some('\t') && filled == width {
                row.retain(|field| !field.is_empty());
            }
            let may_end_empty = !spells_white || corner.is_empty() || row.len() == top_fields;
            let cells =
                trimmed_length(&row).max(if may_end_empty { row.len().min(width) } else { 0 });
            let error = |cause| ReadError::new(*number, cause);
            for (column, field) in row[..cells].iter().enumerate() {
                let complain = || error(format!("r{index}c{column}: {}", cell::complaint(field)));
                squares.push(cell::read_in_grid(field, corner).ok_or_else(complain)?);
                if field.is_empty() && spells_white && !corner.is_empty() {
                    first_empty.get_or_insert((index, column));
                }
            }
            if cells != width {
                return Err(error(cell::unequal_rows(index, cells, width)));
            }
        }
        let draft = Draft::new(size, squares);
        cell::check_corner(&draft, corner).map_err(at_top)?;
        // Where other white cells have a spelling, only their clues show that empty ones are white too.
        if let Some((row, column)) = first_empty
            && Puzzle::try_from(&draft).is_ok_and(|it| it.clues().contains(&None))
        {
            let cause =
                format!("r{row}c{column}: the field is empty; write # for black, or . for white");
            return Err(ReadError::new(self.lines[row].0, cause));
        }
        Ok(draft)
    }
}

fn trimmed_length(row: &[&str]) -> usize {
    row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
}
