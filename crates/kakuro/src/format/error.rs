//! Why some text is not a puzzle.

use std::fmt;

const EXAMPLE: &str = r"A grid has # for black, . for white, and clues as down\across:
  #    4\   6\
  \3   .    .
  \7   .    .";

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// The id of the puzzle, if it was read.
    pub id: Option<String>,
    /// What is wrong, and the way out.
    pub cause: String,
}

impl ReadError {
    pub(super) fn new(line: usize, cause: impl fmt::Display) -> ReadError {
        ReadError { line, id: None, cause: cause.to_string() }
    }

    /// Adds an example of a grid, for someone whose file is in no notation that we know.
    pub(super) fn with_example(self) -> ReadError {
        ReadError { cause: format!("{}\n{EXAMPLE}", self.cause), ..self }
    }

    pub(super) fn has_example(&self) -> bool {
        self.cause.ends_with(EXAMPLE)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.id {
            Some(id) => write!(f, "line {} ({id}): {}", self.line, self.cause),
            None => write!(f, "line {}: {}", self.line, self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Someone's text in quotes for a message, cut short if it is long.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}
