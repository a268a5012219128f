//! Where one text grid ends, and the words or the grid after it begin.

use std::io::Read;

use super::line::{self, Line, is_rule};
use crate::Size;
use crate::format::caption::Caption;
use crate::format::reader::Notation;
use crate::format::record::{ReadError, quoted};
use crate::format::source::Source;

/// The lines of one grid, with their numbers.
pub(in crate::format) struct Rows {
    pub(super) id: Option<String>,
    pub(super) lines: Vec<(usize, String)>,
    /// How many rows there were. Those past the limit are not kept.
    pub(super) count: usize,
    pub(super) error: Option<ReadError>,
}

struct Gatherer {
    rows: Rows,
    top: Line,
    corner: String,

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
        let line = Line::new(&text, Some(&grid.corner));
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
    let title = std::mem::replace(caption, after).into_title();
    grid.rows.id = title.or_else(|| own_words?.into_title());
    Some(grid.rows)
}

impl Gatherer {
    fn new(number: usize, text: String, caption: &mut Caption) -> Gatherer {
        let first = Line::new(&text, None);
        let mut lines = vec![(number, text)];
        // Words of the right length over a row with white cells are the top row, mistyped.
        if let Some((number, above)) = caption.last_line()
            && !first.is_edge
            && line::fields(above).len() == line::fields(&lines[0].1).len()
        {
            lines.insert(0, (number, above.to_owned()));
            caption.forget(number);
        }
        let fields = line::fields(&lines[0].1);
        let corner = fields.iter().find(|field| !field.is_empty()).unwrap_or(&"").to_string();
        let top = Line::new(&lines[0].1, None);
        let rows = Rows { id: None, count: lines.len(), lines, error: None };
        Gatherer { rows, corner, top, has_body: !first.is_edge, spacing: 0 }
    }

    fn is_all_corners(&self, text: &str) -> bool {
        line::fields(text).iter().filter(|&&field| field == self.corner).count() == self.top.filled
    }

    /// Whether this line is the top row of another grid.
    fn is_ended_by(&self, text: &str, blanks: usize, has_words: bool) -> bool {
        let may_be_ornament = self.rows.count == 1 && !self.top.is_firm();
        if blanks == 0 && !has_words && !may_be_ornament {
            return false;
        }
        let line = Line::new(text, None);
        let fits = line.fits(&self.top);
        if may_be_ornament && (has_words || !fits && line.is_edge) {
            return line.is_row();
        }
        let is_apart = has_words || blanks > self.spacing;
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
        self.rows.count += 1;
        let is_within_limit = self.rows.count.max(self.top.filled) <= Size::MAX_SIDE + 1;
        if is_within_limit {
            self.rows.lines.push((number, text));
        }
    }
}
