//! One square, as the text grid and JSON spell it.

use arrayvec::ArrayString;

use super::record::quoted;
use crate::{Digit, Digits, Square};

/// Room for two clues of ten figures and the backslash.
pub(super) type Spelling = ArrayString<21>;

pub(super) fn write(square: Square) -> Spelling {
    let mut text = Spelling::new();
    match square {
        Square::BLACK => text.push('#'),
        Square::Black { down, across } => {
            push_clue(&mut text, down);
            text.push('\\');
            push_clue(&mut text, across);
        }
        Square::White { digit: None, .. } => text.push('.'),
        Square::White { digit: Some(digit), .. } => text.push(char::from(b'0' + digit.get())),
    }
    text
}

fn push_clue(text: &mut Spelling, clue: Option<u32>) {
    if let Some(sum) = clue {
        push_clue(text, Some(sum / 10).filter(|&tens| tens > 0));
        text.push(char::from(b'0' + (sum % 10) as u8));
    }
}

#[inline]
pub(super) fn read(text: &[u8]) -> Option<Square> {
    match *text {
        [b'.' | b'0' | b'-' | b'_'] | [] => Some(Square::WHITE),
        [b'#' | b'x' | b'X' | b'*'] => Some(Square::BLACK),
        [figure @ b'1'..=b'9'] => {
            Some(Square::White { digit: Digit::new(figure - b'0'), marks: Digits::NONE })
        }
        _ => match text.iter().position(|byte| matches!(byte, b'\\' | b':')) {
            Some(bar) => Some(Square::Black {
                down: read_clue(&text[..bar])?,
                across: read_clue(&text[bar + 1..])?,
            }),
            None => text.iter().all(|&byte| byte == b'_').then_some(Square::WHITE),
        },
    }
}

#[inline]
fn read_clue(text: &[u8]) -> Option<Option<u32>> {
    let text = text.trim_ascii();
    let push =
        |sum: u32, &byte: &u8| sum.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
    match text.iter().try_fold(0, push) {
        Some(sum) => Some(Some(sum).filter(|&sum| sum > 0)),
        None => text.iter().all(|byte| matches!(byte, b'_' | b'-')).then_some(None),
    }
}

/// Why [`read`] refused the text.
pub(super) fn complaint(text: &str) -> String {
    let shown = quoted(text);
    let is_figures = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if text.split_once('/').is_some_and(|(left, right)| is_figures(left) && is_figures(right)) {
        format!("{shown} could be in either order; write a clue as down\\across, with a backslash")
    } else if is_figures(text) {
        format!(
            "{shown} is not a digit; a clue is written {text}\\ for down or \\{text} for across"
        )
    } else {
        format!("{shown} is not a cell; write . for white, # for black, or a clue such as 17\\24")
    }
}
