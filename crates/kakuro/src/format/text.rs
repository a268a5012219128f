//! The text grid.

use std::io::Read;

use super::cell;
use super::record::{ReadError, Record};
use super::source::Source;
use crate::{Draft, Size};

pub(super) fn write(id: Option<&str>, draft: &Draft) -> String {
    let cells: Vec<_> = draft.rows().flatten().map(|&square| cell::write(square)).collect();
    let width = cells.iter().map(|cell| cell.len()).fold(4, usize::max) + 1;
    let mut text = id.map(|id| format!("# {id}\n")).unwrap_or_default();
    for row in cells.chunks(usize::from(draft.size().columns()) + 1) {
        for cell in row {
            text += cell;
            text.extend(std::iter::repeat_n(' ', width - cell.len()));
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text + "\n"
}

pub(super) fn read(source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
    let (mut id, mut rows, mut row_lines) = (None, Vec::<Vec<_>>::new(), Vec::new());
    while let Some((line, length)) = source.peek_line() {
        let row = line.split_whitespace().map(|text| cell::read(text.as_bytes()));
        match row.collect::<Option<Vec<_>>>() {
            Some(row) if !row.is_empty() => {
                rows.push(row);
                row_lines.push(source.line());
            }
            _ if !rows.is_empty() => break,
            Some(_) => {}
            None => id = id.or(Some(line.trim_start_matches('#').trim().to_owned())),
        }
        source.consume_line(length);
    }
    let (line, width) = (*row_lines.first()?, rows[0].len());
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        return Some(Err(ReadError::new(row_lines[row], "the rows differ in length")));
    }
    let size = Size::new(width - 1, rows.len() - 1).map_err(|error| ReadError::new(line, error));
    Some(size.map(|size| Record {
        id,
        row_lines,
        ..Record::new(line, Draft::new(size, rows.concat()))
    }))
}
