//! Diagrams: a name, a size, rows of `.` and `#`, or a file of these or of puzzles.

use super::error::{ReadError, quoted};
use super::line::Line;
use super::notation::Notation;
use super::{foreign, reader};
use crate::{Diagram, Size, SizeError};

/// The diagrams of exercise 432 in section 7.2.2.1 of The Art of Computer Programming.
const NAMED: [(&str, &str); 2] = [("knuth-a", "..#/.../#.."), ("knuth-b", ".../.../...")];

/// The diagram that a word spells: `knuth-a`, `knuth-b`, a rectangle such as `4x3`, or rows such
/// as `..#/.../#..`. `None` if the word is none of these; an error if it is one, but unsound.
///
/// ```
/// let diagram = kakuro::format::diagram_word("3x2").expect("it is a size")?;
/// assert_eq!(diagram.to_string(), ".../...");
/// # Ok::<(), kakuro::format::ReadError>(())
/// ```
pub fn diagram_word(word: &str) -> Option<Result<Diagram, ReadError>> {
    word_on_line(word.trim(), 1)
}

fn word_on_line(word: &str, line: usize) -> Option<Result<Diagram, ReadError>> {
    let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    let word = named.map_or(word, |&(_, rows)| rows);
    if word.contains(['.', '#']) && word.chars().all(|it| matches!(it, '.' | '#' | '/')) {
        let rows: Vec<_> = word.split_terminator('/').map(|row| (line, row.to_owned())).collect();
        return Some(from_rows(&rows));
    }
    Some(match word.parse::<Size>() {
        Err(SizeError::Misspelt) => return None,
        Err(error) => Err(ReadError::new(line, error)),
        Ok(size) => Diagram::from_fn(size, |_| true).map_err(|fault| ReadError::new(line, fault)),
    })
}

/// The diagram with these rows, each with its line number. There is at least one.
fn from_rows(rows: &[(usize, String)]) -> Result<Diagram, ReadError> {
    let (first_line, width) = (rows[0].0, rows[0].1.len());
    if let Some((line, row)) = rows.iter().find(|(_, row)| !row.trim_matches(['.', '#']).is_empty())
    {
        return Err(not_a_row(*line, row));
    }
    if let Some(index) = rows.iter().position(|(_, row)| row.len() != width) {
        let (line, row) = &rows[index];
        let (number, cells) = (index + 1, row.len());
        let cause = format!("row {number} has {cells} cells, but the first has {width}");
        return Err(ReadError::new(*line, cause));
    }
    let size = Size::new(width, rows.len()).map_err(|error| ReadError::new(first_line, error))?;
    let row = |number: u16| &rows[usize::from(number) - 1];
    Diagram::from_fn(size, |at| row(at.row).1.as_bytes()[usize::from(at.column) - 1] == b'.')
        .map_err(|fault| {
            ReadError::new(fault.position().map_or(first_line, |at| row(at.row.max(1)).0), fault)
        })
}

/// The diagrams of a file, at least one: a [`diagram_word`] a line, drawings on several lines with
/// a blank line between them, or puzzles, whose clues are ignored.
pub fn read_diagrams(text: &str) -> Result<Vec<Diagram>, ReadError> {
    each_diagram(text.as_bytes()).into_iter().collect()
}

/// As [`read_diagrams`] for UTF-8, but a bad diagram costs only itself.
pub fn each_diagram(bytes: &[u8]) -> Vec<Result<Diagram, ReadError>> {
    if let Some(error) = foreign::binary(bytes) {
        return vec![Err(error)];
    }
    // A diagram has no id, so a title in another encoding does no harm.
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let is_of_puzzle = |text: &str| {
        let line = Line::new(text, None);
        Notation::of(text).is_some() || line.is_row() && line.has_figures
    };
    if !text.lines().any(is_of_puzzle) {
        return read_drawings(text);
    }
    let diagrams = reader::read(text).map(|record| {
        let record = record?;
        Diagram::try_from(&record.draft).map_err(|fault| record.error(&fault))
    });
    diagrams.collect()
}

fn read_drawings(text: &str) -> Vec<Result<Diagram, ReadError>> {
    let (mut diagrams, mut drawing) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.lines().chain([""])) {
        let is_spacing = |it: char| it.is_whitespace() || ",;|\"".contains(it);
        let word = text.replace(is_spacing, "");
        let is_drawn = |it| matches!(it, '.' | '#' | 'x' | 'X');
        // A title is mostly letters, and a row with a typo is not.
        let letters = word.matches(|it: char| it.is_alphabetic() && !is_drawn(it)).count();
        let is_words =
            word.is_empty() || word.starts_with("//") || letters > word.matches(is_drawn).count();
        let is_row = !word.contains('/') && word.chars().all(|it| matches!(it, '.' | '#'));
        let whole = word_on_line(&word, line).filter(|_| !is_row && !word.starts_with("//"));
        if whole.is_none() && !is_words && !word.contains('/') {
            drawing.push((line, word));
            continue;
        }
        if !drawing.is_empty() {
            diagrams.push(from_rows(&std::mem::take(&mut drawing)));
        }
        diagrams.extend(whole.or_else(|| (!is_words).then(|| Err(not_a_row(line, &word)))));
    }
    if diagrams.is_empty() {
        let cause = "no diagram found; draw one with . for white and # for black";
        diagrams.push(Err(ReadError::new(1, cause)));
    }
    diagrams
}

fn not_a_row(line: usize, text: &str) -> ReadError {
    ReadError::new(line, format!("{} is not a row of . for white and # for black", quoted(text)))
}
