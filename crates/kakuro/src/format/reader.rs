//! Splitting a stream into puzzles, and telling their notations apart.

use std::io::Read;

use super::record::{ReadError, Record};
use super::source::Source;
use super::{clues, json, text};
use crate::Diagram;

/// The puzzles in a text. See [`Reader`].
pub fn read(text: &str) -> Reader<&[u8]> {
    Reader::new(text.trim_start_matches('\u{feff}').as_bytes())
}

/// The first puzzle in a text.
pub fn read_one(text: &str) -> Result<Record, ReadError> {
    read(text).next().expect("a reader yields a puzzle or an error")
}

/// The puzzles in a stream of UTF-8, in any notation, holding one at a time.
///
/// After a bad puzzle it goes on with the next. A stream with no puzzle gives one error.
pub struct Reader<R> {
    source: Source<R>,
    /// The diagram that each line gives the clues of, if the stream is of clue lists.
    diagram: Option<Diagram>,
    in_json_list: bool,
    is_first: bool,
}

/// One puzzle's part of the stream, with the work that another thread can do left undone.
pub struct Unparsed(Piece);

enum Piece {
    Json { text: Vec<u8>, line: usize },
    Parsed(Result<Record, ReadError>),
}

impl Unparsed {
    /// Does the rest of the reading.
    pub fn parse(self) -> Result<Record, ReadError> {
        match self.0 {
            Piece::Json { text, line } => json::read(&text, line),
            Piece::Parsed(result) => result,
        }
    }
}

impl<R: Read> Reader<R> {
    /// Reads `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader { source: Source::new(input), diagram: None, in_json_list: false, is_first: true }
    }

    /// Reads one clue list a line, as [`read_clues`](super::read_clues) does.
    pub fn of_clue_lists(input: R, diagram: Diagram) -> Reader<R> {
        Reader { diagram: Some(diagram), ..Reader::new(input) }
    }

    /// As [`Iterator::next`], for callers that spread puzzles over threads.
    pub fn next_unparsed(&mut self) -> Option<Unparsed> {
        let piece = self.next_piece();
        let is_empty = std::mem::take(&mut self.is_first) && piece.is_none();
        let error = self.source.take_failure().or_else(|| {
            let cause = "no puzzle found; expected a text grid, JSON, a puzz.link URL or pzprv3";
            is_empty.then(|| ReadError::new(1, cause))
        });
        error.map(|error| Piece::Parsed(Err(error))).or(piece).map(Unparsed)
    }

    fn next_piece(&mut self) -> Option<Piece> {
        loop {
            let (spaces, first) = self.source.after_spaces(0)?;
            if let Some(diagram) = &self.diagram {
                self.source.consume(spaces);
                let (line, (text, length)) = (self.source.line(), self.source.peek_line()?);
                self.source.consume_line(length);
                return Some(Piece::Parsed(clues::read(diagram, &text, line)));
            }
            match first {
                b'{' => {
                    self.source.consume(spaces);
                    let (line, length) =
                        (self.source.line(), json::object_length(&mut self.source));
                    let text = self.source.window()[..length].to_vec();
                    self.source.consume(length);
                    return Some(Piece::Json { text, line });
                }
                b'[' if matches!(self.source.after_spaces(spaces + 1), Some((_, b'{' | b']'))) => {
                    self.in_json_list = true;
                }
                b',' if self.in_json_list => {}
                b']' if self.in_json_list => self.in_json_list = false,
                _ => return text::read(&mut self.source).map(Piece::Parsed),
            }
            self.source.consume(spaces + 1);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unparsed().map(Unparsed::parse)
    }
}
