//! puzz.link URLs: `https://puzz.link/p?kakuro/COLUMNS/ROWS/BODY`.
//!
//! The body has the play area in reading order: `k` to `z` for 1 to 16 white cells, `.` for a black
//! square, or two sums, down first. Then come the sums on the top edge and on the left edge, one for
//! each column and row that starts with a white cell.

use std::io::Read;

use percent_encoding::percent_decode_str;

use super::pzprv3;
use super::record::{ReadError, Record, quoted};
use super::source::Source;
use crate::{Direction, Draft, Position, Size, Square};

/// The character of each sum from 0, which like `-` means no sum.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MOST_WHITES: usize = 16;
const HOSTS: [&str; 3] = ["puzz.link/", "pzv.jp/", "pzprxs.vercel.app/"];
const GENRES: [&str; 3] = ["kakuro", "kakuro_edit", "kakuro_play"];

/// Whether a word is meant as a puzz.link URL, or as the bare `kakuro/2/2/n4637`, sound or not.
pub fn is_url(word: &str) -> bool {
    let word = word.trim_start_matches(['<', '"']);
    let starts_puzzle = |query: &str| {
        query
            .split_once(['/', '%'])
            .is_some_and(|(genre, _)| GENRES.contains(&genre) || genre.starts_with("pzprv3"))
    };
    match word.split_once('?') {
        Some((site, query)) => {
            HOSTS.iter().any(|host| site.contains(host)) || query.split('&').any(starts_puzzle)
        }
        // A path may start so too, but then has no number after it.
        None => {
            starts_puzzle(word) && word.split('/').rev().skip(1).any(|it| it.parse::<u32>().is_ok())
        }
    }
}

/// The squares of the edge that have a place in the body, in its order.
fn edge(draft: &Draft) -> Vec<(Position, Direction)> {
    let top =
        (1..=draft.size().columns()).map(|column| (Position::new(0, column), Direction::Down));
    let left = (1..=draft.size().rows()).map(|row| (Position::new(row, 0), Direction::Across));
    top.chain(left).filter(|&(head, direction)| draft.is_white(head.along(direction, 1))).collect()
}

/// Writes a valid puzzle.
pub(super) fn write(draft: &Draft) -> String {
    let size = draft.size();
    let mut url = format!("https://puzz.link/p?kakuro/{}/{}/", size.columns(), size.rows());
    let sum = |clue: Option<u32>| clue.map_or('-', |sum| char::from(SUMS.as_bytes()[sum as usize]));
    let play_area: Vec<Square> = draft.rows().skip(1).flat_map(|row| &row[1..]).copied().collect();
    for stretch in play_area.chunk_by(|left, right| left.is_white() && right.is_white()) {
        match stretch[0] {
            Square::BLACK => url.push('.'),
            Square::Black { down, across } => url.extend([sum(down), sum(across)]),
            Square::White { .. } | Square::Given(_) => {
                url.extend(
                    stretch.chunks(MOST_WHITES).map(|whites| char::from(b'j' + whites.len() as u8)),
                );
            }
        }
    }
    url.extend(edge(draft).into_iter().map(|(head, direction)| sum(draft[head].clue(direction))));
    // Mail and chat programs leave a final - or . out of a link.
    if url.ends_with(['-', '.']) {
        url.push('/');
    }
    url + "\n"
}

/// Reads the URL on the next line, and on further lines if it was wrapped. Words after it are its id.
pub(super) fn read(source: &mut Source<impl Read>) -> Result<Record, ReadError> {
    let line = source.line();
    let text = source.take_line_if(|_| true).unwrap_or_default();
    let (url, words) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    if words.split_whitespace().any(is_url) {
        return Err(ReadError::new(line, "there are two URLs; give each a line of its own"));
    }
    let mut record = parse(url, line);
    let has_clue = |record: &Record| {
        record.draft.rows().flatten().any(|it| !it.is_white() && *it != Square::BLACK)
    };
    if words.is_empty() && !record.as_ref().is_ok_and(has_clue) {
        let is_in_url = |it: char| it.is_ascii_alphanumeric() || "/.-_:%=&>".contains(it);
        let continues = |text: &str| {
            !text.trim().is_empty()
                && text.trim().chars().all(is_in_url)
                && !is_url(text.trim())
                && !pzprv3::starts_on(text)
        };
        let rest: Vec<String> = std::iter::from_fn(|| source.take_line_if(continues)).collect();
        record = parse(&rest.iter().fold(url.to_owned(), |url, text| url + text.trim()), line);
    }
    let id = Some(words.trim_start_matches([' ', '\t', '#', '/']).to_owned())
        .filter(|id| !id.is_empty());
    match record {
        Ok(record) => Ok(Record { id, ..record }),
        Err(error) => Err(ReadError { id, ..error }),
    }
}

fn parse(url: &str, line: usize) -> Result<Record, ReadError> {
    let url = url.trim_matches(['<', '>', '"', ',', ';']);
    let query = url.split_once('?').map_or(url, |(_, query)| query);
    // Pairs such as `type=editor` choose the site's interface, or come from a site that linked to it.
    let is_pair = |part: &&str| part.split('/').next().is_some_and(|start| start.contains('='));
    let query = query.split(['&', '#']).find(|part| !is_pair(part)).unwrap_or_default();
    let query = percent_decode_str(query).decode_utf8_lossy();
    if query.starts_with("pzprv3") {
        let file = pzprv3::read(&mut Source::new(query.as_bytes()));
        let record = file.map_err(|error| ReadError { line, ..error })?;
        return Ok(Record { line, row_lines: Vec::new(), ..record });
    }

    let error = |cause: String| ReadError::new(line, cause);
    let mut segments = query.split('/').peekable();
    let genre = segments.next().unwrap_or_default();
    if !GENRES.contains(&genre) {
        return Err(error(format!("the URL is of a {} puzzle, not a kakuro", quoted(genre))));
    }
    let has_variant_rules = segments.next_if(|segment| segment.starts_with("v:")).is_some();
    let _flags = segments.next_if(|segment| !segment.bytes().all(|byte| byte.is_ascii_digit()));
    let mut side = || segments.next().and_then(|segment| segment.parse().ok());
    let (columns, rows) = side()
        .zip(side())
        .ok_or_else(|| error("the URL has no size; it goes kakuro/COLUMNS/ROWS/…".into()))?;
    let size = Size::new(columns, rows).map_err(|cause| error(cause.to_string()))?;
    let body = segments.next().unwrap_or_default();
    if let Some(surplus) = segments.find(|segment| !segment.is_empty()) {
        return Err(error(too_long(size, surplus)));
    }
    let draft = read_body(size, body).map_err(error)?;
    Ok(Record { has_variant_rules, ..Record::new(line, draft) })
}

fn too_long(size: Size, surplus: &str) -> String {
    format!("the URL goes on with {} after its {size} grid is complete", quoted(surplus))
}

fn read_body(size: Size, body: &str) -> Result<Draft, String> {
    let mut draft =
        Draft::from_fn(size, |at| if at.is_on_edge() { Square::BLACK } else { Square::WHITE });
    if body.is_empty() {
        return Ok(draft);
    }
    let cut_short =
        |at: Position| format!("the URL is cut short: it ends before {at}; copy all of it");
    let sum =
        |character: Option<char>, at: Position| match character.ok_or_else(|| cut_short(at))? {
            '-' | '0' => Ok(None),
            other => match SUMS.find(other) {
                Some(sum) => Ok(Some(sum as u32)),
                None => Err(format!("{at}: {other:?} in the URL is not the character of a sum")),
            },
        };
    let mut body = body.chars();
    let mut positions = size.positions().filter(|at| !at.is_on_edge());
    while let Some(at) = positions.next() {
        match body.next() {
            Some(letter @ 'k'..='z') => {
                let more = letter as usize - 'k' as usize;
                if positions.by_ref().take(more).count() < more {
                    return Err(format!("{at}: the URL has more white cells than a {size} grid"));
                }
            }
            Some('.') => draft[at] = Square::BLACK,
            first => {
                draft[at] = Square::Black { down: sum(first, at)?, across: sum(body.next(), at)? }
            }
        }
    }
    for (head, direction) in edge(&draft) {
        draft[head] = Square::BLACK.with_clue(direction, sum(body.next(), head)?);
    }
    if body.as_str().is_empty() { Ok(draft) } else { Err(too_long(size, body.as_str())) }
}
