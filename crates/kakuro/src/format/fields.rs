//! Cutting a line of text into its cells or words.

use std::cmp::Reverse;

use super::cell::{self, BRACKETS};
use crate::Square;

const SEPARATORS: [char; 4] = ['|', ';', ',', '│'];

/// The separators that some notations also put inside a clue.
const IN_CLUES: [char; 2] = [',', '|'];

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// No cell in brackets or quotes takes more characters than this.
const LONGEST_ENCLOSED: usize = 14;

/// Which marks part the cells of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Punctuation {
    /// A comma or bar that belongs to the clues, as in `17,24`, and so parts nothing.
    in_clues: Option<char>,
}

impl Punctuation {
    /// The punctuation that a line shows. A comma or bar is inside its clues only if something else
    /// parts its cells, and it has neither a clue with a backslash or a colon nor quotes.
    pub fn of(text: &str) -> Punctuation {
        // Where both marks would do, the wrong one cuts clues into digits, or joins cells.
        let cost = |&mark: &char| {
            let punctuation = Punctuation { in_clues: Some(mark) };
            let fields = punctuation.fields(text);
            let [first, .., last] = &fields[..] else { return None };
            // In `0, 1, 2` or `0 |1 |2` the spaces only pad the mark.
            let is_padded = fields[..fields.len() - 1].iter().all(|it| it.ends_with(mark))
                && !last.starts_with(mark)
                || fields[1..].iter().all(|it| it.starts_with(mark)) && !first.contains(mark);
            let is_only_spacing =
                is_padded && punctuation.separator(text).is_none_or(|it| it == '\t');
            let is_used = fields.iter().any(|field| field.contains(mark) && cell::is_clue(field));
            let is_cell = |field: &&str| {
                field == first && !first.contains(mark) || cell::read_any(field).is_some()
            };
            let is_white = |field: &&&str| cell::read(field).is_some_and(Square::is_white);
            (is_used && !is_only_spacing && fields.iter().all(is_cell))
                .then(|| (fields.iter().filter(is_white).count(), Reverse(fields.len()), mark))
        };
        let marks =
            IN_CLUES.iter().filter(|&&it| text.contains(it) && !text.contains(['\\', ':', '"']));
        Punctuation { in_clues: marks.filter_map(cost).min().map(|(.., mark)| mark) }
    }

    /// This punctuation, or else the one that a further line of the same grid shows.
    pub fn or_of(self, text: &str) -> Punctuation {
        let stays = self.in_clues.is_some() && !text.contains(['\\', ':']);
        if stays { self } else { Punctuation::of(text) }
    }

    /// The punctuation of a whole grid: that of the first line that shows any.
    pub fn of_grid<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> Punctuation {
        let is_usual = lines.clone().any(|text| text.contains(['\\', ':']));
        let shown = |text| Some(Punctuation::of(text)).filter(|it| it.in_clues.is_some());
        (!is_usual).then(|| lines.find_map(shown)).flatten().unwrap_or_default()
    }

    fn is_separator(self, character: char) -> bool {
        SEPARATORS.contains(&character) && Some(character) != self.in_clues
    }

    /// What parts the cells of a line, unless spaces do. Only such a line can have an empty field.
    pub fn separator(self, text: &str) -> Option<char> {
        let parts =
            |mark: char| text.contains(mark) && pieces(text, |it| it == mark).nth(1).is_some();
        let marks = SEPARATORS.into_iter().filter(|&mark| self.is_separator(mark));
        marks.chain(['\t']).find(|&mark| parts(mark))
    }

    /// The cells or words of a line, without their quotes.
    pub fn fields(self, text: &str) -> Vec<&str> {
        if is_plain(text) {
            return text.split_ascii_whitespace().collect();
        }
        let Some(separator) = self.separator(text) else { return words(text).collect() };
        let is_gap = |it: char| if separator == '\t' { it == '\t' } else { self.is_separator(it) };
        let mut fields = Vec::new();
        for field in pieces(text, is_gap).map(bare) {
            match cell::read_any(field) {
                Some(_) => fields.push(field),
                None => fields.extend(words(field)),
            }
        }
        fields
    }
}

fn bare(field: &str) -> &str {
    field.trim_matches(|it: char| it.is_whitespace() || QUOTES.contains(&it))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    pieces(text, char::is_whitespace).filter(|word| !word.is_empty()).map(bare)
}

/// As [`str::split`], but a cell in brackets or quotes is never cut, and two in brackets need no gap.
fn pieces(text: &str, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let mut end = 0;
        while let Some(character) = text[end..].chars().next() {
            if is_gap(character) {
                rest = Some(&text[end + character.len_utf8()..]);
                return Some(&text[..end]);
            }
            let enclosed = enclosed_length(&text[end..], character);
            end += enclosed.unwrap_or(character.len_utf8());
            if enclosed.is_some()
                && BRACKETS.iter().any(|it| it.0 == character)
                && text[end..].starts_with(character)
            {
                rest = Some(&text[end..]);
                return Some(&text[..end]);
            }
        }
        rest.take()
    })
}

/// The length of the cell in brackets or quotes that `text` starts with, if it does.
fn enclosed_length(text: &str, first: char) -> Option<usize> {
    let pairs = BRACKETS.into_iter().chain(QUOTES.map(|quote| (quote, quote)));
    let (_, close) = pairs.into_iter().find(|&(open, _)| open == first)?;
    let (end, _) =
        text.char_indices().take(LONGEST_ENCLOSED).skip(1).find(|&(_, it)| it == close)?;
    let field = bare(&text[..=end]);
    // Between two quoted cells stands `","`, which is not a cell of its own.
    let has_substance = first != close || !field.chars().all(|it| SEPARATORS.contains(&it));
    (has_substance && cell::read_any(field).is_some()).then_some(end + 1)
}

/// Whether it has only figures, spaces and the marks that we write ourselves.
pub(super) fn is_plain(text: &str) -> bool {
    let is_plain =
        |it: u8| it.is_ascii_digit() | (it == b' ') | (it == b'.') | (it == b'#') | (it == b'\\');
    text.bytes().fold(true, |so_far, it| so_far & is_plain(it))
}

/// Whether it is one or two numbers, as in `12 10` or `12x10`.
pub(super) fn is_size(text: &str) -> bool {
    let is_gap = |it: char| it.is_whitespace() || "xX×\"".contains(it) || SEPARATORS.contains(&it);
    let text = text.trim_matches(|it| is_gap(it) && !"xX".contains(it));
    let mut numbers = text.split(is_gap).filter(|number| !number.is_empty());
    let is_number = |word: &str| word.parse::<u16>().is_ok_and(|number| number > 0);
    text.starts_with(|it: char| it.is_ascii_digit())
        && text.ends_with(|it: char| it.is_ascii_digit())
        && numbers.by_ref().take(2).all(is_number)
        && numbers.next().is_none()
}
