//! One square, as the text grid and JSON spell it.

use arrayvec::ArrayString;

use super::record::quoted;
use crate::{Digit, Digits, Direction, Draft, Position, Square};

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
        Square::Given(digit) => {
            [char::from(b'0' + digit.get()), '!'].into_iter().for_each(|it| text.push(it))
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

#[inline]
pub(super) fn read(text: &str) -> Option<Square> {
    let text = text.as_bytes();
    match *text {
        [b'.' | b'0' | b'-' | b'_'] | [] => Some(Square::WHITE),
        [b'#' | b'x' | b'X' | b'*'] => Some(Square::BLACK),
        [figure @ b'1'..=b'9'] => {
            Some(Square::White { digit: Digit::new(figure - b'0'), marks: Digits::NONE })
        }
        [figure @ b'1'..=b'9', b'!'] => Digit::new(figure - b'0').map(Square::Given),
        [b' ', ..] | [.., b' '] => read(str::from_utf8(text).ok()?.trim_matches(' ')),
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

/// As [`read`], in a grid whose top-left corner, which is always black, is spelt `corner`.
#[inline]
pub(super) fn read_in_grid(text: &str, corner: &str) -> Option<Square> {
    match read(text) {
        Some(black @ Square::Black { .. }) => Some(black),
        // Comparing the first bytes spares nearly every white cell a call.
        _ if text.as_bytes().first() == corner.as_bytes().first() && text == corner => {
            Some(Square::BLACK)
        }
        other => other,
    }
}

/// Refuses a grid that spells its white cells as it does its corner, so that they read as black.
pub(super) fn check_corner(draft: &Draft, corner: &str) -> Result<(), String> {
    if !read(corner).is_some_and(Square::is_white) {
        return Ok(());
    }
    if draft.rows().flatten().all(|&square| square == Square::BLACK) && !corner.is_empty() {
        return Err(format!(
            "{} in the top-left corner stands for black, so no cell is white; a grid starts with a black row and a black column, which hold clues",
            quoted(corner)
        ));
    }
    let clues = draft.squares().flat_map(|(at, square)| {
        Direction::BOTH
            .into_iter()
            .filter(move |&way| square.clue(way).is_some())
            .map(move |way| at.along(way, 1))
    });
    let is_blocked = |&at: &Position| draft.size().contains(at) && draft[at] == Square::BLACK;
    let has_empty_cell = draft.squares().any(|(_, square)| square == Square::WHITE);
    if has_empty_cell || 2 * clues.clone().filter(is_blocked).count() <= clues.count() {
        return Ok(());
    }
    let spelling = if corner.is_empty() { "an empty field".to_owned() } else { quoted(corner) };
    Err(format!(
        "{spelling} stands for both black and white cells, as the top-left corner is always black; \
         write # for black, or . for white"
    ))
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

pub(super) fn unequal_rows(row: usize, cells: usize, width: usize) -> String {
    let noun = if cells == 1 { "cell" } else { "cells" };
    format!("row r{row} has {cells} {noun}, but the top row has {width}; every row needs as many")
}
