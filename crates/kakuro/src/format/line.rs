//! One line of a text file: its fields, and whether it is a row of a grid or a line of words.
//!
//! A line need not be a sound row to count as one. It only has to look more like a row than like
//! words, so that a mistyped row is reported and never skipped.

use super::cell;
use super::fields::{self, Punctuation};
use crate::Square;

/// The cells or words of a line, by the punctuation that it shows itself.
pub(super) fn fields(text: &str) -> Vec<&str> {
    Punctuation::of(text).fields(text)
}

/// Whether it is a row beyond doubt, which is much quicker to tell than all of [`Line`].
pub(super) fn is_plain_row(text: &str) -> bool {
    fields::is_plain(text) && text.contains(" . ")
}

/// Whether it is a ruled line, such as `---+---`, or Markdown's `|:-:|-|`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_ink = |it: char| "-=+|:,;\" \t".contains(it) || ('─'..='╿').contains(&it);
    let text = text.strip_prefix("# ").filter(|rest| !rest.contains(' ')).unwrap_or(text);
    let is_stroke = ["--", "==", "-+", "─", "═", "━"].iter().any(|it| text.contains(it));
    let is_dash = |part: &str| part.trim().trim_matches(':') == "-";
    let is_markdown =
        || text.contains('|') && text.trim().trim_matches('|').split('|').all(is_dash);
    text.chars().all(is_ink) && (is_stroke || is_markdown())
}

/// What a line holds, as far as that tells what it is.
#[derive(Default)]
pub(super) struct Line {
    fields: usize,
    /// How many fields are not empty.
    pub filled: usize,
    /// Clues with a backslash, and white cells: what words hardly ever hold.
    firm_cells: usize,
    /// Those, black squares, and other clues: what a title may hold one or two of.
    cells: usize,
    words: usize,
    /// Whether it has a number, in a clue or by itself.
    pub has_figures: bool,
    /// Whether it has a clue, in any spelling.
    pub has_clue: bool,
    /// Whether it could be the top row of a grid: it has black squares only.
    pub is_edge: bool,
    /// Whether it would be a top row but for one field that is no cell at all.
    pub is_mistyped_edge: bool,
    /// Whether it is one or two numbers, as in `12 10` or `12x10`.
    pub is_size: bool,
    starts_with_clue: bool,
    starts_with_black: bool,
    is_comment: bool,
}

impl Line {
    /// Examines a line. `corner` is the spelling of black in the grid that it may belong to.
    pub fn new(text: &str, corner: Option<&str>) -> Line {
        Line::of_fields(text, fields(text), corner)
    }

    /// The same for a line that has been cut into fields.
    pub fn of_fields(text: &str, fields: Vec<&str>, corner: Option<&str>) -> Line {
        let mut line = Line {
            fields: fields.len(),
            has_figures: text.contains(|it: char| it.is_ascii_digit()),
            has_clue: fields.iter().any(|field| is_clue(field) || cell::is_clue(field)),
            is_size: fields::is_size(text),
            is_comment: text.trim_start().starts_with("//"),
            ..Line::default()
        };
        let mut filled = fields.iter().copied().filter(|field| !field.is_empty());
        let Some(first) = filled.next() else { return line };
        let is_black = |field| cell::read_any(field).is_some_and(|square| !square.is_white());
        let has_across =
            |field| matches!(cell::read(field), Some(Square::Black { across: Some(_), .. }));

        line.starts_with_clue =
            first.starts_with(|it: char| it == '\\' || it.is_ascii_digit()) && is_clue(first);
        line.starts_with_black = is_black(first) || Some(first) == corner;
        line.weigh(first, corner, false);
        let (mut whites, mut typos) = (0, 0);
        for field in filled {
            line.weigh(field, corner.or(Some(first)), true);
            match cell::read_any(field) {
                _ if field == first => {}
                Some(square) => whites += usize::from(square.is_white()),
                None => typos += 1,
            }
        }
        // With no word beside it, `17:24` is no time of day and `1/2` no date, unless it is all
        // that a comment says.
        let has_pair = text.contains(':') && line.has_figures || line.has_clue && fields.len() > 1;
        if line.words == 0 && (first != "#" || line.filled > 2) && has_pair {
            line.firm_cells += 1;
            line.starts_with_clue |= is_pair(first) || cell::is_clue(first);
        }
        // An across clue on a top row is one written across\down, unless empty fields are its run.
        let has_gaps = fields.len() > line.filled;
        let is_black_row = whites == 0
            && (line.filled > 1 || line.starts_with_clue && fields.len() > 1)
            && !has_across(first)
            && !(has_gaps && cell::read(first).is_none() && cell::is_clue(first))
            && !(has_gaps && fields.iter().copied().any(has_across));
        line.is_edge = is_black_row && typos == 0;
        line.is_mistyped_edge = is_black_row && typos == 1 && line.has_figures;
        line
    }

    /// Counts one field. A black square at the start counts for nothing, as comments start so too.
    fn weigh(&mut self, field: &str, corner: Option<&str>, counts_black: bool) {
        let only = |set: &str| field.chars().all(|it| set.contains(it));
        let letters = || field.chars().filter(|it| it.is_alphabetic()).count();
        self.filled += 1;
        if field == "." || only("_") || is_clue(field) || only(".#") && field.contains("#.") {
            self.firm_cells += 1;
            self.cells += 1;
        } else if only("#xX*\\") || Some(field) == corner || is_pair(field) {
            self.cells += usize::from(counts_black);
        } else if letters() > 1 || letters() == 1 && field.contains(|it: char| it.is_ascii_digit())
        {
            self.words += 1;
        }
    }

    /// Whether nothing in it could be part of a grid of any width.
    pub fn is_only_words(&self) -> bool {
        self.words > 0 && self.cells == 0
    }

    /// Whether it has a clue with a backslash, or a white cell.
    pub fn is_firm(&self) -> bool {
        self.firm_cells > 0
    }

    /// Whether it looks like a row, with no grid before it to compare it with.
    pub fn is_row(&self) -> bool {
        match self.words {
            _ if self.is_comment || self.is_size => false,
            _ if self.starts_with_clue => true,
            0 => self.is_firm() || self.cells > 0 || self.filled > 2,
            words => self.cells > words,
        }
    }

    /// Whether it is as long as `top`, with or without their empty fields.
    pub fn fits(&self, top: &Line) -> bool {
        self.filled == top.filled || self.fields == top.fields
    }

    /// Whether it looks like a further row of the grid under `top`, from which blank lines may part it.
    pub fn continues(&self, top: &Line, is_apart: bool) -> bool {
        let fits = self.fits(top);
        match self.words {
            _ if self.is_comment => false,
            _ if self.firm_cells > 1 && self.starts_with_black && !is_apart => true,
            _ if self.is_firm() => fits || self.is_row(),
            _ if is_apart && !fits => false,
            0 if self.filled <= 2 => self.starts_with_black && !is_apart || self.is_row(),
            _ => self.is_row(),
        }
    }
}

/// Whether it is a clue with a backslash, mistyped or not.
fn is_clue(field: &str) -> bool {
    field.len() <= 12 && field.contains('\\') && field.contains(|it: char| it.is_ascii_digit())
}

/// Whether it is like `17:24`, `17:` or `17/24`.
fn is_pair(field: &str) -> bool {
    let is_side = |side: &str| side.bytes().all(|it| it.is_ascii_digit() || b"_-".contains(&it));
    field.split_once([':', '/']).is_some_and(|(left, right)| is_side(left) && is_side(right))
}
