//! Keeping text from a file from driving the terminal that shows it.

use std::borrow::Cow;

/// Whether a terminal may obey the character: a control code, or one that reorders or breaks lines.
pub(super) fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file, such as an id, with the characters that a terminal would obey spelt out. Line
/// breaks stay.
///
/// ```
/// assert_eq!(kakuro::format::printable("Mon\u{202e}day"), r"Mon\u{202e}day");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    escaped(text, |it| it.escape_default().to_string())
}

pub(super) fn escaped(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    let needs_escape = |it: char| is_command(it) && it != '\n';
    // Without a branch for each byte, long plain text is passed many bytes at a time.
    let is_plain = |so_far, it: u8| so_far & ((b' '..=b'~').contains(&it) | (it == b'\n'));
    if text.bytes().fold(true, is_plain) || !text.contains(needs_escape) {
        return text.into();
    }
    text.chars().map(|it| if needs_escape(it) { escape(it) } else { it.into() }).collect()
}
