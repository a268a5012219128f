//! One grid in a file of its own, for people who lay out pages themselves.

use crate::canvas::{Canvas, Lettering};
use crate::fonts::{Fonts, one_line};
use crate::grid::{Grid, extent};
use crate::{Entry, FileType, PrintError, Style};

/// At 300 dots an inch this is a whole number of them, so all lines of a PNG look alike.
const CELL: f32 = 28.8;
const MARGIN: f32 = 4.8;
const TITLE_SIZE: f32 = 14.0;
const TITLE_HEIGHT: f32 = 24.0;

/// Which of an entry's two grids to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The puzzle.
    Puzzle,
    /// The same grid with its solution written in.
    Answer,
}

/// How to draw single grids. Their cells are a centimetre wide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Picture<'a> {
    /// A line above the grid.
    pub title: Option<&'a str>,
    /// A TrueType or OpenType font for the title.
    pub font: Option<&'a [u8]>,
    /// How the black squares are drawn.
    pub style: Style,
}

impl Picture<'_> {
    /// The bytes of the file.
    pub fn draw(
        &self,
        entry: &Entry,
        side: Side,
        file_type: FileType,
    ) -> Result<Vec<u8>, PrintError> {
        let fonts = Fonts::new(self.font)?;
        let title = self.title.map(one_line);
        let lettering = Lettering::bold(TITLE_SIZE).own().middle();
        let (columns, rows) = extent(entry.size());
        let mut canvas =
            Canvas::new(&fonts, columns * CELL + 2.0 * MARGIN, rows * CELL + 2.0 * MARGIN);
        let mut y = MARGIN;
        if let Some(title) = &title {
            fonts.check(title)?;
            canvas.width = canvas.width.max(canvas.measure(title, lettering) + 2.0 * MARGIN);
            canvas.height += TITLE_HEIGHT;
            canvas.text(title, canvas.width / 2.0, y + TITLE_SIZE, lettering);
            y += TITLE_HEIGHT;
        }
        let draft = if side == Side::Puzzle { entry.puzzle() } else { entry.answer() };
        let x = (canvas.width - columns * CELL) / 2.0;
        Grid { draft, x, y, cell: CELL, style: self.style }.draw(&mut canvas);
        file_type.draw(&canvas, title.as_deref().unwrap_or("Kakuro"))
    }
}
