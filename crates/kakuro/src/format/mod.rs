//! Reading and writing puzzles.
//!
//! A [`Reader`] recognises each puzzle's notation by its content and yields a [`Record`]: the
//! squares as written, with an id and a line number. [`Format::write`] goes the other way.
//!
//! ```
//! use kakuro::format::{self, Format};
//!
//! let record = format::read_one("Tiny\n# 4\\ 6\\\n\\3 . .\n\\7 . .")?;
//! assert_eq!(record.id.as_deref(), Some("Tiny"));
//! assert_eq!(format::write_clues(&record.puzzle()?), "3 7/4 6");
//! assert!(Format::Json.write(None, &record.draft)?.starts_with(r##"{"grid":[["#","4\\""##));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caption;
mod cell;
mod clues;
mod diagrams;
mod json;
mod pzprv3;
mod reader;
mod record;
mod source;
mod text;
mod url;

use std::fmt;
use std::str::FromStr;

pub use clues::{read_clues, write_clues};
pub use diagrams::{diagram_word, read_diagrams};
pub use json::PuzzleObject;
pub use reader::{Reader, Unparsed, read, read_one};
pub use record::{ReadError, Record};
pub use url::is_url;

use crate::{Draft, Fault, Puzzle, Square};

/// A notation that puzzles can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The text grid, with aligned columns under the id.
    Text,
    /// One [`PuzzleObject`] on a line.
    Json,
    /// A puzz.link URL, which holds the clues alone.
    Url,
    /// A pzprv3 file.
    Pzprv3,
}

impl Format {
    const NAMES: [(Format, &str); 4] = [
        (Format::Text, "text"),
        (Format::Json, "json"),
        (Format::Url, "url"),
        (Format::Pzprv3, "pzprv3"),
    ];

    /// One puzzle, ending in a line break. Such texts joined together read back as a batch.
    ///
    /// Text and JSON hold any draft. The other two need a valid puzzle.
    pub fn write(self, id: Option<&str>, draft: &Draft) -> Result<String, Fault> {
        match self {
            Format::Json => Ok(json::write(id, draft)),
            Format::Text => Ok(text::write(id, draft)),
            Format::Url => Puzzle::try_from(draft).map(|_| url::write(draft)),
            Format::Pzprv3 => Puzzle::try_from(draft).map(|_| pzprv3::write(draft)),
        }
    }

    /// A sentence on the digits or pencil marks of `draft` that this format cannot hold, if any.
    pub fn loss(self, draft: &Draft) -> Option<&'static str> {
        draft.rows().flatten().find_map(|&square| match (self, square) {
            (Format::Url, Square::White { .. }) if square != Square::WHITE => {
                Some("a URL holds only the clues, so the digits written in the grid are dropped")
            }
            (Format::Text, Square::White { marks, .. }) if !marks.is_empty() => {
                Some("a text grid holds no pencil marks, so they are dropped")
            }
            (Format::Pzprv3, Square::White { digit, marks })
                if marks.len() > digit.map_or(pzprv3::MARK_SLOTS, |_| 0) =>
            {
                Some("pzprv3 holds four pencil marks in an empty cell; other cells lose theirs")
            }
            _ => None,
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Format::NAMES[*self as usize].1)
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Format, &'static str> {
        let named = Format::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|&(format, _)| format).ok_or("the formats are text, json, url and pzprv3")
    }
}
