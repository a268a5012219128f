//! Messages on standard error, and the exit status.

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use kakuro::format::printable;

use crate::{progress, style};

/// How a command ended. A batch ends as its worst puzzle did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    #[default]
    Done = 0,
    /// The answer is no: not exactly one solution, a failed check, a time-out.
    No = 1,
    BadInput = 2,
}

impl Outcome {
    pub fn done_if(yes: bool) -> Outcome {
        if yes { Outcome::Done } else { Outcome::No }
    }
}

pub fn error(message: impl Display) {
    say(style::BAD, "error", message);
}

pub fn warning(message: impl Display) {
    say(style::NOTABLE, "warning", message);
}

pub fn note(message: impl Display) {
    say(style::STRONG, "note", message);
}

fn say(style: Style, label: &str, message: impl Display) {
    let line = format!("{style}{label}{style:#}: {}\n", printable(&message.to_string()));
    // With standard error gone there is nobody left to tell.
    let _ = progress::suspended(|| anstream::stderr().write_all(line.as_bytes()));
}
