//! From the lines of one grid to its squares.

use super::rows::{Fields, Rows};
use crate::format::error::ReadError;
use crate::format::record::Record;
use crate::format::squares::Squares;
use crate::format::{cell, foreign};
use crate::{Draft, Position, Puzzle, Size, Square};

impl Rows {
    pub(in crate::format) fn parse(mut self) -> Result<Record, ReadError> {
        let error = self.error.take();
        let fields = self.fields();
        let is_usual = self.has_usual_clue();
        let record = match (!is_usual).then(|| foreign::clue_list(&fields.rows)).flatten() {
            Some(cause) => Err(self.error_in(0, cause).with_example()),
            None => error.map_or_else(|| self.record(&fields), Err).map_err(|error| {
                let all = || fields.rows.iter().flatten();
                // One bad field among clues is a slip. More show a notation that we do not know.
                let is_known = is_usual
                    || all().any(|it| cell::is_clue(it))
                        && all()
                            .filter(|&&it| it != fields.corner() && cell::read_any(it).is_none())
                            .count()
                            < 2;
                if is_known && !all().any(|it| foreign::is_time(it)) {
                    error
                } else {
                    error.with_example()
                }
            }),
        };
        match record {
            Ok(record) => Ok(Record { id: self.id, ..record }),
            Err(error) => Err(ReadError { id: self.id, ..error }),
        }
    }

    fn record(&self, fields: &Fields) -> Result<Record, ReadError> {
        let mut row_lines: Vec<usize> = self.lines.iter().map(|&(number, _)| number).collect();
        let first = row_lines[0];
        if let Some(draft) =
            fields.as_table_without_edge().filter(|_| self.count == row_lines.len())
        {
            row_lines.insert(0, first);
            return Ok(Record { row_lines, is_table: true, ..Record::new(first, draft) });
        }
        let draft = self.draft(fields)?;
        let is_top = |row: &[Square]| {
            row.iter().all(|it| !it.is_white()) && row.iter().any(|it| it.has_clue())
        };
        let seam = draft
            .rows()
            .zip(&row_lines)
            .filter(|(row, _)| is_top(row))
            .nth(1)
            .map(|(_, &line)| line);
        let is_table = Squares::is_table(fields.corner(), &draft) && draft.faults().is_empty();
        Ok(Record { row_lines, seam, is_table, ..Record::new(first, draft) })
    }

    fn draft(&self, fields: &Fields) -> Result<Draft, ReadError> {
        let size = fields.size(self.count).map_err(|cause| self.error_in(0, cause))?;
        let mut squares = Squares::with_capacity(size.square_count());
        let mut first_empty = None;
        for (row, row_fields) in fields.rows.iter().enumerate() {
            for (column, field) in row_fields.iter().enumerate() {
                let complain = |cause| self.error_in(row, format!("r{row}c{column}: {cause}"));
                squares.push(field).map_err(complain)?;
                if field.is_empty() && fields.spells_white && !fields.corner().is_empty() {
                    first_empty.get_or_insert((row, column));
                }
            }
            fields.check_width(row).map_err(|cause| self.error_in(row, cause))?;
        }
        let draft = squares.finish(size).map_err(|(row, cause)| self.error_in(row, cause))?;
        // Where other white cells have a spelling, only their clues show that empty ones are white too.
        if let Some((row, column)) = first_empty
            && Puzzle::try_from(&draft).is_ok_and(|it| it.clues().contains(&None))
        {
            let cause = "the field is empty; write # for black, or . for white";
            return Err(self.error_in(row, format!("r{row}c{column}: {cause}")));
        }
        Ok(draft)
    }
}

impl Fields<'_> {
    /// The grid with an edge added, if this is a table of digits that has some where the edge would be.
    fn as_table_without_edge(&self) -> Option<Draft> {
        let square = |field: &str| match cell::read(field)? {
            digit @ Square::White { digit: Some(_), .. } => Some(digit),
            Square::BLACK => Some(Square::BLACK),
            // A table has no empty cell, so these stand for black.
            Square::WHITE if field == self.corner() || !field.starts_with(['.', '_']) => {
                Some(Square::BLACK)
            }
            _ => None,
        };
        let squares: Vec<Square> =
            self.rows.iter().flatten().map(|it| square(it)).collect::<Option<_>>()?;
        let mut edge = self.rows[0].iter().chain(self.rows.iter().filter_map(|row| row.first()));
        let lacks_edge =
            edge.any(|&it| it != self.corner() && square(it).is_some_and(Square::is_white));
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let size = Size::new(width, height).ok()?;
        let square_at = |at: Position| match at.is_on_edge() {
            true => Square::BLACK,
            false => squares[(usize::from(at.row) - 1) * width + usize::from(at.column) - 1],
        };
        (lacks_edge && (0..height).all(|row| self.check_width(row).is_ok()))
            .then(|| Draft::from_fn(size, square_at))
    }
}
