//! Results that carry their puzzle, so that each can be the input of the next job.

use kakuro::Draft;
use kakuro::format::{PuzzleObject, Record};
use serde::{Serialize, Serializer};

/// A result, and the puzzle that it is about. In JSON it is one object, which reads as that puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct About<T> {
    /// The puzzle's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub id: Option<String>,
    /// What the job found.
    #[serde(flatten)]
    pub result: T,
    /// The puzzle's squares.
    #[serde(flatten)]
    pub puzzle: Grid,
}

impl<T> About<T> {
    /// A result about the puzzle of a record, as it was written.
    pub fn new(Record { id, draft, .. }: Record, result: T) -> About<T> {
        About { id, result, puzzle: Grid { grid: draft } }
    }
}

/// Squares under the keys of a JSON puzzle: `grid`, and `marks` if there are pencil marks.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    /// The squares.
    pub grid: Draft,
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleObject { id: None, draft: &self.grid }.serialize(serializer)
    }
}
