//! A grid drawn for the terminal.

use std::fmt::Write;

use anstyle::Style;
use kakuro::format::printable;
use kakuro::{Draft, Position, Square};
use kakuro_api::About;

use crate::style::{self, paint};

/// What to show in one square, in place of what the draft has there.
pub struct Label {
    pub text: String,
    pub style: Style,
}

impl Label {
    /// A square as the text grid spells it.
    pub fn of(square: Square) -> Label {
        let side = |clue: Option<u32>| clue.map(|sum| sum.to_string()).unwrap_or_default();
        let (text, style) = match square {
            Square::BLACK => ("░░░".to_owned(), style::FAINT),
            Square::Black { down, across } => {
                (format!("{}\\{}", side(down), side(across)), style::FAINT)
            }
            Square::White { digit: Some(digit), .. } => (digit.to_string(), style::STRONG),
            Square::Given(digit) => (format!("{digit}!"), style::STRONG),
            Square::White { digit: None, .. } => (String::new(), style::PLAIN),
        };
        Label { text, style }
    }

    /// The same text in brackets, so that it stands out without colour too.
    pub fn marked(self, style: Style) -> Label {
        Label { text: format!("[{:1}]", self.text), style }
    }
}

/// What to call a puzzle above its grid.
pub fn name<T>(result: &About<T>) -> String {
    let id = result.id.as_deref().unwrap_or_default();
    let prefix = if id.bytes().all(|byte| byte.is_ascii_digit()) { "Puzzle " } else { "" };
    paint(style::STRONG, format_args!("{prefix}{}", one_line(id)))
}

/// An id, safe to show and on one line.
pub fn one_line(id: &str) -> String {
    printable(id).replace('\n', " ")
}

/// The grid with its rows and columns numbered.
pub fn grid(draft: &Draft) -> String {
    grid_with(draft, |_, label| label)
}

/// The grid, with each square's label passed through `relabel`.
pub fn grid_with(draft: &Draft, relabel: impl FnMut(Position, Label) -> Label) -> String {
    let size = draft.size();
    part(draft, [Position::new(0, 0), Position::new(size.rows(), size.columns())], relabel)
}

/// The same for the part between a top left and a bottom right corner.
pub fn part(
    draft: &Draft,
    [from, to]: [Position; 2],
    mut relabel: impl FnMut(Position, Label) -> Label,
) -> String {
    let row = |row| (from.column..=to.column).map(move |column| Position::new(row, column));
    let squares = (from.row..=to.row).flat_map(row);
    let labels: Vec<Label> = squares.map(|at| relabel(at, Label::of(draft[at]))).collect();
    let columns = usize::from(to.column - from.column) + 1;
    let width = labels.iter().map(|label| label.text.chars().count()).fold(5, usize::max);
    let margin = format!("r{}", to.row).len();
    let rule = |[left, middle, right]: [&str; 3]| {
        let line = vec!["─".repeat(width); columns].join(middle);
        paint(style::FAINT, format_args!("{:margin$} {left}{line}{right}", "")) + "\n"
    };
    let (bar, between) = (paint(style::FAINT, "│"), rule(["├", "┼", "┤"]));

    let numbers: String = (from.column..=to.column)
        .map(|column| format!(" {:^width$}", format!("c{column}")))
        .collect();
    let mut text =
        paint(style::FAINT, format_args!("{:margin$} {}", "", numbers.trim_end())) + "\n";
    text += &rule(["┌", "┬", "┐"]);
    for (row, labels) in (from.row..).zip(labels.chunks(columns)) {
        if row > from.row {
            text += &between;
        }
        text += &paint(style::FAINT, format_args!("{:>margin$} │", format!("r{row}")));
        for label in labels {
            let _ =
                write!(text, "{}{bar}", paint(label.style, format_args!("{:^width$}", label.text)));
        }
        text.push('\n');
    }
    text + &rule(["└", "┴", "┘"])
}
