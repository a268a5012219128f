//! A window on a stream of text, which can look ahead and knows its line number.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::str::Utf8Chunk;

use super::error::ReadError;

/// The most that one line or one JSON object may take. A 500x500 grid with one cell a line,
/// indented, with its solution and marks, takes a quarter of this.
const MAX_WINDOW: usize = 64 << 20;

const FIRST_WINDOW: usize = 32 << 10;

/// Stands for bytes that are not UTF-8. Unlike U+FFFD, no real text has it.
pub(super) const UNDECODED: char = '\u{ffff}';

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let piece = |chunk: Utf8Chunk| match chunk.invalid() {
        [] => chunk.valid().to_owned(),
        _ => format!("{}{UNDECODED}", chunk.valid()),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.utf8_chunks().map(piece).collect(), Cow::from)
}

pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    line: usize,
    ended: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let buffer = vec![0; FIRST_WINDOW];
        Source { input, buffer, start: 0, end: 0, line: 1, ended: false, failure: None }
    }

    /// The line that the window starts on.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What has been read and not yet consumed.
    pub fn window(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The byte at this offset in the window, unless the stream ends first.
    #[inline]
    pub fn byte(&mut self, offset: usize) -> Option<u8> {
        while self.start + offset >= self.end {
            self.widen()?;
        }
        Some(self.buffer[self.start + offset])
    }

    /// The offset of the first byte from `offset` on that is not white space, and that byte.
    pub fn after_spaces(&mut self, mut offset: usize) -> Option<(usize, u8)> {
        while self.byte(offset)?.is_ascii_whitespace() {
            offset += 1;
        }
        Some((offset, self.byte(offset)?))
    }

    /// The offset of the first byte from `offset` on that `search` finds, or of the stream's end.
    pub fn find(&mut self, mut offset: usize, search: impl Fn(&[u8]) -> Option<usize>) -> usize {
        loop {
            if let Some(found) = search(&self.window()[offset..]) {
                return offset + found;
            }
            offset = self.window().len();
            if self.widen().is_none() {
                return offset;
            }
        }
    }

    /// The next line without its line break, and how many bytes it takes with it.
    pub fn peek_line(&mut self) -> Option<(String, usize)> {
        self.byte(0)?;
        let end = self.find(0, |text| memchr::memchr2(b'\n', b'\r', text));
        let ending = match self.byte(end) {
            Some(b'\r') if self.byte(end + 1) == Some(b'\n') => 2,
            Some(_) => 1,
            None => 0,
        };
        let line = decode(&self.window()[..end]);
        Some((line.trim_start_matches('\u{feff}').to_owned(), end + ending))
    }

    /// Moves past the next line, and gives it, if `accepts` does.
    pub fn take_line_if(&mut self, accepts: impl FnOnce(&str) -> bool) -> Option<String> {
        let (text, length) = self.peek_line().filter(|(text, _)| accepts(text))?;
        self.consume_line(length);
        Some(text)
    }

    /// Moves past the line that [`Source::peek_line`] gave.
    pub fn consume_line(&mut self, length: usize) {
        self.start += length;
        self.line += 1;
    }

    pub fn consume(&mut self, length: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.window()[..length]).count();
        self.start += length;
    }

    /// Moves past `text` if the window starts with it.
    pub fn skip(&mut self, text: &str) -> bool {
        let is_next =
            text.bytes().enumerate().all(|(offset, byte)| self.byte(offset) == Some(byte));
        if is_next {
            self.consume(text.len());
        }
        is_next
    }

    /// Reads no more.
    pub fn abandon(&mut self) {
        (self.start, self.ended) = (self.end, true);
    }

    /// Why the stream ended early, once. Nothing is read after that.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        let error = self.failure.take()?;
        self.abandon();
        Some(ReadError::new(self.line, error))
    }

    #[cold]
    fn widen(&mut self) -> Option<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        while !self.ended {
            match self.read() {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    self.end += count;
                    return Some(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
        None
    }

    fn read(&mut self) -> io::Result<usize> {
        if self.end == MAX_WINDOW {
            let limit = MAX_WINDOW >> 20;
            return Err(io::Error::other(format!("no puzzle or line ends within {limit} MB")));
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        self.input.read(&mut self.buffer[self.end..])
    }
}
