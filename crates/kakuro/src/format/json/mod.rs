//! Puzzles as JSON objects.

mod cursor;
mod grid;
mod write;

use std::io::Read;

use serde_json::Value;

pub use write::PuzzleObject;
pub(super) use write::write;

use super::record::{ReadError, Record, quoted};
use super::source::{Source, decode};
use crate::{Draft, Square};
use cursor::Cursor;

/// How many bytes the object at the start of the window takes, well formed or not.
pub(super) fn object_length(source: &mut Source<impl Read>) -> usize {
    // The usual object is a line with no other opening brace.
    let stop = source.find(1, |text| memchr::memchr2(b'{', b'\n', text));
    let line = source.window()[..stop].trim_ascii_end();
    if let (length, Some(b'}')) = (line.len(), line.last().copied())
        && source.byte(stop) != Some(b'{')
    {
        return length;
    }
    let (mut depth, mut in_string, mut length) = (0_usize, false, 0);
    while let Some(byte) = source.byte(length) {
        length += 1;
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if matches!(source.byte(length), Some(b'"' | b'\\')) => length += 1,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && depth == 1 => break,
            b'}' if !in_string => depth -= 1,
            // An object that is cut short must not take the rest of its batch with it.
            b'\n' if source.byte(length) == Some(b'{') && source.byte(length + 1) == Some(b'"') => {
                return length - 1;
            }
            b'\n' => in_string = false,
            _ => {}
        }
    }
    length
}

/// Reads the object that starts on `line`.
pub(super) fn read(text: &[u8], line: usize) -> Result<Record, ReadError> {
    let text = decode(text);
    let (mut json, mut id) = (Cursor::new(&text), None);
    match read_object(&mut json, &mut id) {
        Ok(draft) => Ok(Record { id, ..Record::new(line, draft) }),
        Err(cause) => {
            let breaks = memchr::memchr_iter(b'\n', &text.as_bytes()[..json.offset]);
            Err(ReadError { line: line + breaks.count(), id, cause })
        }
    }
}

#[derive(serde::Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Id,
    Grid,
    Marks,
    #[serde(other)]
    Unknown,
}

/// Sets `id` as soon as it is read, so that an error after it can name the puzzle.
fn read_object(json: &mut Cursor, id: &mut Option<String>) -> Result<Draft, String> {
    let (mut draft, mut marks) = (None, None);
    json.each(*b"{}", "an object", |json| {
        if json.peek() != Some(b'"') {
            return Err(json.expected("a key in double quotes"));
        }
        let key = json.value()?;
        if !json.take(b':') {
            return Err(json.expected("a colon"));
        }
        match key {
            Key::Id => {
                *id = match json.value()? {
                    Value::Null => None,
                    Value::String(id) => Some(id),
                    other => Some(other.to_string()),
                }
            }
            Key::Grid if draft.is_some() => return Err("the object has two grids".to_owned()),
            Key::Grid => draft = Some(grid::read(json)?),
            Key::Marks => marks = json.value::<Option<Vec<Vec<Option<String>>>>>()?,
            Key::Unknown => json.skip_value()?,
        }
        Ok(())
    })?;
    if json.peek().is_some() {
        return Err(json.expected("nothing after the object"));
    }
    let mut draft = draft.ok_or("the object has no \"grid\"")?;
    if let Some(marks) = marks {
        add_marks(&mut draft, &marks)?;
    }
    Ok(draft)
}

fn add_marks(draft: &mut Draft, rows: &[Vec<Option<String>>]) -> Result<(), String> {
    if !rows.iter().map(Vec::len).eq(draft.rows().map(<[Square]>::len)) {
        return Err("\"marks\" must have the rows and columns of \"grid\", edge included".into());
    }
    for (at, text) in draft.size().positions().zip(rows.iter().flatten()) {
        if let (Square::White { marks, .. }, Some(text)) = (&mut draft[at], text)
            && !matches!(&**text, "." | "0")
        {
            let bad = |error| format!("{at}: in the marks {}, {error}", quoted(text));
            *marks = text.parse().map_err(bad)?;
        }
    }
    Ok(())
}
