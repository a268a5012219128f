//! Whole books, as PDF.

mod front;
mod layout;
mod plan;

use std::str::FromStr;

use kakuro::explain::Level;

use crate::canvas::{Area, Canvas, Ink, Lettering};
use crate::fonts::{Fonts, one_line};
use crate::grid::{Grid, extent};
use crate::render::Pdf;
use crate::{Entry, Paper, PrintError, SettingError, Side, Style};
use layout::{Spread, is_right_hand};
use plan::{Page, Plan};

const UNTITLED: &str = "Kakuro";

/// How many puzzles go on a page: 1, 2, 4 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(usize);

impl PerPage {
    const COUNTS: [usize; 4] = [6, 4, 2, 1];
}

impl FromStr for PerPage {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<PerPage, SettingError> {
        let count = text.parse().ok().filter(|count| PerPage::COUNTS.contains(count));
        count.map(PerPage).ok_or(SettingError("a page holds 1, 2, 4 or 6 puzzles"))
    }
}

/// How to lay out a book. Up to eight puzzles make loose sheets instead, with no front matter.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    /// For the title page and the foot of each page, or with no title page for the head of each.
    pub title: Option<&'a str>,
    /// For the title page, in place of the number of puzzles and their levels.
    pub subtitle: Option<&'a str>,
    /// For the title page.
    pub author: Option<&'a str>,
    /// A TrueType or OpenType font for those three.
    pub font: Option<&'a [u8]>,
    /// The size of a trimmed page.
    pub paper: Paper,
    /// A page holds fewer where their clues would be illegible. Without it, a page holds two
    /// where that leaves room for pencil marks.
    pub per_page: Option<PerPage>,
    /// How the black squares are drawn.
    pub style: Style,
    /// Whether to have the title page, the contents and the rules.
    pub front_matter: bool,
    /// Whether to have the helper sheet before the puzzles.
    pub helper_sheet: bool,
    /// Whether to have the answers at the back.
    pub answers: bool,
}

/// A finished book.
#[derive(Clone, Debug)]
pub struct Printed {
    /// The PDF.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// How many of them hold fewer puzzles than was asked for, to keep their clues legible.
    pub thinned_pages: usize,
    /// How many of them have their puzzle on its side.
    pub turned_pages: usize,
}

impl Default for Book<'_> {
    fn default() -> Self {
        Book {
            title: None,
            subtitle: None,
            author: None,
            font: None,
            paper: Paper::default(),
            per_page: None,
            style: Style::default(),
            front_matter: true,
            helper_sheet: false,
            answers: true,
        }
    }
}

impl Book<'_> {
    /// Checks that its words can be printed, which is quick beside solving its puzzles.
    pub fn check(&self) -> Result<(), PrintError> {
        let fonts = Fonts::new(self.font)?;
        [self.title, self.subtitle, self.author]
            .iter()
            .flatten()
            .try_for_each(|text| fonts.check(text))
    }

    /// The book of these puzzles, numbered in this order.
    pub fn pdf(&self, entries: &[Entry]) -> Result<Printed, PrintError> {
        if entries.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        self.check()?;
        let fonts = Fonts::new(self.font)?;
        let press = Press { book: self, entries, plan: Plan::new(self, entries)? };
        let mut pdf = Pdf::new(self.title.unwrap_or(UNTITLED), self.author);
        for index in 0..press.plan.pages.len() {
            let mut canvas = Canvas::new(&fonts, self.paper.width, self.paper.height);
            press.draw_page(&mut canvas, index);
            pdf.add(&canvas)?;
        }
        let spreads = press.plan.pages.iter().filter_map(|page| match page {
            Page::Grids(Side::Puzzle, spread) => Some(spread),
            _ => None,
        });
        let is_thinned =
            |it: &&Spread| self.per_page.is_some_and(|PerPage(count)| it.capacity() < count);
        Ok(Printed {
            bytes: pdf.finish(press.plan.bookmarks(entries))?,
            pages: press.plan.pages.len(),
            thinned_pages: spreads.clone().filter(is_thinned).count(),
            turned_pages: spreads.filter(|spread| spread.is_turned).count(),
        })
    }
}

/// All that the drawing of a page needs to know.
struct Press<'a> {
    book: &'a Book<'a>,
    entries: &'a [Entry],
    plan: Plan,
}

impl Press<'_> {
    fn draw_page(&self, canvas: &mut Canvas, index: usize) {
        let body = self.plan.margins.body(index);
        let title = one_line(self.book.title.unwrap_or(UNTITLED));
        let has_header = self.plan.margins.header > 0.0;
        let mut part = if has_header { "" } else { &title };
        match &self.plan.pages[index] {
            Page::Blank => return,
            Page::Title => return front::title_page(canvas, body, self.book, self.entries),
            Page::Contents => {
                return front::contents(canvas, body, &self.plan.sections(self.entries));
            }
            Page::Rules => front::rules(canvas, body, self.book.style),
            Page::Sheet(side) => side.draw(canvas, body),
            &Page::Grids(side, ref spread) => {
                if spread.is_turned {
                    canvas.turned(body, |canvas, body| self.draw_grids(canvas, body, side, spread));
                } else {
                    self.draw_grids(canvas, body, side, spread);
                }
                if side == Side::Answer {
                    part = "Answers";
                }
            }
        }
        if has_header {
            let lettering = canvas.fitted(&title, body.width, Lettering::bold(18.0).own().middle());
            canvas.text(&title, body.centre_x(), body.y - 17.0, lettering);
        }
        self.draw_footer(canvas, body, index, part);
    }

    /// The page number on the outer side, and the name of the part beside it.
    fn draw_footer(&self, canvas: &mut Canvas, body: Area, index: usize, part: &str) {
        let number = (index + 1).to_string();
        let (y, strong) = (self.plan.margins.footer(), Lettering::bold(9.0));
        let room = canvas.measure(&number, strong) + 9.0;
        let soft =
            canvas.fitted(part, body.width - room, Lettering::regular(8.0).ink(Ink::SOFT).own());
        if is_right_hand(index) || !self.plan.is_bound {
            canvas.text(part, body.right() - room, y, soft.end());
            canvas.text(&number, body.right(), y, strong.end());
        } else {
            canvas.text(&number, body.x, y, strong);
            canvas.text(part, body.x + room, y, soft);
        }
    }

    fn draw_grids(&self, canvas: &mut Canvas, body: Area, side: Side, spread: &Spread) {
        let cell = spread.cell(self.plan.margins.body(0), &self.plan.sizes);
        for (place, index) in spread.entries.clone().enumerate() {
            let (entry, slot) = (&self.entries[index], spread.slot(body, place));

            let (columns, rows) = extent(entry.size());
            let spare = slot.height - spread.needs.caption - rows * cell;
            let (draft, sink) = match side {
                Side::Puzzle => (entry.puzzle(), 0.4 * spare),
                Side::Answer => (entry.answer(), 0.0),
            };
            let (x, y) =
                (slot.centre_x() - columns * cell / 2.0, slot.y + spread.needs.caption + sink);
            let grid = Grid { draft, x, y, cell, style: self.book.style };
            // A narrow grid's caption may stick out on both sides.
            let width = (columns * cell).max(slot.width.min(spread.needs.caption * 6.0));
            let caption = Area::new(
                slot.centre_x() - width / 2.0,
                y - spread.needs.caption,
                width,
                spread.needs.caption,
            );
            match side {
                Side::Puzzle => {
                    self.draw_puzzle_caption(canvas, caption, index);
                    grid.draw(canvas);
                }
                Side::Answer => {
                    self.draw_answer_caption(canvas, caption, index);
                    grid.draw_answer(canvas);
                }
            }
        }
    }

    /// `Puzzle 12`, its level as a word and as dots, and where there is room its answer's page.
    fn draw_puzzle_caption(&self, canvas: &mut Canvas, caption: Area, index: usize) {
        let entry = &self.entries[index];
        let (y, size) = (caption.bottom() - 7.5, (caption.width / 14.0).clamp(7.5, 13.0));
        let soft = Lettering::regular((0.72 * size).max(6.5)).ink(Ink::SOFT);
        let mut x =
            canvas.text(&format!("Puzzle {}", index + 1), caption.x, y, Lettering::bold(size));
        x = canvas.text(&entry.level_name(), x + 0.7 * size, y, soft) + 0.25 * size;
        let (step, radius) = (0.72 * soft.size, 0.25 * soft.size);
        let has_room = x + step * Level::ALL.len() as f32 <= caption.right();
        for level in Level::ALL.into_iter().filter(|_| has_room) {
            let ink = if level <= entry.grade().level { Ink::BLACK } else { Ink::grey(200) };
            x += step;
            canvas.fill(ink, |path| path.push_circle(x - radius, y - 0.34 * soft.size, radius));
        }
        if let Some(page) = self.plan.page_of(Side::Answer, index) {
            let label = format!("Answer on page {}", page + 1);
            let width = canvas.measure(&label, soft);
            if x + size + width <= caption.right() {
                canvas.text(&label, caption.right(), y, soft.end());
                canvas.link(Area { x: caption.right() - width, width, ..caption }, page);
            }
        }
    }

    fn draw_answer_caption(&self, canvas: &mut Canvas, caption: Area, index: usize) {
        let y = caption.bottom() - 4.5;
        let page = self.plan.page_of(Side::Puzzle, index).expect("every puzzle has a page");
        canvas.text(&format!("Puzzle {}", index + 1), caption.x, y, Lettering::bold(7.5));
        canvas.text(
            &format!("page {}", page + 1),
            caption.right(),
            y,
            Lettering::regular(6.5).ink(Ink::SOFT).end(),
        );
        canvas.link(caption, page);
    }
}
