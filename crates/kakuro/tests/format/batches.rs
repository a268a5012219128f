//! Many puzzles in one stream.

use std::io::{self, Read};

use kakuro::format::Reader;

use super::*;

/// The line of each puzzle, or of its error.
fn lines(reader: Reader<impl Read>) -> Vec<Result<usize, usize>> {
    reader.map(|record| record.map(|it| it.line).map_err(|error| error.line)).collect()
}

fn tiny(format: Format) -> String {
    format.write(None, &draft(TINY)).unwrap()
}

#[test]
fn a_bad_puzzle_costs_only_itself() {
    let (json, url, file) = (tiny(Format::Json), tiny(Format::Url), tiny(Format::Pzprv3));
    let read = |parts: &[&str]| lines(format::read(&parts.concat()));
    assert_eq!(read(&[&json, &json[..20], "\n", &json]), [Ok(1), Err(2), Ok(3)]);
    assert_eq!(read(&[&json, "oops\n", &json, "# note\noops"]), [Ok(1), Err(2), Ok(3), Err(5)]);
    assert_eq!(read(&[&"\n".repeat(300_000), TINY]), [Ok(300_001)]);
    assert_eq!(read(&["[", &json, ",", &json]), [Ok(1), Ok(2), Err(2)]);
    assert_eq!(read(&[&url[..url.len() - 2], "\n", &url]), [Err(1), Ok(2)]);
    assert_eq!(read(&[&url, "See ", &url, &url]), [Ok(1), Err(2), Ok(3)]);
    assert_eq!(read(&[&file.replace("3 .", "3 o"), &file]), [Err(6), Ok(10)]);
    assert_eq!(
        read(&[TINY, "\n", &TINY.replace("6\\", "b\\"), "\n", TINY]),
        [Ok(1), Err(5), Ok(9)]
    );
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn formats_may_follow_each_other_in_any_order_and_arrive_in_any_pieces() {
    let formats = [Format::Text, Format::Json, Format::Url, Format::Pzprv3];
    for (first, second) in formats.into_iter().flat_map(|first| formats.map(|it| (first, it))) {
        let text = (tiny(first) + &tiny(second)).replace('\n', "\r\n");
        let expected = [Ok(1), Ok(1 + tiny(first).lines().count())];
        assert_eq!(lines(Reader::new(Trickle(text.as_bytes()))), expected, "{text}");
    }
}

#[test]
fn an_endless_stream_yields_its_puzzles_as_they_come() {
    struct Endless(io::Cursor<String>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(buffer)
        }
    }
    let list_item = tiny(Format::Json).replace('\n', ",");
    for (start, unit) in [("", tiny(Format::Text)), ("", tiny(Format::Pzprv3)), ("[", list_item)] {
        let reader = Reader::new(start.as_bytes().chain(Endless(io::Cursor::new(unit))));
        assert_eq!(reader.take(2000).flatten().count(), 2000);
    }
    let errors: Vec<_> = Reader::new(io::repeat(b'a')).map(|it| it.unwrap_err().cause).collect();
    assert_eq!(errors, ["no puzzle or line ends within 64 MB"]);
}

#[test]
fn a_pzprv3_file_swallows_nothing_that_follows_it() {
    let (file, grid) = (tiny(Format::Pzprv3), tiny(Format::Text));
    let another = "http://pzv.jp/p.html?kakuro/2/2/n3333\n";
    let sound = |text: String| format::read(&text).map(|it| it.is_ok()).collect::<Vec<_>>();
    assert_eq!(sound(format!("{file}{another}{another}")), [true; 3]);
    assert_eq!(sound(format!("{file}__HISTORY__\n1 2 3\n{another}\n{grid}")), [true; 3]);
    assert_eq!(sound(format!("{file}p2\n{file}A hard one\n{file}")), [true; 3]);
    assert_eq!(sound(format!("pzprv3\nkakuro\n2\n2\n0 4\n\n{grid}")), [false, true]);
}

#[test]
fn a_row_drawn_with_x_is_no_title() {
    assert_eq!(format::read_diagrams("x.x\n...\nx.x").unwrap_err().line, 1);
}
