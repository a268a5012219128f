//! Where one text grid ends, and the words or the grid after it begin.

use std::io::Read;

use super::rows::Rows;
use crate::Size;
use crate::format::caption::Caption;
use crate::format::cell;
use crate::format::error::{ReadError, quoted};
use crate::format::fields::Punctuation;
use crate::format::line::{self, Line, is_rule};
use crate::format::notation::Notation;
use crate::format::source::Source;

struct Gatherer {
    rows: Rows,
    top: Line,
    corner: String,
    punctuation: Punctuation,
    has_clue: bool,
    /// Whether a bare number stands on the edge, as in one layer of clues or a table of digits.
    has_edge_number: bool,
    /// Whether a row so far has had more than black squares.
    has_body: bool,
    /// The blank lines before the last row. A file may have them between all its rows.
    spacing: usize,
}

/// Takes the grid that starts on the source's next line, whose title is in `caption`, and leaves
/// there the words that follow it. `None` if that line turns out to be an ornament or a title.
pub(in crate::format) fn gather(
    source: &mut Source<impl Read>,
    caption: &mut Caption,
) -> Option<Rows> {
    let (number, (text, length)) = (source.line(), source.peek_line()?);
    source.consume_line(length);
    let mut grid = Gatherer::new(number, text, caption);
    let mut after = Caption::default();
    // The words right under a grid, if a blank line follows them, are its own.
    let mut footer = None;
    let mut blanks = 0;
    let mut is_last = true;
    while let Some((text, length)) = source.peek_line() {
        let number = source.line();
        let has_words = after.last_line().is_some() || footer.is_some();
        if blanks == 0 && !has_words && line::is_plain_row(&text) {
            grid.push(number, text, false);
            grid.spacing = 0;
            source.consume_line(length);
            continue;
        }
        let line = Line::of_fields(&text, grid.fields(&text), Some(&grid.corner));
        if Notation::of(&text).is_some() {
            is_last = false;
            break;
        } else if line.filled == 0 {
            if blanks == 0 && after.last_line().is_some() {
                footer = Some(std::mem::take(&mut after));
            }
            blanks += 1;
        } else if is_rule(&text) && !grid.is_all_corners(&text) {
        } else if grid.is_ended_by(&text, blanks, has_words) {
            grid.rows.may_have_sequel = !line.has_clue || after.announces_solution();
            is_last = false;
            break;
        } else if line.continues(&grid.top, blanks > grid.spacing || has_words) {
            let words = footer.take().unwrap_or(std::mem::take(&mut after));
            grid.interrupt(&words);
            grid.push(number, text, line.is_edge);
            grid.spacing = std::mem::take(&mut blanks);
        } else {
            after.add(number, &text);
        }
        source.consume_line(length);
    }
    if grid.rows.count == 1 && !grid.top.is_firm() {
        let (number, text) = &grid.rows.lines[0];
        caption.add(*number, text);
        caption.append(footer.unwrap_or_default());
        caption.append(after);
        return None;
    }
    let own_words = footer.or_else(|| is_last.then(|| std::mem::take(&mut after)));
    grid.rows.is_called_solution = caption.announces_solution();
    let title = std::mem::replace(caption, after).into_title();
    grid.rows.id = title.or_else(|| own_words?.into_title());
    Some(grid.rows)
}

/// Takes the lines from here on that have two numbers each. One is the size of the grid after it,
/// and goes to `caption`. Several with nothing after them are a table of digits, two wide.
pub(in crate::format) fn gather_pairs(
    source: &mut Source<impl Read>,
    caption: &mut Caption,
) -> Option<Rows> {
    let mut lines = Vec::new();
    let is_pair = |text: &str| Line::new(text, None).is_size;
    while let (number, Some(text)) = (source.line(), source.take_line_if(is_pair)) {
        lines.push((number, text));
        if lines.len() > Size::MAX_SIDE {
            break;
        }
    }
    let is_alone = source.peek_line().is_none_or(|(text, _)| text.trim().is_empty());
    let is_digits = |text: &str| line::fields(text).iter().filter(|it| it.len() == 1).count() == 2;
    if lines.len() > 1 && is_alone && lines.iter().all(|(_, text)| is_digits(text)) {
        return Some(Rows { id: std::mem::take(caption).into_title(), ..Rows::new(lines) });
    }
    lines.iter().for_each(|(number, text)| caption.add(*number, text));
    None
}

fn is_sum(field: &str) -> bool {
    field.parse::<u8>().is_ok_and(|sum| sum > 0)
}

impl Gatherer {
    fn new(number: usize, text: String, caption: &mut Caption) -> Gatherer {
        let first = Line::new(&text, None);
        let mut lines = vec![(number, text)];
        // Words of the right length over a row with white cells are the top row, mistyped.
        if let Some((number, above)) = caption.last_line()
            && !first.is_edge
            && (first.has_clue || !first.has_figures)
            && line::fields(above).len() == line::fields(&lines[0].1).len()
        {
            lines.insert(0, (number, above.to_owned()));
            caption.forget(number);
        }
        let fields = line::fields(&lines[0].1);
        let corner = fields.iter().find(|field| !field.is_empty()).unwrap_or(&"").to_string();
        let top = Line::new(&lines[0].1, None);
        let has_edge_number = fields.iter().any(|&it| it != corner && is_sum(it));
        let punctuation = Punctuation::of(&lines[0].1);
        let (has_clue, has_body) = (first.has_clue, !first.is_edge);
        Gatherer {
            rows: Rows::new(lines),
            corner,
            punctuation,
            top,
            has_clue,
            has_edge_number,
            has_body,
            spacing: 0,
        }
    }

    fn fields<'a>(&self, text: &'a str) -> Vec<&'a str> {
        self.punctuation.or_of(text).fields(text)
    }

    /// Whether a line of dashes is a black row. Right under the top clues it is Markdown's rule.
    fn is_all_corners(&self, text: &str) -> bool {
        if self.rows.count == 1 && self.has_clue {
            return false;
        }
        line::fields(text).iter().filter(|&&field| field == self.corner).count() == self.top.filled
    }

    /// Whether this line is the top row of another grid.
    fn is_ended_by(&self, text: &str, blanks: usize, has_words: bool) -> bool {
        let may_be_ornament = self.rows.count == 1 && !self.top.is_firm();
        if blanks == 0 && !has_words && !may_be_ornament {
            return false;
        }
        let line = Line::of_fields(text, self.fields(text), None);
        let fits = line.fits(&self.top);
        if may_be_ornament && (has_words || !fits && line.is_edge) {
            return line.is_row();
        }
        let is_apart = has_words || blanks > self.spacing;
        if is_apart && self.rows.count > 1 && self.has_edge_number && !self.has_clue {
            return line.is_row();
        }
        // In a file with blank lines between all rows, a black last row is no new grid.
        let is_border = fits && !is_apart && !text.contains(|it| ('1'..='9').contains(&it));
        let is_top = line.is_edge && !is_border || is_apart && line.is_mistyped_edge;
        line.is_row() && is_top && (has_words || blanks > 0 && self.has_body)
    }

    /// Words between two rows may be a row that is beyond recognition.
    fn interrupt(&mut self, words: &Caption) {
        if let Some((number, text)) = words.first_line_not_slashed() {
            let cause = format!(
                "{} stands between two rows of a grid, but is not a row; mend it, or start it with //",
                quoted(text.trim())
            );
            self.rows.error.get_or_insert(ReadError::new(number, cause));
        }
    }

    fn push(&mut self, number: usize, text: String, is_edge: bool) {
        self.has_body |= !is_edge;
        self.punctuation = self.punctuation.or_of(&text);
        if !self.has_clue {
            let fields = self.fields(&text);
            self.has_clue = fields.iter().any(|field| cell::is_clue(field));
            self.has_edge_number |=
                fields.first().is_some_and(|&it| it != self.corner && is_sum(it));
        }
        self.rows.count += 1;
        let is_within_limit = self.rows.count.max(self.top.filled) <= Size::MAX_SIDE + 1;
        if is_within_limit {
            self.rows.lines.push((number, text));
        }
    }
}
