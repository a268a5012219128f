//! The lines of words between puzzles. The first is the next puzzle's title.

use super::error::{ReadError, quoted};
use super::line::Line;
use super::notation::is_url;

type Numbered = Option<(usize, String)>;

/// The few lines that matter, of any number.
#[derive(Default)]
pub(super) struct Caption {
    title: Numbered,
    last: Numbered,
    first_not_slashed: Numbered,
    first_not_comment: Numbered,
    first_with_url: Numbered,
}

pub(super) fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with('#') || text.trim_start().starts_with("//")
}

impl Caption {
    pub fn add(&mut self, number: usize, text: &str) {
        let line = Line::new(text, None);
        // Text copied from a chat or a web page may keep its Markdown fences.
        if line.filled == 0 || text.trim_start().starts_with("```") {
            return;
        }
        let this_if = |holds: bool| holds.then(|| (number, text.to_owned()));
        let is_prose = !is_comment(text);
        self.append(Caption {
            title: title(text).filter(|_| !line.is_size).map(|title| (number, title)),
            last: this_if(true),
            first_not_slashed: this_if(!text.trim_start().starts_with("//")),
            first_not_comment: this_if(is_prose),
            first_with_url: this_if(is_prose && text.split_whitespace().any(is_url)),
        });
    }

    pub fn append(&mut self, later: Caption) {
        let earlier = std::mem::take(self);
        *self = Caption {
            title: earlier.title.or(later.title),
            last: later.last.or(earlier.last),
            first_not_slashed: earlier.first_not_slashed.or(later.first_not_slashed),
            first_not_comment: earlier.first_not_comment.or(later.first_not_comment),
            first_with_url: earlier.first_with_url.or(later.first_with_url),
        };
    }

    /// Keeps this line from being the title.
    pub fn forget(&mut self, number: usize) {
        self.title.take_if(|title| title.0 == number);
    }

    pub fn into_title(self) -> Option<String> {
        self.title.map(|(_, title)| title)
    }

    pub fn last_line(&self) -> Option<(usize, &str)> {
        self.last.as_ref().map(|(number, text)| (*number, &**text))
    }

    /// Whether its last line is a heading such as `Solution`.
    pub fn announces_solution(&self) -> bool {
        let heading = self.last_line().map(|(_, text)| text.to_lowercase()).unwrap_or_default();
        ["solution", "answer", "lösung", "solución"].iter().any(|word| heading.contains(word))
    }

    pub fn first_line_not_slashed(&self) -> Option<(usize, &str)> {
        self.first_not_slashed.as_ref().map(|(number, text)| (*number, &**text))
    }

    /// Among JSON objects, which carry their own ids, words can only be a broken object.
    pub fn stray_words(self) -> Option<ReadError> {
        let (number, text) = self.first_not_comment?;
        Some(ReadError::new(number, format!("{} is not a JSON object", quoted(text.trim()))))
    }

    /// Away from any grid that it could be the source of, a URL among words is meant as a puzzle.
    pub fn take_stray_url(&mut self) -> Option<ReadError> {
        let (number, _) = self.first_with_url.take()?;
        self.forget(number);
        Some(ReadError::new(number, "a URL must come first on its line; put its title after it"))
    }
}

/// The line without its comment sign, or a spreadsheet's quotes and empty fields.
fn title(text: &str) -> Option<String> {
    let is_padding = |it: char| it.is_whitespace() || matches!(it, ',' | ';' | '|');
    let text = text.trim_matches(is_padding);
    let text = match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => text.to_owned(),
    };
    let text = text.strip_prefix("//").unwrap_or(text.trim_start_matches('#')).trim();
    // A spreadsheet may name its separator on the first line.
    (text.contains(char::is_alphanumeric) && text != "sep=").then(|| text.to_owned())
}
