//! The helper sheet that a player keeps beside the puzzle.

mod combinations;
mod digits;

use crate::canvas::{Area, Canvas, Ink, Lettering};
use crate::fonts::Fonts;
use crate::paper::INCH;
use crate::render::Pdf;
use crate::{FileType, Paper, PrintError};

/// The size that both sides are designed at, in points. They are scaled to the paper.
const WIDTH: f32 = 540.0;
const HEIGHT: f32 = 720.0;
/// Where the title ends and a side's own content starts.
const TOP: f32 = 40.0;
const STRIPE: Ink = Ink::grey(236);

#[derive(Clone, Copy)]
pub enum SheetSide {
    Digits,
    Combinations,
}

impl SheetSide {
    pub const BOTH: [SheetSide; 2] = [SheetSide::Digits, SheetSide::Combinations];

    pub fn title(self) -> &'static str {
        match self {
            SheetSide::Digits => "Possible digits",
            SheetSide::Combinations => "All combinations",
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Area) {
        canvas.scaled(area, WIDTH, HEIGHT, |canvas, height| {
            let end = canvas.text(self.title(), 0.0, 17.0, Lettering::bold(22.0));
            let soft = Lettering::regular(11.0).ink(Ink::SOFT);
            canvas.text("for each Kakuro sum and length of run", end + 9.0, 17.0, soft);
            canvas.line((0.0, 27.0), (WIDTH, 27.0), Ink::BLACK, 1.0);
            let height = height.min(1.1 * HEIGHT) - TOP;
            match self {
                SheetSide::Digits => digits::draw(canvas, height),
                SheetSide::Combinations => combinations::draw(canvas, height),
            }
        });
    }
}

/// The helper sheet: the possible digits on its front, and every combination on its back.
///
/// It is one PDF of two pages, or two files of the other types.
pub fn helper_sheet(paper: Paper, file_type: FileType) -> Result<Vec<Vec<u8>>, PrintError> {
    let fonts = Fonts::built_in();
    let margin = (paper.width.min(paper.height) * 0.06).max(0.3 * INCH);
    let pages = SheetSide::BOTH.map(|side| {
        let mut canvas = Canvas::new(&fonts, paper.width, paper.height);
        side.draw(&mut canvas, Area::new(0.0, 0.0, paper.width, paper.height).inset(margin));
        (canvas, side.title())
    });
    if file_type != FileType::Pdf {
        return pages.iter().map(|(page, title)| file_type.draw(page, title)).collect();
    }
    let mut pdf = Pdf::new("Kakuro helper sheet", None);
    pages.iter().try_for_each(|(page, _)| pdf.add(page))?;
    Ok(vec![pdf.finish(Vec::new())?])
}

fn cells_label(cells: usize) -> String {
    format!("{cells} cells")
}
