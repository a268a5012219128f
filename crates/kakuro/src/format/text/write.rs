//! Writing a text grid.

use crate::Draft;
use crate::format::cell;
use crate::format::line::Line;
use crate::format::printable::is_command;

pub(in crate::format) fn write(id: Option<&str>, draft: &Draft) -> String {
    let cells: Vec<_> = draft.rows().flatten().map(|&square| cell::write(square)).collect();
    let width = cells.iter().map(|cell| cell.len()).fold(4, usize::max) + 1;
    let mut text = id.map(title).unwrap_or_default();
    let spaces = " ".repeat(width);
    text.reserve(cells.len() * width + 1);
    for row in cells.chunks(usize::from(draft.size().columns()) + 1) {
        for cell in row {
            text += cell;
            text += &spaces[cell.len()..];
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text + "\n"
}

/// The id on one line that no reader takes for a row.
fn title(id: &str) -> String {
    let id = id.replace(is_command, " ");
    let title = format!("# {id}\n");
    if Line::new(&title, None).is_only_words() { title } else { format!("// {id}\n") }
}
