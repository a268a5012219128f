//! A place in the text of one JSON object.
//!
//! It steps over the punctuation of objects and lists itself, and has `serde_json` read every value.
//! That lets the two bulky values, a grid and a solution, take short cuts: cell by cell,
//! `serde_json` needs longer to read a puzzle than the solver needs to solve it.

use serde::Deserialize;
use serde::de::IgnoredAny;

pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The offset of the next byte. After an error, that of the byte at fault.
    pub offset: usize,
}

const CUT_SHORT: &str = "the JSON object is cut short";

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor { text, offset: 0 }
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    /// The next byte that is not white space.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.offset = self.text.len() - self.rest().trim_ascii_start().len();
        self.rest().first().copied()
    }

    /// Steps over this byte if it is next.
    #[inline]
    pub fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.offset += usize::from(is_next);
        is_next
    }

    #[cold]
    pub fn expected(&mut self, what: &str) -> String {
        self.peek();
        match self.text[self.offset..].chars().next() {
            Some(found) => format!("expected {what} in the JSON, but found {found:?}"),
            None => CUT_SHORT.to_owned(),
        }
    }

    /// Has `item` read each item of a list, or each key and value of an object.
    #[inline]
    pub fn each(
        &mut self,
        [open, close]: [u8; 2],
        what: &str,
        mut item: impl FnMut(&mut Cursor<'a>) -> Result<(), String>,
    ) -> Result<(), String> {
        if !self.take(open) {
            return Err(self.expected(what));
        }
        if self.take(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.take(b',') {
                let is_closed = self.take(close);
                return is_closed
                    .then_some(())
                    .ok_or_else(|| self.expected(&format!(", or {}", char::from(close))));
            }
        }
    }

    pub fn value<T: Deserialize<'a>>(&mut self) -> Result<T, String> {
        let rest = &self.text[self.offset..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let error = match values.next().ok_or(CUT_SHORT)? {
            Ok(value) => {
                self.offset += values.byte_offset();
                return Ok(value);
            }
            Err(error) => error,
        };
        let lines_before = rest.split_inclusive('\n').take(error.line().saturating_sub(1));
        self.offset += lines_before.map(str::len).sum::<usize>();
        let message = error.to_string();
        Err(match message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause) {
            _ if error.is_eof() => CUT_SHORT.to_owned(),
            "invalid escape" => {
                r#"in JSON a clue's backslash is written twice, as in "17\\24""#.to_owned()
            }
            cause => format!("bad JSON: {cause}"),
        })
    }

    /// Steps over a value of no interest.
    pub fn skip_value(&mut self) -> Result<(), String> {
        if self.peek() == Some(b'[') {
            // Lists of whole numbers end before the next key, and are checked many bytes at a time.
            let rest = self.rest();
            let end = memchr::memchr2(b'"', b'}', rest).unwrap_or(0);
            let lists = &rest[..memchr::memrchr(b']', &rest[..end]).map_or(0, |last| last + 1)];
            let is_plain = |it: u8| {
                it.is_ascii_digit() | (it == b',') | (it == b' ') | (it == b'[') | (it == b']')
            };
            let count = |bracket| memchr::memchr_iter(bracket, lists).count();
            if !lists.is_empty()
                && lists.iter().fold(true, |so_far, &it| so_far & is_plain(it))
                && count(b'[') == count(b']')
            {
                self.offset += lists.len();
                return Ok(());
            }
        }
        self.value::<IgnoredAny>().map(drop)
    }
}
