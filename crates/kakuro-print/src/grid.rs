//! Drawing one grid.

use std::str::FromStr;

use kakuro::{Direction, Draft, Position, Size, Square};

use crate::SettingError;
use crate::canvas::{Area, Canvas, Ink, Lettering, segment};

/// The size of a clue's figures, as a share of a cell's side. Two of them fill half a square.
const CLUE: f32 = 0.36;
/// The size of a digit in a white cell, likewise.
const DIGIT: f32 = 0.62;
/// The smallest legible text, in points.
const LEGIBLE: f32 = 6.0;

/// The side of the smallest cell whose clues are legible.
pub const SMALLEST_CLUED_CELL: f32 = LEGIBLE / CLUE;
/// The side of the smallest cell whose digit is legible.
pub const SMALLEST_ANSWER_CELL: f32 = LEGIBLE / DIGIT;

/// How the black squares are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Black, with white clues.
    #[default]
    Classic,
    /// Light grey, with black clues.
    InkSaving,
}

impl FromStr for Style {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Style, SettingError> {
        match &*text.to_lowercase() {
            "classic" => Ok(Style::Classic),
            "ink-saving" => Ok(Style::InkSaving),
            _ => Err(SettingError("the styles are classic and ink-saving")),
        }
    }
}

/// How many squares the full grid has across and down.
pub fn extent(size: Size) -> (f32, f32) {
    (f32::from(size.columns() + 1), f32::from(size.rows() + 1))
}

/// A grid at its place on a page.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub draft: &'a Draft,
    pub x: f32,
    pub y: f32,
    pub cell: f32,
    pub style: Style,
}

impl Grid<'_> {
    pub fn area(self) -> Area {
        let (columns, rows) = extent(self.draft.size());
        Area::new(self.x, self.y, columns * self.cell, rows * self.cell)
    }

    pub fn square(self, at: Position) -> Area {
        let (column, row) = (f32::from(at.column), f32::from(at.row));
        Area::new(self.x + column * self.cell, self.y + row * self.cell, self.cell, self.cell)
    }

    /// A line's width in points. It grows more slowly than the cell, and no press loses it.
    fn hairline(self) -> f32 {
        0.3 + self.cell / 100.0
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let (shade, on_shade) = match self.style {
            Style::Classic => (Ink::BLACK, Ink::WHITE),
            Style::InkSaving => (Ink::grey(226), Ink::BLACK),
        };
        self.draw_squares(canvas, shade);
        if self.style == Style::Classic {
            self.draw_seams(canvas);
        }
        self.draw_clues(canvas, on_shade);
        self.draw_border(canvas, 2.6);
        self.draw_digits(canvas, Lettering::bold(self.cell * DIGIT));
    }

    /// An answer at the back of a book is too small for clues, and needs none.
    pub fn draw_answer(self, canvas: &mut Canvas) {
        self.draw_squares(canvas, Ink::grey(if self.style == Style::Classic { 150 } else { 220 }));
        self.draw_border(canvas, 2.2);
        self.draw_digits(canvas, Lettering::regular(self.cell * DIGIT));
    }

    fn draw_squares(self, canvas: &mut Canvas, shade: Ink) {
        canvas.fill(shade, |path| {
            for (row, squares) in (0..).zip(self.draft.rows()) {
                let mut column = 0;
                for stretch in squares.chunk_by(|left, right| left.is_white() == right.is_white()) {
                    let width = stretch.len() as f32 * self.cell;
                    if !stretch[0].is_white() {
                        Area { width, ..self.square(Position::new(row, column)) }.outline(path);
                    }
                    column += stretch.len() as u16;
                }
            }
        });
        let (area, size) = (self.area(), self.draft.size());
        canvas.stroke(Ink::BLACK, self.hairline(), |path| {
            for y in (1..=size.rows()).map(|row| self.square(Position::new(row, 0)).y) {
                segment(path, (area.x, y), (area.right(), y));
            }
            for x in (1..=size.columns()).map(|column| self.square(Position::new(0, column)).x) {
                segment(path, (x, area.y), (x, area.bottom()));
            }
        });
    }

    /// Light lines between black squares, which would otherwise run together.
    fn draw_seams(self, canvas: &mut Canvas) {
        let is_black = |at| self.draft.size().contains(at) && !self.draft.is_white(at);
        canvas.stroke(Ink::grey(190), self.hairline() * 0.8, |path| {
            for at in self.draft.size().positions().filter(|&at| is_black(at)) {
                let square = self.square(at);
                let corner = (square.right(), square.bottom());
                if is_black(at.along(Direction::Across, 1)) {
                    segment(path, (square.right(), square.y), corner);
                }
                if is_black(at.along(Direction::Down, 1)) {
                    segment(path, (square.x, square.bottom()), corner);
                }
            }
        });
    }

    fn draw_clues(self, canvas: &mut Canvas, ink: Ink) {
        let clued = self.draft.squares().filter(|&(_, it)| !it.is_white() && it != Square::BLACK);
        canvas.stroke(ink, self.hairline(), |path| {
            for square in clued.clone().map(|(at, _)| self.square(at)) {
                segment(path, (square.x, square.y), (square.right(), square.bottom()));
            }
        });
        // Large cells can spare some air around their clues.
        let size = (self.cell * CLUE).min(LEGIBLE / 3.0 + self.cell * 0.28);
        let lettering = Lettering::bold(size).ink(ink).middle();
        for (at, square) in clued {
            let Area { x, y, .. } = self.square(at);
            for (direction, across, down) in
                [(Direction::Down, 0.295, 0.73), (Direction::Across, 0.705, 0.27)]
            {
                if let Some(sum) = square.clue(direction) {
                    let baseline = lettering.baseline(y + down * self.cell);
                    canvas.text(&sum.to_string(), x + across * self.cell, baseline, lettering);
                }
            }
        }
    }

    fn draw_border(self, canvas: &mut Canvas, hairlines: f32) {
        let width = hairlines * self.hairline();
        canvas.frame(self.area().inset((self.hairline() - width) / 2.0), Ink::BLACK, width);
    }

    fn draw_digits(self, canvas: &mut Canvas, lettering: Lettering) {
        for (at, square) in self.draft.squares() {
            if let Some(digit) = square.digit() {
                self.write(canvas, at, digit.get(), lettering);
            }
        }
    }

    pub fn write(self, canvas: &mut Canvas, at: Position, digit: u8, lettering: Lettering) {
        let square = self.square(at);
        canvas.text(
            &digit.to_string(),
            square.centre_x(),
            lettering.baseline(square.centre_y()),
            lettering.middle(),
        );
    }
}
