//! What goes on each page of a book, and so its contents and bookmarks.

use std::ops::Range;

use kakuro::Size;

use super::layout::{Margins, Needs, Spread, is_right_hand, share_out};
use super::{Book, PerPage};
use crate::render::Bookmark;
use crate::sheet::SheetSide;
use crate::{Entry, Paper, PrintError, Side};

/// So few puzzles are loose sheets, with no front matter and no gutter.
const FEW_PUZZLES: usize = 8;
/// With more changes of level than this, the puzzles are not in sections by level.
const MOST_SECTIONS: usize = 5;

pub enum Page {
    Title,
    Contents,
    Rules,
    Sheet(SheetSide),
    Grids(Side, Spread),
    Blank,
}

/// A line of the contents.
pub struct Section {
    pub name: String,
    /// The puzzles that it holds, if any.
    pub entries: Range<usize>,
    pub page: usize,
}

pub struct Plan {
    pub margins: Margins,
    pub pages: Vec<Page>,
    /// The page of each puzzle, and of each answer.
    pub places: [Vec<usize>; 2],
    pub sizes: Vec<Size>,
    pub is_bound: bool,
}

impl Plan {
    pub fn new(book: &Book, entries: &[Entry]) -> Result<Plan, PrintError> {
        let sizes: Vec<Size> = entries.iter().map(Entry::size).collect();
        Plan::on(book.paper, book, &sizes).map_err(|index| {
            let needed = Paper::ascending().find(|&paper| Plan::on(paper, book, &sizes).is_ok());
            let needed = needed.expect("the largest paper holds the largest grid");
            PrintError::PaperTooSmall { index, paper: book.paper, needed }
        })
    }

    fn on(paper: Paper, book: &Book, sizes: &[Size]) -> Result<Plan, usize> {
        let is_bound = sizes.len() > FEW_PUZZLES;
        // With no title page, the title heads each page.
        let loose = Margins::loose(paper, book.title.is_some() && !(is_bound && book.front_matter));
        if !is_bound {
            return Plan::within(loose, false, book, sizes);
        }
        // A wider gutter may take more pages, which may call for a wider gutter.
        let mut pages = 1;
        loop {
            let plan = Plan::within(loose.bound(pages), true, book, sizes)?;
            pages = pages.max(plan.pages.len());
            if plan.margins == loose.bound(pages) {
                return Ok(plan);
            }
        }
    }

    fn within(
        margins: Margins,
        is_bound: bool,
        book: &Book,
        sizes: &[Size],
    ) -> Result<Plan, usize> {
        let mut plan = Plan {
            margins,
            pages: Vec::new(),
            places: Default::default(),
            sizes: sizes.to_vec(),
            is_bound,
        };
        if is_bound && book.front_matter {
            plan.pages.extend([Page::Title, Page::Contents, Page::Rules]);
        }
        if book.helper_sheet {
            plan.pages.extend(SheetSide::BOTH.map(Page::Sheet));
        }
        let (most, needs) = match book.per_page {
            Some(PerPage(count)) => (count, Needs::LEGIBLE_PUZZLES),
            None if sizes.len() == 1 => (1, Needs::ROOMY_PUZZLES),
            None => (2, Needs::ROOMY_PUZZLES),
        };
        let counts: Vec<usize> =
            PerPage::COUNTS.into_iter().filter(|&count| count <= most).collect();
        plan.add(Side::Puzzle, share_out(sizes, margins.body(0), &counts, needs)?);
        if book.answers {
            let counts = [12, 9, 8, 6, 4, 3, 2, 1];
            plan.add(Side::Answer, share_out(sizes, margins.body(0), &counts, Needs::ANSWERS)?);
        }
        // A leaf has two sides.
        if is_bound && !is_right_hand(plan.pages.len()) {
            plan.pages.push(Page::Blank);
        }
        Ok(plan)
    }

    fn add(&mut self, side: Side, spreads: Vec<Spread>) {
        for spread in spreads {
            self.places[side as usize].resize(spread.entries.end, self.pages.len());
            self.pages.push(Page::Grids(side, spread));
        }
    }

    pub fn page_of(&self, side: Side, entry: usize) -> Option<usize> {
        self.places[side as usize].get(entry).copied()
    }

    pub fn sections(&self, entries: &[Entry]) -> Vec<Section> {
        let plain = |name: &str, page| Section { name: name.to_owned(), entries: 0..0, page };
        let front = self.pages.iter().enumerate().filter_map(|(index, page)| match page {
            Page::Rules => Some(plain("How to play", index)),
            Page::Sheet(side) => Some(plain(side.title(), index)),
            _ => None,
        });
        let mut sections: Vec<Section> = front.collect();

        let level = |entry: &Entry| entry.grade().level;
        let mut groups: Vec<&[Entry]> =
            entries.chunk_by(|one, next| level(one) == level(next)).collect();
        let is_by_level =
            groups.len() <= MOST_SECTIONS && groups.is_sorted_by_key(|group| level(&group[0]));
        if !is_by_level {
            groups = vec![entries];
        }
        let mut start = 0;
        for group in groups {
            let level = is_by_level.then(|| group[0].level_name());
            let name = level.map_or("Puzzles".to_owned(), |level| level + " puzzles");
            let page = self.places[Side::Puzzle as usize][start];
            sections.push(Section { name, entries: start..start + group.len(), page });
            start += group.len();
        }
        sections.extend(self.page_of(Side::Answer, 0).map(|page| plain("Answers", page)));
        sections
    }

    pub fn bookmarks(&self, entries: &[Entry]) -> Vec<Bookmark> {
        let of_entry = |index: usize| {
            let label = format!("Puzzle {} ({})", index + 1, entries[index].level_name());
            Bookmark {
                label,
                page: self.places[Side::Puzzle as usize][index],
                children: Vec::new(),
            }
        };
        let of_section = |Section { name, entries, page }| Bookmark {
            label: name,
            page,
            children: entries.map(of_entry).collect(),
        };
        self.sections(entries).into_iter().map(of_section).collect()
    }
}
