//! The text grid, as we write it and as people do.
//!
//! Reading has three steps: [`line`] tells a row from a line of words, [`rows`] gathers the rows of
//! one grid, and [`squares`] reads their cells.

mod line;
mod rows;
mod squares;

pub(super) use line::{Line, is_rule};
pub(super) use rows::{Rows, gather};

use super::cell;
use crate::Draft;

pub(super) fn write(id: Option<&str>, draft: &Draft) -> String {
    let cells: Vec<_> = draft.rows().flatten().map(|&square| cell::write(square)).collect();
    let width = cells.iter().map(|cell| cell.len()).fold(4, usize::max) + 1;
    let mut text = id.map(title).unwrap_or_default();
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

/// The id on one line that no reader takes for a row.
fn title(id: &str) -> String {
    let id = id.replace(char::is_control, " ");
    let title = format!("# {id}\n");
    if Line::new(&title, None).is_only_words() { title } else { format!("// {id}\n") }
}
