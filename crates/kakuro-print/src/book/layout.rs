//! Margins, and which grids share a page.

use std::ops::Range;

use kakuro::Size;

use crate::Paper;
use crate::canvas::Area;
use crate::grid::{SMALLEST_ANSWER_CELL, SMALLEST_CLUED_CELL, extent};
use crate::paper::{INCH, MILLIMETRE};

/// The room under the body for the page number, inside the margin that a press may trim.
const FOOTER: f32 = 22.0;
const HEADER: f32 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Margins {
    paper: Paper,
    /// The room above the body for a title.
    pub header: f32,
    /// What the binding takes, besides the margin.
    gutter: f32,
}

impl Margins {
    pub fn loose(paper: Paper, has_header: bool) -> Margins {
        Margins { paper, header: if has_header { HEADER } else { 0.0 }, gutter: 0.0 }
    }

    /// The thicker a book, the deeper its pages curve into the spine.
    pub fn bound(self, pages: usize) -> Margins {
        let steps = [0, 150, 300, 500, 700].iter().filter(|&&step| pages > step).count();
        Margins { gutter: steps as f32 * INCH / 8.0, ..self }
    }

    /// Where the content of a page goes, by its index. The first page is a right-hand one.
    pub fn body(self, page: usize) -> Area {
        let Paper { width, height } = self.paper;
        let margin = (width.min(height) * 0.075).clamp(0.375 * INCH, 0.625 * INCH);
        let x = if is_right_hand(page) { margin + self.gutter } else { margin };
        let y = margin + self.header;
        Area::new(x, y, width - 2.0 * margin - self.gutter, height - y - margin - FOOTER)
    }

    /// The baseline of the page number.
    pub fn footer(self) -> f32 {
        self.body(0).bottom() + FOOTER - 2.0
    }
}

pub fn is_right_hand(page: usize) -> bool {
    page.is_multiple_of(2)
}

/// What a kind of grid needs on a page. Lengths are in points.
#[derive(Clone, Copy)]
pub struct Needs {
    /// The room above a grid for its number.
    pub caption: f32,
    /// The room between grids.
    gap: f32,
    /// Fewer grids share a page rather than have cells under this.
    wanted_cell: f32,
    smallest_cell: f32,
    largest_cell: f32,
}

impl Needs {
    /// As many as were asked for, while their clues stay legible.
    pub const LEGIBLE_PUZZLES: Needs = Needs {
        caption: 21.0,
        gap: 18.0,
        wanted_cell: SMALLEST_CLUED_CELL,
        smallest_cell: SMALLEST_CLUED_CELL,
        largest_cell: 15.0 * MILLIMETRE,
    };
    /// With room for pencil marks.
    pub const ROOMY_PUZZLES: Needs =
        Needs { wanted_cell: 8.5 * MILLIMETRE, ..Needs::LEGIBLE_PUZZLES };
    pub const ANSWERS: Needs = Needs {
        caption: 13.0,
        gap: 12.0,
        wanted_cell: 11.0,
        smallest_cell: SMALLEST_ANSWER_CELL,
        largest_cell: 18.0,
    };
}

/// Grids in equal slots on one page.
#[derive(Clone)]
pub struct Spread {
    /// Which of the book's grids.
    pub entries: Range<usize>,
    columns: usize,
    rows: usize,
    pub is_turned: bool,
    pub needs: Needs,
}

impl Spread {
    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// The slot at this place in reading order, in a body that has been turned if need be.
    pub fn slot(&self, body: Area, place: usize) -> Area {
        let side = |length: f32, count: usize| (length + self.needs.gap) / count as f32;
        let (width, height) = (side(body.width, self.columns), side(body.height, self.rows));
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        Area::new(
            body.x + column * width,
            body.y + row * height,
            width - self.needs.gap,
            height - self.needs.gap,
        )
    }

    /// The side of the largest cells that a grid can have in one of its slots.
    fn room_for(&self, slot: Area, size: Size) -> f32 {
        let (columns, rows) = extent(size);
        let height = slot.height - self.needs.caption;
        (slot.width / columns).min(height / rows)
    }

    /// The side of the cells, which is the same for all its grids. `body` is upright.
    pub fn cell(&self, body: Area, sizes: &[Size]) -> f32 {
        self.smallest_cell(body, sizes).min(self.needs.largest_cell)
    }

    fn smallest_cell(&self, body: Area, sizes: &[Size]) -> f32 {
        let body = if self.is_turned { Area::new(0.0, 0.0, body.height, body.width) } else { body };
        let cells =
            sizes[self.entries.clone()].iter().map(|&size| self.room_for(self.slot(body, 0), size));
        cells.fold(f32::INFINITY, f32::min)
    }
}

/// Shares grids out over pages, in order. Each page holds the first of `counts` that leaves its
/// cells large enough, or else one grid. The error is the index of a grid that fits no page.
pub fn share_out(
    sizes: &[Size],
    body: Area,
    counts: &[usize],
    needs: Needs,
) -> Result<Vec<Spread>, usize> {
    let mut spreads = Vec::new();
    let mut next = 0;
    while next < sizes.len() {
        let spread = |columns: usize, rows: usize, is_turned: bool| {
            let entries = next..sizes.len().min(next + columns * rows);
            let spread = Spread { entries, columns, rows, is_turned, needs };
            (spread.smallest_cell(body, sizes), spread)
        };
        let best_of = |&count: &usize| {
            let shapes = (1..=count).rev().filter(|columns| count % columns == 0);
            // Of equally good ones the last, with the fewest columns.
            let spreads = shapes.map(|columns| spread(columns, count / columns, false));
            spreads.max_by(|one, other| one.0.total_cmp(&other.0))
        };
        let alone = || {
            let (upright, turned) = (spread(1, 1, false), spread(1, 1, true));
            // A reader has to turn the book, which a small gain is not worth.
            let is_worth_turning = upright.0 < needs.smallest_cell || turned.0 > 1.2 * upright.0;
            Some(if is_worth_turning { turned } else { upright })
                .filter(|it| it.0 >= needs.smallest_cell)
        };
        let shared = counts.iter().filter_map(best_of).find(|(cell, _)| *cell >= needs.wanted_cell);
        let (_, spread) = shared.or_else(alone).ok_or(next)?;
        next = spread.entries.end;
        spreads.push(spread);
    }
    Ok(spreads)
}
