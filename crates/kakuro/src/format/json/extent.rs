//! Where a JSON object ends, so that another thread can parse it and a broken one costs only itself.

use std::io::{self, Read};

use serde::de::IgnoredAny;

use crate::format::source::Source;

/// How many bytes the object at the start of the window takes, well formed or not.
pub(in crate::format) fn object_length(source: &mut Source<impl Read>) -> usize {
    // The usual object is a line with no other opening brace.
    let stop = source.find(1, |text| memchr::memchr2(b'{', b'\n', text));
    let line = source.window()[..stop].trim_ascii_end();
    if let (length, Some(b'}')) = (line.len(), line.last().copied())
        && source.byte(stop) != Some(b'{')
    {
        return length;
    }
    let ahead = Ahead { source, offset: 0 };
    let mut values = serde_json::Deserializer::from_reader(ahead).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => values.byte_offset(),
        _ => broken_length(source),
    }
}

/// A broken object ends with the first line that closes it, or before one that starts another.
fn broken_length(source: &mut Source<impl Read>) -> usize {
    let (mut start, mut depth) = (0, 0);
    loop {
        let end = source.find(start, |text| memchr::memchr(b'\n', text));
        let count = |brace| memchr::memchr_iter(brace, &source.window()[start..end]).count();
        depth = (depth + count(b'{')).saturating_sub(count(b'}'));
        if depth == 0 || matches!(source.byte(end + 1), None | Some(b'{')) {
            return end;
        }
        start = end + 1;
    }
}

/// Reads a source's bytes without consuming them.
struct Ahead<'a, R> {
    source: &'a mut Source<R>,
    offset: usize,
}

impl<R: Read> Read for Ahead<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((slot, byte)) = buffer.first_mut().zip(self.source.byte(self.offset)) else {
            return Ok(0);
        };
        *slot = byte;
        self.offset += 1;
        Ok(1)
    }
}
