//! A grid as the program draws it in a terminal, so that its results can be piped on or pasted.
//!
//! ```text
//! Monday: no solution
//!      c0    c1    c2
//!    ┌─────┬─────┬─────┐
//! r0 │ ░░░ │[4\] │ 6\  │      Brackets here only point a square out.
//! ```

use std::io::Read;

use super::error::ReadError;
use super::record::Record;
use super::source::Source;
use super::text::Rows;

/// Reads the drawing whose column numbers are on the next line.
pub(super) fn read(source: &mut Source<impl Read>) -> Result<Record, ReadError> {
    let (first, mut lines) = (source.line(), Vec::new());
    source.take_line_if(|_| true);
    let is_drawn = |text: &str| text.contains(['│', '─']);
    while let (number, Some(text)) = (source.line(), source.take_line_if(is_drawn)) {
        let Some((_, row)) = text.split_once('│') else { continue };
        let squares =
            row.split_terminator('│').map(|square| match square.trim_matches([' ', '[', ']']) {
                "" | "?" => ".",
                "░░░" => "#",
                square => square,
            });
        lines.push((number, squares.collect::<Vec<_>>().join(" ")));
    }
    if lines.is_empty() {
        return Err(ReadError::new(first, "no grid is drawn under these column numbers"));
    }
    Rows::new(lines).parse()
}

/// The name in the line above a drawing, as in `Monday: exactly one solution`, if it is such a line.
pub(super) fn name(headline: &str) -> Option<&str> {
    let (name, _) = headline.rsplit_once(": ")?;
    let number = name.strip_prefix("Puzzle ").filter(|it| it.parse::<u64>().is_ok());
    Some(number.unwrap_or(name))
}
