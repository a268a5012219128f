//! The JSON of a puzzle and of a solution.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::format::cell;
use crate::listing::Listing;
use crate::{Draft, Square};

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

struct Spelt(Square);

impl Serialize for Spelt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&cell::write(self.0))
    }
}

impl Serialize for PuzzleObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(id) = self.id {
            object.serialize_entry("id", id)?;
        }
        let grid = self.draft.rows().map(|row| Listing(row.iter().copied().map(Spelt)));
        object.serialize_entry("grid", &Listing(grid))?;
        if self.draft.rows().flatten().any(|square| !square.marks().is_empty()) {
            let spell = |square: &Square| square.marks().to_string();
            let marks = self.draft.rows().map(|row| Listing(row.iter().map(spell)));
            object.serialize_entry("marks", &Listing(marks))?;
        }
        object.end()
    }
}

pub(in crate::format) fn write(id: Option<&str>, draft: &Draft) -> String {
    serde_json::to_string(&PuzzleObject { id, draft }).expect("its keys are strings") + "\n"
}
