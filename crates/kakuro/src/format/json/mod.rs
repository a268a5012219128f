//! Puzzles as JSON objects.

mod grid;
mod write;

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use serde::Deserializer;
use serde::de::{self, IgnoredAny, MapAccess, Visitor};

pub(super) use write::write;
pub use write::{PuzzleObject, SolutionRows};

use super::record::{ReadError, Record, quoted};
use super::source::Source;
use crate::{Draft, Square};
use grid::Grid;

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
    let mut id = None;
    // Checking the whole at once is much quicker than serde_json's check of each string.
    let text = str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Cow::from);
    let mut json = serde_json::Deserializer::from_str(&text);
    let draft = json.deserialize_map(Object { id: &mut id, bytes: text.len() });
    match draft.and_then(|draft| json.end().map(|()| draft)) {
        Ok(draft) => Ok(Record { id, ..Record::new(line, draft) }),
        Err(error) => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = match cause {
                _ if error.is_data() => cause.to_owned(),
                _ if error.is_eof() => "the JSON object is cut short".to_owned(),
                "invalid escape" => {
                    "in JSON a clue's backslash is written twice, as in \"17\\\\24\"".to_owned()
                }
                _ => format!("bad JSON near column {}: {cause}", error.column()),
            };
            Err(ReadError { line: line + error.line().saturating_sub(1), id, cause })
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

struct Object<'a> {
    /// Kept outside, so that an error later in the object can name the puzzle.
    id: &'a mut Option<String>,
    bytes: usize,
}

impl<'de> Visitor<'de> for Object<'_> {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a \"grid\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Draft, A::Error> {
        let (mut draft, mut marks) = (None, None);
        while let Some(key) = map.next_key()? {
            match key {
                Key::Id => {
                    *self.id = match map.next_value()? {
                        serde_json::Value::Null => None,
                        serde_json::Value::String(id) => Some(id),
                        other => Some(other.to_string()),
                    }
                }
                Key::Grid if draft.is_some() => return Err(de::Error::duplicate_field("grid")),
                Key::Grid => {
                    // A cell takes four bytes or more, but for a bare digit.
                    draft = Some(map.next_value_seed(Grid::with_capacity(self.bytes / 4))?);
                }
                Key::Marks => marks = map.next_value::<Option<Vec<Vec<Option<String>>>>>()?,
                Key::Unknown => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let mut draft = draft.ok_or_else(|| de::Error::custom("the object has no \"grid\""))?;
        if let Some(marks) = marks {
            add_marks(&mut draft, &marks).map_err(de::Error::custom)?;
        }
        Ok(draft)
    }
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
