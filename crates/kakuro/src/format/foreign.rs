//! Naming what a file is, when it is not a grid that we can read.

use super::cell::is_number;
use super::error::{ReadError, quoted};
use super::source::UNDECODED;

const WORKBOOK: &str = "a workbook or an archive; save the sheet as CSV, or copy its cells as text";
const PICTURE: &str = "a picture; type its grid";

/// How files of other kinds begin.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", WORKBOOK),
    (b"\xd0\xcf\x11\xe0", WORKBOOK),
    (b"\x1f\x8b", "compressed; unpack it first"),
    (b"%PDF-", "a PDF; type its grid"),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"{\\rtf", "rich text; save it as plain text"),
];

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

pub(super) const NOT_UTF8: &str = "the text is not UTF-8, but perhaps Windows-1252; save the file \
                                   as UTF-8, which a spreadsheet calls \"CSV UTF-8\"";

/// The error for a stream that starts with these bytes, if it is not text.
pub(super) fn binary(start: &[u8]) -> Option<ReadError> {
    let start = &start[..start.len().min(1024)];
    let known = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature));
    let codes =
        start.iter().filter(|it| it.is_ascii_control() && !it.is_ascii_whitespace()).count();
    let is_binary = start.contains(&0) || codes > 2 + start.len() / 20;
    let what = known.map(|&(_, what)| what).or(is_binary.then_some("binary data, not text"))?;
    Some(ReadError::new(1, format!("the file is {what}")).with_example())
}

/// The error for a stream that has no puzzle, and whose last words are these.
pub(super) fn no_puzzle(words: &str) -> ReadError {
    let cause = if words.contains("://") && words.to_lowercase().contains("penpa") {
        "a Penpa+ link holds a drawing, which cannot be read; give the puzzle's puzz.link URL, or \
         type its grid"
    } else if words.contains("://") {
        "that address holds no puzzle, and nothing is downloaded; give a puzz.link URL, or type the \
         grid"
    } else {
        "no puzzle found; expected a text grid, JSON, a puzz.link URL or pzprv3"
    };
    ReadError::new(1, cause).with_example()
}

/// The cause, if lines with these fields are a list of clues and not a grid.
pub(super) fn clue_list(rows: &[Vec<&str>]) -> Option<&'static str> {
    let is_sums = |row: &Vec<&str>| {
        let slashes = row.iter().filter(|field| field.contains('/')).count();
        let is_sum = |side: &str| is_number(side) && side != "0";
        let mut sides = row.iter().flat_map(|field| field.split('/')).filter(|it| !it.is_empty());
        slashes == 1 && !row[0].contains('/') && sides.all(is_sum)
    };
    // A run is a letter for its direction, and numbers for its place, sum and length.
    let is_run = |row: &&Vec<&str>| {
        let is_letter =
            |field: &str| field.starts_with(|it: char| "acdhrv".contains(it.to_ascii_lowercase()));
        let letters = row.iter().filter(|field| is_letter(field)).count();
        letters == 1 && row.iter().filter(|field| is_number(field)).count() >= 3
    };
    if rows.iter().all(is_sums) {
        Some(
            "this is a list of clues, which needs its diagram, as in `kakuro solve --diagram knuth-a`",
        )
    } else if 2 * rows.iter().filter(is_run).count() > rows.len() {
        Some(
            "this looks like a list of runs and their sums, which cannot be read; type it as a grid",
        )
    } else {
        None
    }
}

/// Why a field is not a cell.
pub(super) fn complaint(field: &str) -> String {
    let shown = quoted(field);
    if field.contains(UNDECODED) {
        NOT_UTF8.to_owned()
    } else if is_time(field) {
        format!(
            "{shown} is a time or a date, which a spreadsheet has made of a clue; write clues with \
             a backslash, which it leaves alone"
        )
    } else if is_number(field) && field.len() > 2 {
        format!("{shown} looks like two sums packed into one number; write them as down\\across")
    } else if is_number(field) {
        format!(
            "{shown} is not a digit; a clue is written {field}\\ for down or \\{field} for across"
        )
    } else {
        format!("{shown} is not a cell; write . for white, # for black, or a clue such as 17\\24")
    }
}

/// Whether it is like `18:00:00`, `4/3/2027` or `4-Mar`.
pub(super) fn is_time(field: &str) -> bool {
    let parts: Vec<&str> = field.split([':', '/', '-', '.']).collect();
    let is_month = |part: &&str| MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(part));
    let numbers = parts.iter().filter(|part| is_number(part)).count();
    numbers >= 3 || numbers >= 1 && parts.iter().any(is_month)
}
