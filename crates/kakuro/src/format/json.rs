//! Puzzles as JSON objects.

use std::fmt;
use std::io::Read;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserializer, Serialize, Serializer};

use super::cell;
use super::record::{ReadError, Record, quoted};
use super::source::Source;
use crate::{Diagram, Digits, Draft, Filling, Position, Size, Square};

/// A puzzle as JSON: `id` if it has one, `grid`, and `marks` if it has pencil marks.
///
/// Put it in a struct under `#[serde(flatten)]` to add keys of your own.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleObject<'a> {
    /// Its name.
    pub id: Option<&'a str>,
    /// Its squares.
    pub draft: &'a Draft,
}

/// A filling as JSON: the rows of the full grid, with 0 for a black square.
#[derive(Clone, Copy, Debug)]
pub struct SolutionRows<'a>(pub &'a Diagram, pub &'a Filling);

/// A list whose items are made as they are written.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

struct Spelt(Square);

impl Serialize for Spelt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&cell::write(self.0))
    }
}

fn marks_of(square: &Square) -> Digits {
    match *square {
        Square::White { marks, .. } => marks,
        Square::Black { .. } => Digits::NONE,
    }
}

impl Serialize for PuzzleObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(id) = self.id {
            object.serialize_entry("id", id)?;
        }
        let grid = self.draft.rows().map(|row| List(row.iter().copied().map(Spelt)));
        object.serialize_entry("grid", &List(grid))?;
        if self.draft.rows().flatten().any(|square| !marks_of(square).is_empty()) {
            let spell = |square| marks_of(square).to_string();
            let marks = self.draft.rows().map(|row| List(row.iter().map(spell)));
            object.serialize_entry("marks", &List(marks))?;
        }
        object.end()
    }
}

impl Serialize for SolutionRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SolutionRows(diagram, filling) = *self;
        let value = |at| diagram.cell_at(at).map_or(0, |cell| filling[cell].get());
        let size = diagram.size();
        serializer.collect_seq((0..=size.rows()).map(|row| List(size.row(row).map(value))))
    }
}

pub(super) fn write(id: Option<&str>, draft: &Draft) -> String {
    serde_json::to_string(&PuzzleObject { id, draft }).expect("its keys are strings") + "\n"
}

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
    let mut json = serde_json::Deserializer::from_slice(text);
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
                    let squares = Vec::with_capacity((self.bytes / 4).min(1 << 12));
                    draft = Some(map.next_value_seed(Grid(squares))?);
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

struct Grid(Vec<Square>);

impl<'de> DeserializeSeed<'de> for Grid {
    type Value = Draft;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Draft, D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Grid {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"grid\" to be a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Draft, A::Error> {
        let Grid(mut squares) = self;
        let (mut rows, mut width) = (0_usize, 0);
        while let Some(cells) = list.next_element_seed(Row { squares: &mut squares, row: rows })? {
            if rows > 0 && cells != width {
                return Err(de::Error::custom(format_args!(
                    "row r{rows} has {cells} cells, but the top row has {width}"
                )));
            }
            (rows, width) = (rows + 1, cells);
        }
        let size = Size::new(width.saturating_sub(1), rows.saturating_sub(1));
        let size = size.map_err(de::Error::custom)?;
        Ok(Draft::new(size, squares))
    }
}

/// Adds a row's squares to the grid's, and counts them.
struct Row<'a> {
    squares: &'a mut Vec<Square>,
    row: usize,
}

impl<'de> DeserializeSeed<'de> for Row<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<usize, D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Row<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of \"grid\" to be a list of cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<usize, A::Error> {
        let mut cells = 0;
        let at = |column: usize| Position::new(self.row as u16, column as u16);
        while let Some(square) = list.next_element_seed(Cell(at(cells)))? {
            // Past the limit the cells are only counted, for the message.
            if self.row.max(cells) <= Size::MAX_SIDE {
                self.squares.push(square);
            }
            cells += 1;
        }
        Ok(cells)
    }
}

struct Cell(Position);

impl<'de> DeserializeSeed<'de> for Cell {
    type Value = Square;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Square, D::Error> {
        json.deserialize_bytes(self)
    }
}

impl Visitor<'_> for Cell {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cell {} to be a string such as \".\"", self.0)
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, text: &[u8]) -> Result<Square, E> {
        cell::read(text).ok_or_else(|| {
            let complaint = cell::complaint(&String::from_utf8_lossy(text));
            E::custom(format_args!("{}: {complaint}", self.0))
        })
    }
}
