//! Lists, numbers and sums in English.

use std::fmt::Display;

use crate::{Digit, Digits};

/// `1, 2 or 4`, given the last word.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {word} {last}", items.join(", ")) }
}

/// `1 or 3`, `4 to 9`, or `anything but 5`.
pub fn one_of(digits: Digits) -> String {
    match (digits.lowest(), digits.highest()) {
        (Some(low), Some(high))
            if digits.len() > 3 && digits.len() == usize::from(high.get() - low.get()) + 1 =>
        {
            format!("{low} to {high}")
        }
        _ if digits.len() > 6 => format!("anything but {}", list(!digits, "or")),
        _ => list(digits, "or"),
    }
}

/// `an 8`
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// `1+2+4`
pub fn plus<T: Display>(terms: impl IntoIterator<Item = T>) -> String {
    terms.into_iter().map(|term| term.to_string()).collect::<Vec<_>>().join("+")
}

/// `1+2+4 = 7`, or just `7`.
pub fn total(terms: impl IntoIterator<Item = u8>) -> String {
    let terms: Vec<u32> = terms.into_iter().map(u32::from).collect();
    let sum: u32 = terms.iter().sum();
    if terms.len() > 1 { format!("{} = {sum}", plus(terms)) } else { sum.to_string() }
}

/// `1+4 or 2+3`
pub fn either(combinations: impl IntoIterator<Item = Digits>) -> String {
    list(combinations.into_iter().map(plus), "or")
}

pub(super) use crate::fault::cells;

/// The text with a capital and a full stop. A cell's name keeps its small r.
pub fn sentence(mut text: String) -> String {
    let names_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !names_cell) {
        first.make_ascii_uppercase();
    }
    text + "."
}

pub fn words(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b' ').count() + 1
}
