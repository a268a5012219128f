//! Splitting a stream into puzzles, and telling their notations apart.

use std::io::Read;

use super::caption::Caption;
use super::error::ReadError;
use super::line::{Line, is_rule};
use super::notation::Notation;
use super::record::Record;
use super::source::{Source, UNDECODED};
use super::text::{self, Rows};
use super::{clues, drawing, foreign, json, link, pzprv3};
use crate::{Diagram, Draft, Puzzle, Square};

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
    /// A text grid that was looked at, in case it belonged to the one before, and does not.
    held: Option<Rows>,
    /// The last puzzle, if it was a drawing. Its solution may be drawn under it.
    drawn: Option<Draft>,
    in_json_list: bool,
    /// Whether the last piece was in a notation that we do not know. One message covers all of it.
    is_in_foreign_text: bool,
    is_first: bool,
}

/// One puzzle's part of the stream, with the work that another thread can do left undone.
pub struct Unparsed(Pending);

enum Pending {
    Json { text: Vec<u8>, line: usize },
    Text(Rows),
    Parsed(Result<Record, ReadError>),
}

impl Unparsed {
    /// Does the rest of the reading.
    pub fn parse(self) -> Result<Record, ReadError> {
        let record = match self.0 {
            Pending::Json { text, line } => json::read(&text, line),
            Pending::Text(rows) => rows.parse(),
            Pending::Parsed(result) => result,
        };
        let (line, id) =
            record.as_ref().map_or_else(|it| (it.line, &it.id), |it| (it.line, &it.id));
        if id.as_ref().is_some_and(|id| id.contains(UNDECODED)) {
            return Err(ReadError::new(line, format!("in the title, {}", foreign::NOT_UTF8)));
        }
        record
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
            held: None,
            drawn: None,
            in_json_list: false,
            is_in_foreign_text: false,
            is_first: true,
        }
    }

    /// Reads one clue list a line, as [`read_clues`](super::read_clues) does.
    pub fn of_clue_lists(input: R, diagram: Diagram) -> Reader<R> {
        Reader { diagram: Some(diagram), ..Reader::new(input) }
    }

    /// As [`Iterator::next`], for callers that spread puzzles over threads.
    pub fn next_unparsed(&mut self) -> Option<Unparsed> {
        let is_first = std::mem::take(&mut self.is_first);
        let piece = is_first.then(|| self.refuse_binary()).flatten().or_else(|| self.next_piece());
        let error = self.source.take_failure().or_else(|| {
            let words = self.caption.last_line().map_or("", |(_, text)| text);
            (is_first && piece.is_none()).then(|| foreign::no_puzzle(words))
        });
        error.map(|error| Pending::Parsed(Err(error))).or(piece).map(Unparsed)
    }

    fn refuse_binary(&mut self) -> Option<Pending> {
        self.source.byte(7);
        let error = foreign::binary(self.source.window())?;
        self.source.abandon();
        Some(Pending::Parsed(Err(error)))
    }

    fn next_piece(&mut self) -> Option<Pending> {
        if let Some(diagram) = &self.diagram {
            return clues::next(&mut self.source, diagram).map(Pending::Parsed);
        }
        loop {
            if let Some(rows) = self.held.take() {
                match self.text_grid(rows) {
                    Some(piece) => return Some(piece),
                    None => continue,
                }
            }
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

    fn object(&mut self, spaces: usize) -> Pending {
        self.previous = Some(Notation::Json);
        if let Some(error) = std::mem::take(&mut self.caption).stray_words() {
            return Pending::Parsed(Err(error));
        }
        self.source.consume(spaces);
        let (line, length) = (self.source.line(), json::object_length(&mut self.source));
        let text = self.source.window()[..length].to_vec();
        self.source.consume(length);
        Pending::Json { text, line }
    }

    /// The puzzle that starts on the next line. If none does, that line is passed.
    fn at_line(&mut self) -> Option<Pending> {
        // All at once, or the caller would look past the rest of them again for each.
        while self.source.take_line_if(|text| text.trim().is_empty()).is_some() {}
        let (number, (text, length)) = (self.source.line(), self.source.peek_line()?);
        let notation = Notation::of(&text).filter(|&notation| notation != Notation::Json);
        if notation.is_some()
            && let Some(error) = self.caption.take_stray_url()
        {
            return Some(Pending::Parsed(Err(error)));
        }
        let record = match notation {
            Some(Notation::Url) => link::read(&mut self.source, read_one),
            Some(Notation::Drawing) => return self.drawing(number).map(Pending::Parsed),
            Some(_) => pzprv3::read(&mut self.source),
            None if text.trim_start().starts_with("[[") => {
                self.source.consume_line(length);
                Err(ReadError::new(number, "a grid in JSON goes in an object: {\"grid\": [[…]]}"))
            }
            None => {
                let line = Line::new(&text, None);
                if line.is_size {
                    self.held = text::gather_pairs(&mut self.source, &mut self.caption);
                } else if line.is_row() && !is_rule(&text) {
                    self.held = text::gather(&mut self.source, &mut self.caption);
                } else {
                    self.caption.add(number, &text);
                    self.source.consume_line(length);
                }
                return None;
            }
        };
        self.previous = notation;
        let title = std::mem::take(&mut self.caption).into_title();
        Some(Pending::Parsed(match record {
            Ok(record) => Ok(Record { id: record.id.or(title), ..record }),
            Err(error) => Err(ReadError { id: error.id.or(title), ..error }),
        }))
    }

    /// The puzzle that starts with these rows. None if they are more of a file already refused.
    fn text_grid(&mut self, mut rows: Rows) -> Option<Pending> {
        self.previous = None;
        if rows.may_have_sequel
            && let Some(next) = text::gather(&mut self.source, &mut self.caption)
        {
            (rows, self.held) = text::sequel::join(rows, next);
        }
        let was_foreign = std::mem::take(&mut self.is_in_foreign_text);
        if rows.has_usual_clue() {
            return Some(Pending::Text(rows));
        }
        let record = rows.parse();
        self.is_in_foreign_text = record.as_ref().is_err_and(ReadError::has_example);
        (!(was_foreign && self.is_in_foreign_text)).then_some(Pending::Parsed(record))
    }

    /// The puzzle drawn from this line on. None if it is a solution of the drawing before.
    fn drawing(&mut self, number: usize) -> Option<Result<Record, ReadError>> {
        self.previous = Some(Notation::Drawing);
        let caption = std::mem::take(&mut self.caption);
        let headline = caption.last_line().filter(|&(line, _)| line + 1 == number);
        let id = headline.and_then(|(_, text)| drawing::name(text)).map(str::to_owned);
        let record = match drawing::read(&mut self.source) {
            Ok(record) => Record { id, ..record },
            Err(error) => return Some(Err(ReadError { id, ..error })),
        };
        let clues = |draft: &Draft| Puzzle::try_from(draft).map(|it| it.without_givens());
        let before = self.drawn.replace(record.draft.clone());
        let is_solution = record.id.is_none()
            && record.draft.rows().flatten().all(|&square| square != Square::WHITE)
            && before.is_some_and(|before| clues(&before) == clues(&record.draft));
        (!is_solution).then_some(Ok(record))
    }

    /// What is amiss, if anything, when the stream ends here.
    fn end(&mut self) -> Option<Pending> {
        let error = match self.previous {
            _ if std::mem::take(&mut self.in_json_list) => {
                Some(ReadError::new(self.source.line(), "the JSON list is cut short; it has no ]"))
            }
            Some(Notation::Json) => std::mem::take(&mut self.caption).stray_words(),
            _ => self.caption.take_stray_url(),
        };
        error.map(|error| Pending::Parsed(Err(error)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unparsed().map(Unparsed::parse)
    }
}
