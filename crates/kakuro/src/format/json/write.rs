//! The JSON of a puzzle and of a solution.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::format::cell;
use crate::{Diagram, Digits, Draft, Filling, Square};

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
        serializer.collect_seq(filling.rows(diagram).map(List))
    }
}

pub(in crate::format) fn write(id: Option<&str>, draft: &Draft) -> String {
    serde_json::to_string(&PuzzleObject { id, draft }).expect("its keys are strings") + "\n"
}
