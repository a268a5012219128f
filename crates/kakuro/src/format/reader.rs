//! Splitting a stream into puzzles, and telling their notations apart.

use std::io::Read;

use super::caption::Caption;
use super::record::{ReadError, Record};
use super::source::Source;
use super::text::{self, Line, Rows};
use super::url::{self, is_url};
use super::{clues, json, pzprv3};
use crate::Diagram;

/// The puzzles in a text. See [`Reader`].
pub fn read(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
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
    /// The words since the last puzzle.
    caption: Caption,
    /// The notation of the last puzzle, unless it was a text grid.
    previous: Option<Notation>,
    in_json_list: bool,
    is_first: bool,
}

/// One puzzle's part of the stream, with the work that another thread can do left undone.
pub struct Unparsed(Piece);

enum Piece {
    Json { text: Vec<u8>, line: usize },
    Text(Rows),
    Parsed(Result<Record, ReadError>),
}

/// The notations that announce themselves on their first line, as a text grid does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Json,
    Url,
    Pzprv3,
}

impl Notation {
    pub fn of(line: &str) -> Option<Notation> {
        let line = line.trim();
        let in_list = line.strip_prefix('[').map(str::trim_start);
        if line.starts_with('{') || in_list.is_some_and(|it| it.is_empty() || it.starts_with('{')) {
            Some(Notation::Json)
        } else if pzprv3::starts_on(line) {
            Some(Notation::Pzprv3)
        } else {
            line.split_whitespace().next().is_some_and(is_url).then_some(Notation::Url)
        }
    }
}

impl Unparsed {
    /// Does the rest of the reading.
    pub fn parse(self) -> Result<Record, ReadError> {
        match self.0 {
            Piece::Json { text, line } => json::read(&text, line),
            Piece::Text(rows) => rows.parse(),
            Piece::Parsed(result) => result,
        }
    }
}

impl<R: Read> Reader<R> {
    /// Reads `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            source: Source::new(input),
            diagram: None,
            caption: Caption::default(),
            previous: None,
            in_json_list: false,
            is_first: true,
        }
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
        if let Some(diagram) = &self.diagram {
            return clues::next(&mut self.source, diagram).map(Piece::Parsed);
        }
        loop {
            // JSON is not looked at line by line, as a list of any length may be on one.
            let Some((spaces, first)) = self.source.after_spaces(0) else { return self.end() };
            match first {
                // A byte-order mark, also where files were joined together.
                0xef if self.source.skip("\u{feff}") => continue,
                b'{' => return Some(self.object(spaces)),
                b'[' if matches!(self.source.after_spaces(spaces + 1), Some((_, b'{' | b']'))) => {
                    self.in_json_list = true;
                }
                b',' if self.previous == Some(Notation::Json) => {}
                b']' if self.in_json_list => self.in_json_list = false,
                _ => match self.at_line() {
                    Some(piece) => return Some(piece),
                    None => continue,
                },
            }
            self.source.consume(spaces + 1);
        }
    }

    fn object(&mut self, spaces: usize) -> Piece {
        self.previous = Some(Notation::Json);
        if let Some(error) = std::mem::take(&mut self.caption).stray_words() {
            return Piece::Parsed(Err(error));
        }
        self.source.consume(spaces);
        let (line, length) = (self.source.line(), json::object_length(&mut self.source));
        let text = self.source.window()[..length].to_vec();
        self.source.consume(length);
        Piece::Json { text, line }
    }

    /// The puzzle that starts on the next line. If none does, that line is passed.
    fn at_line(&mut self) -> Option<Piece> {
        // All at once, or the caller would look past the rest of them again for each.
        while self.source.take_line_if(|text| text.trim().is_empty()).is_some() {}
        let (number, (text, length)) = (self.source.line(), self.source.peek_line()?);
        let notation = Notation::of(&text).filter(|&notation| notation != Notation::Json);
        if notation.is_some()
            && let Some(error) = self.caption.take_stray_url()
        {
            return Some(Piece::Parsed(Err(error)));
        }
        let record = match notation {
            Some(Notation::Url) => url::read(&mut self.source),
            Some(_) => pzprv3::read(&mut self.source),
            None if text.trim_start().starts_with("[[") => {
                self.source.consume_line(length);
                Err(ReadError::new(number, "a grid in JSON goes in an object: {\"grid\": [[…]]}"))
            }
            None if !text::is_rule(&text) && Line::new(&text, None).is_row() => {
                let rows = text::gather(&mut self.source, &mut self.caption)?;
                self.previous = None;
                return Some(Piece::Text(rows));
            }
            None => {
                self.caption.add(number, &text);
                self.source.consume_line(length);
                return None;
            }
        };
        self.previous = notation;
        let title = std::mem::take(&mut self.caption).into_title();
        Some(Piece::Parsed(match record {
            Ok(record) => Ok(Record { id: record.id.or(title), ..record }),
            Err(error) => Err(ReadError { id: error.id.or(title), ..error }),
        }))
    }

    /// What is amiss, if anything, when the stream ends here.
    fn end(&mut self) -> Option<Piece> {
        let mut caption = std::mem::take(&mut self.caption);
        let error = match self.previous {
            _ if std::mem::take(&mut self.in_json_list) => {
                Some(ReadError::new(self.source.line(), "the JSON list is cut short; it has no ]"))
            }
            Some(Notation::Json) => caption.stray_words(),
            _ => caption.take_stray_url(),
        };
        error.map(|error| Piece::Parsed(Err(error)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unparsed().map(Unparsed::parse)
    }
}
