//! One square, as the text grid and JSON spell it, and as other people do.

use std::sync::LazyLock;

use arrayvec::ArrayString;

use crate::{Digit, Digits, Direction, Square};

/// What other notations put between the two sums of a clue. Either sum may come first.
const OTHER_BARS: [char; 6] = ['/', '|', ',', ';', '\\', '-'];

/// What they put around a cell.
pub(super) const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('<', '>')];

/// What they write beside a sum for the other one, where there is none.
const NO_SUM: [&str; 6] = ["-1", ".", "x", "X", "*", "#"];

/// Room for two clues of ten figures and the backslash.
pub(super) type Spelling = ArrayString<21>;

/// How many values a clue that can be met has, if none counts as 0.
const SUMS: u32 = 46;

/// The black squares by their two clues, and then the empty white one.
static USUAL: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let clue = |sum| Some(sum).filter(|&sum| sum > 0);
    let black = |at| Square::Black { down: clue(at / SUMS), across: clue(at % SUMS) };
    (0..SUMS * SUMS).map(black).chain([Square::WHITE]).map(spell).collect()
});

/// Squares come in no order that a processor can predict, so looking one up beats spelling it.
#[inline]
pub(super) fn write(square: Square) -> Spelling {
    let [down, across] = [Direction::Down, Direction::Across].map(|way| square.clue(way));
    let is_usual = |clue: Option<u32>| clue.unwrap_or(1).wrapping_sub(1) < SUMS - 1;
    let is_empty = square.digit().is_none() & square.marks().is_empty();
    if !(is_usual(down) & is_usual(across) & is_empty) {
        return spell(square);
    }
    let white = u32::from(square.is_white());
    USUAL[((white * SUMS + down.unwrap_or(0)) * SUMS + across.unwrap_or(0)) as usize]
}

fn spell(square: Square) -> Spelling {
    let mut text = Spelling::new();
    let figure = |digit: Digit| char::from(b'0' + digit.get());
    match square {
        Square::BLACK => text.push('#'),
        Square::Black { down, across } => {
            push_clue(&mut text, down);
            text.push('\\');
            push_clue(&mut text, across);
        }
        Square::WHITE => text.push('.'),
        Square::White { digit: Some(digit), .. } => text.push(figure(digit)),
        Square::White { digit: None, marks } => {
            text.push('[');
            marks.iter().for_each(|digit| text.push(figure(digit)));
            text.push(']');
        }
        Square::Given(digit) => {
            text.push(figure(digit));
            text.push('!');
        }
    }
    text
}

fn push_clue(text: &mut Spelling, clue: Option<u32>) {
    if let Some(sum) = clue {
        push_clue(text, Some(sum / 10).filter(|&tens| tens > 0));
        text.push(char::from(b'0' + (sum % 10) as u8));
    }
}

/// A spelling whose meaning is sure.
// A square that is returned through memory is stored in parts and loaded whole, which stalls.
#[inline(always)]
pub(super) fn read(text: &str) -> Option<Square> {
    let bytes = text.as_bytes();
    match *bytes {
        [b'.' | b'0' | b'-' | b'_'] | [] => Some(Square::WHITE),
        [b'#' | b'x' | b'X' | b'*'] => Some(Square::BLACK),
        [figure @ b'1'..=b'9'] => Digit::new(figure - b'0').map(Square::written),
        [figure @ b'1'..=b'9', b'!'] => Digit::new(figure - b'0').map(Square::Given),
        [b' ', ..] | [.., b' '] => read_padded(text),
        [b'[', ref marks @ .., b']'] => {
            let marks = marks.iter().map(|&figure| Digit::from_char(figure.into()));
            Some(Square::White { digit: None, marks: marks.collect::<Option<Digits>>()? })
        }
        _ => match bytes.iter().position(|byte| matches!(byte, b'\\' | b':')) {
            Some(bar) => {
                // Markdown writes a backslash twice.
                let across = bytes[bar + 1..].strip_prefix(b"\\").unwrap_or(&bytes[bar + 1..]);
                Some(Square::Black { down: read_sum(&bytes[..bar])?, across: read_sum(across)? })
            }
            None => bytes.iter().all(|&byte| byte == b'_').then_some(Square::WHITE),
        },
    }
}

#[cold]
fn read_padded(text: &str) -> Option<Square> {
    read(text.trim_matches(' '))
}

#[inline]
fn read_sum(text: &[u8]) -> Option<Option<u32>> {
    let text = text.trim_ascii();
    let push =
        |sum: u32, &byte: &u8| sum.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
    match text.iter().try_fold(0, push) {
        Some(sum) => Some(Some(sum).filter(|&sum| sum > 0)),
        None => text.iter().all(|byte| matches!(byte, b'_' | b'-')).then_some(None),
    }
}

/// A spelling with other punctuation in or around it. A clue's first sum is given as its down sum,
/// and the shape of the grid has yet to say whether that is so.
pub(super) fn read_other(text: &str) -> Option<Square> {
    let text = text.trim();
    let inside =
        BRACKETS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    if let Some(square) = inside.and_then(read) {
        return Some(square);
    }
    let (first, second) =
        OTHER_BARS.iter().find_map(|&bar| inside.unwrap_or(text).split_once(bar))?;
    let has_figure = |text: &str| text.contains(|it: char| it.is_ascii_digit());
    let sum = |side: &str, other: &str| match side.trim() {
        side if NO_SUM.contains(&side) && has_figure(other) => Some(None),
        // A longer number is a year, or two sums packed into one.
        side => read_sum(side.as_bytes()).filter(|_| side.len() < 4),
    };
    Some(Square::Black { down: sum(first, second)?, across: sum(second, first)? })
}

pub(super) fn read_any(text: &str) -> Option<Square> {
    read(text).or_else(|| read_other(text))
}

/// Whether it spells a black square with a sum in it. `-1` is far more often just black.
pub(super) fn is_clue(text: &str) -> bool {
    text != "-1" && read_any(text).is_some_and(Square::has_clue)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
