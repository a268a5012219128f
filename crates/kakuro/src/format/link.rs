//! Links of every kind: to puzz.link, with a pzprv3 file inside, and to the browser app.

use std::io::Read;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::ReadError;
use super::notation::{app_fragment, is_url, starts_pzprv3};
use super::record::Record;
use super::source::Source;
use super::{cell, pzprv3, url};
use crate::generate::{Layout, generate};
use crate::{Budget, Draft, Puzzle};

/// What a link's fields spell out. Chat programs take a last full stop for the end of a sentence.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-');

/// Reads a puzzle in any notation. A link to the app may hold one.
type ReadAny = fn(&str) -> Result<Record, ReadError>;

/// The part of a link to the browser app from its `#` on. It holds the puzzle itself.
///
/// ```
/// use kakuro::format::{read_one, write_fragment};
///
/// let puzzle = read_one("# 4\\ 6\\\n\\3 . .\n\\7 . .")?.puzzle()?;
/// assert_eq!(write_fragment(Some("No 1"), &puzzle), "#puzzle=kakuro/2/2/n4637&title=No%201");
/// # Ok::<(), kakuro::format::ReadError>(())
/// ```
pub fn write_fragment(title: Option<&str>, puzzle: &Puzzle) -> String {
    let draft = Draft::from(puzzle);
    let text = if puzzle.given_count() == 0 {
        url::write_query(&draft)
    } else {
        let spelt =
            |row: &[_]| row.iter().map(|&it| cell::write(it).to_string()).collect::<Vec<_>>();
        draft.rows().map(|row| spelt(row).join(" ")).collect::<Vec<_>>().join("\n")
    };
    let title = title.map(|title| format!("&title={}", utf8_percent_encode(title, ESCAPED)));
    format!("#puzzle={}{}", utf8_percent_encode(&text, ESCAPED), title.unwrap_or_default())
}

/// Reads the link on the next line, and on further lines if it was wrapped. Words after it are its id.
pub(super) fn read(source: &mut Source<impl Read>, read_any: ReadAny) -> Result<Record, ReadError> {
    let line = source.line();
    let text = source.take_line_if(|_| true).unwrap_or_default();
    let (link, words) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    if words.split_whitespace().any(is_url) {
        return Err(ReadError::new(line, "there are two URLs; give each a line of its own"));
    }
    let mut record = parse(link, read_any);
    if words.is_empty() && !record.as_ref().is_ok_and(|record| record.draft.has_clue()) {
        let is_in_url = |it: char| it.is_ascii_alphanumeric() || "/.-_:%=&>+".contains(it);
        let continues = |text: &str| {
            !text.trim().is_empty()
                && text.trim().chars().all(is_in_url)
                && !is_url(text.trim())
                && !starts_pzprv3(text)
        };
        let rest: Vec<String> = std::iter::from_fn(|| source.take_line_if(continues)).collect();
        record =
            parse(&rest.iter().fold(link.to_owned(), |link, text| link + text.trim()), read_any);
    }
    let id = Some(words.trim_start_matches([' ', '\t', '#', '/']).to_owned())
        .filter(|id| !id.is_empty());
    match record {
        Ok(record) => {
            Ok(Record { id: id.or(record.id), line, row_lines: Vec::new(), seam: None, ..record })
        }
        Err(error) => Err(ReadError { id, line, ..error }),
    }
}

fn parse(link: &str, read_any: ReadAny) -> Result<Record, ReadError> {
    let link = link.trim_matches(['<', '>', '"', ',', ';']);
    if let Some(fragment) = app_fragment(link) {
        return parse_fragment(fragment, read_any);
    }
    match url::query(link) {
        query if starts_pzprv3(&query) => pzprv3::read(&mut Source::new(query.as_bytes())),
        query => url::read_query(&query).map_err(|cause| ReadError::new(1, cause)),
    }
}

fn parse_fragment(fragment: &str, read_any: ReadAny) -> Result<Record, ReadError> {
    let field = |key: &str| {
        let value = fragment.split('&').find_map(|field| field.strip_prefix(key))?;
        Some(percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned())
    };
    let record = match field("puzzle=") {
        Some(text) if text.split_whitespace().any(|word| app_fragment(word).is_some()) => {
            Err(ReadError::new(1, "the link holds another link, not a puzzle"))
        }
        Some(text) => read_any(&text),
        None => from_seed(field).map_err(|cause| ReadError::new(1, cause)),
    }?;
    Ok(Record { id: field("title=").filter(|title| !title.is_empty()).or(record.id), ..record })
}

/// The puzzle that the generator makes from a link's size, level and seed.
fn from_seed(field: impl Fn(&str) -> Option<String>) -> Result<Record, Box<dyn std::error::Error>> {
    let size = field("size=").as_deref().unwrap_or("10x10").parse()?;
    let level = field("level=").as_deref().unwrap_or("medium").parse();
    let level = level.map_err(|error| format!("the link's level is unknown; {error}"))?;
    let seed = field("seed=").and_then(|seed| seed.parse().ok());
    let seed = seed.ok_or(format!("a seed is a whole number from 0 to {}", u64::MAX))?;
    let made = generate(&Layout::of_size(size), Some(level), seed, &Budget::unlimited())?;
    Ok(Record { id: Some(made.id), ..Draft::from(&made.puzzle).into() })
}
