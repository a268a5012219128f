//! What reading gives: a draft with its place in the text, or an error with its place.

use std::fmt;

use crate::{Direction, Draft, Fault, Puzzle, Square};

/// One puzzle as it was read, not yet validated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its title, or the `id` of its JSON object.
    pub id: Option<String>,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its squares.
    pub draft: Draft,
    /// Whether its author marked it as having variant rules, which this library does not know.
    pub has_variant_rules: bool,
    /// The line of each row, in the notations that give a row its own line.
    pub(super) row_lines: Vec<usize>,
}

impl Record {
    pub(super) fn new(line: usize, draft: Draft) -> Record {
        Record { id: None, line, draft, has_variant_rules: false, row_lines: Vec::new() }
    }

    /// Validates it. The error names the line of the first fault.
    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        Puzzle::try_from(&self.draft).map_err(|fault| self.error(&fault))
    }

    /// A fault of its draft, with the line that it is on.
    pub fn error(&self, fault: &Fault) -> ReadError {
        let row_line = fault.position().and_then(|at| self.row_lines.get(usize::from(at.row)));
        let cause = match self.advice() {
            Some(advice) => format!("{fault}. {advice}"),
            None => fault.to_string(),
        };
        ReadError { line: *row_line.unwrap_or(&self.line), id: self.id.clone(), cause }
    }

    /// A sentence on the one misunderstanding that would explain the draft's faults, if any does.
    pub fn advice(&self) -> Option<&'static str> {
        let swapped = Draft::from_fn(self.draft.size(), |at| match self.draft[at] {
            Square::Black { down, across } => Square::Black { down: across, across: down },
            white => white,
        });
        let clued = |way| self.draft.squares().any(|(_, square)| square.clue(way).is_some());
        let explains = Direction::BOTH.into_iter().all(clued)
            && swapped.faults().len() * 4 < self.draft.faults().len();
        explains.then_some(
            "The clues only make sense as across\\down; write each as down\\across, the sum of \
             the run below first",
        )
    }
}

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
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
