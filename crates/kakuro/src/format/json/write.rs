//! The JSON of a puzzle, and of anything else that is printed.

use std::borrow::Cow;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::format::{cell, printable};
use crate::listing::Listing;
use crate::{Digits, Draft, Square};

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

impl Serialize for PuzzleObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(id) = self.id {
            object.serialize_entry("id", id)?;
        }
        let all_marks = self.draft.rows().flatten().fold(Digits::NONE, |all, it| all | it.marks());
        if all_marks.is_empty() {
            object.serialize_entry("grid", &spelt_rows(self.draft, |square| square))?;
        } else {
            let unmarked = |square| match square {
                Square::White { digit, .. } => Square::White { digit, marks: Digits::NONE },
                other => other,
            };
            object.serialize_entry("grid", &spelt_rows(self.draft, unmarked))?;
            let spell = |square: &Square| square.marks().to_string();
            let marks = self.draft.rows().map(|row| Listing(row.iter().map(spell)));
            object.serialize_entry("marks", &Listing(marks))?;
        }
        object.end()
    }
}

struct Spelt(Square);

impl Serialize for Spelt {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Most squares are one of these, and text that is known here is written the fastest.
        match self.0 {
            Square::WHITE => serializer.serialize_str("."),
            Square::BLACK => serializer.serialize_str("#"),
            square => serializer.serialize_str(&cell::write(square)),
        }
    }
}

/// The rows of a draft as lists of spellings, with each square passed through `change`.
pub(in crate::format) fn spelt_rows(
    draft: &Draft,
    change: impl Fn(Square) -> Square + Copy,
) -> impl Serialize {
    Listing(draft.rows().map(move |row| Listing(row.iter().map(move |&it| Spelt(change(it))))))
}

/// A value as one line of JSON, with its line break. Characters that a terminal would obey are
/// escaped, which changes nothing for a program that reads it.
///
/// # Panics
/// If the value is not one that JSON can hold, such as a map whose keys are lists.
pub fn json_line(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(4096);
    serde_json::to_writer(&mut bytes, value).expect("JSON can hold it");
    bytes.push(b'\n');
    let line = String::from_utf8(bytes).expect("JSON is UTF-8");
    match printable::escaped(&line, |it| format!("\\u{:04x}", u32::from(it))) {
        Cow::Owned(escaped) => escaped,
        Cow::Borrowed(_) => line,
    }
}
