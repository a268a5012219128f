//! Finding one solution and then others, a window at a time.
//!
//! A window is a square of the grid. Its cells are searched while the digits known around it stay
//! pinned. If that fails because of a pin, or takes long, the window grows; once it holds its
//! whole region nothing is pinned, so the method is complete. The work on a large loose grid stays
//! in proportion to its area, and most second solutions are a small change to the first.

use std::ops::Range;

use super::balance::Balance;
use super::blame::Contradiction;
use super::board::Board;
use super::matching;
use super::regions::Splitter;
use super::search::{End, Search};
use crate::budget::{Budget, Stopped};
use crate::digits::Digits;
use crate::filling::Filling;
use crate::grid::{Position, Size};
use crate::ids::CellId;
use crate::puzzle::Puzzle;

/// The size of a window, and how many contradictions its search may meet.
#[derive(Clone, Copy)]
struct Effort {
    radius: u16,
    patience: u64,
}

impl Effort {
    /// Enough to see a swap of digits among a few cells.
    const GLANCE: Effort = Effort { radius: 2, patience: 20 };

    const WHOLE: Effort = Effort { radius: Size::MAX_SIDE as u16, patience: 50 };

    const FIRST: Effort = Effort { radius: 4, patience: 200 };

    fn more(self) -> Effort {
        Effort {
            radius: self.radius + 1 + self.radius / 8,
            patience: self.patience + self.patience / 2,
        }
    }
}

/// A region of up to this many cells is first tried whole, which is enough for most.
const SMALL_REGION: usize = 300;

pub(crate) struct Prover<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) search: Search<'a>,
    /// The open cells of each region, the smallest region first.
    pub(super) regions: Vec<Vec<CellId>>,
    /// By cell: its place in `regions`, if it was open at the start.
    region_of: Vec<Option<u32>>,
    /// By cell: its digit in the solution being built, or several while it has none.
    pub(super) known: Vec<Digits>,
    window: Vec<CellId>,
}

impl<'a> Prover<'a> {
    /// Finds a first solution for a propagated board.
    pub(super) fn new(
        board: Board<'a>,
        puzzle: &'a Puzzle,
        budget: &'a Budget,
        step_limit: u64,
    ) -> Result<Result<Prover<'a>, Contradiction>, Stopped> {
        let balance = match Balance::new(&board, puzzle.clues()) {
            Ok(balance) => balance,
            Err(area) => return Ok(Err(Contradiction::among(&board, area))),
        };
        let mut cells: Vec<CellId> = board.diagram().cells().collect();
        let mut ranges = Splitter::new(&board).split(&board, &mut cells);
        ranges.sort_by_key(ExactSizeIterator::len);
        let regions: Vec<Vec<CellId>> =
            ranges.into_iter().map(|range| cells[range].to_vec()).collect();
        let mut region_of = vec![None; cells.len()];
        for (number, region) in regions.iter().enumerate() {
            region.iter().for_each(|&cell| region_of[cell] = Some(number as u32));
        }
        let known = board.candidates().to_vec();
        let search = Search::new(board, balance, budget, step_limit);
        let mut prover = Prover { puzzle, search, regions, region_of, known, window: Vec::new() };
        Ok(prover.fill()?.map(|()| prover))
    }

    fn small_regions(&self) -> Range<usize> {
        0..self.regions.partition_point(|region| region.len() <= SMALL_REGION)
    }

    fn fill(&mut self) -> Result<Result<(), Contradiction>, Stopped> {
        for region in self.small_regions() {
            if self.try_filling(self.regions[region][0], Effort::WHOLE, false)? == End::Exhausted {
                return Ok(Err(self.contradiction()));
            }
        }
        let mut matched = false;
        for cell in self.regions.concat() {
            let mut effort = Effort::FIRST;
            while self.known[cell].has_several() {
                match self.try_filling(cell, effort, matched)? {
                    End::Found => {}
                    End::Exhausted => return Ok(Err(self.contradiction())),
                    // Few puzzles need this test, so it waits for the first sign of trouble.
                    End::GaveUp if !std::mem::replace(&mut matched, true) => {
                        if let Some(runs) = matching::shortage(&self.search.board) {
                            return Ok(Err(Contradiction::among(&self.search.board, runs)));
                        }
                    }
                    End::GaveUp => effort = effort.more(),
                }
            }
        }
        Ok(Ok(()))
    }

    /// Seeks digits for the window around a cell, and keeps them.
    fn try_filling(&mut self, cell: CellId, effort: Effort, persist: bool) -> Result<End, Stopped> {
        let end = self.try_window(cell, Digits::ALL, effort, persist)?;
        if end == End::Found {
            self.window.iter().for_each(|&it| self.known[it] = self.search.last_digit[it]);
        }
        Ok(end)
    }

    fn contradiction(&mut self) -> Contradiction {
        Contradiction::blamed(&self.search.board, &mut self.search.blame)
    }

    /// The first solution.
    pub fn solution(&self) -> Filling {
        Filling::settled(self.puzzle.shared_diagram(), &self.known)
    }

    /// A second solution, if there is one.
    pub fn other_solution(&mut self) -> Result<Option<Filling>, Stopped> {
        let mut found = false;
        for region in self.small_regions() {
            let mut end = End::Exhausted;
            while !found
                && end == End::Exhausted
                && let Some(cell) = self.search.most_constrained(&self.regions[region])
            {
                end = self.try_varying(cell, Effort::WHOLE, false)?;
                found = end == End::Found;
            }
        }
        // A cell that cannot vary may be hard to prove so, while another varies at a glance.
        for cell in self.regions.concat() {
            found = found || self.try_varying(cell, Effort::GLANCE, false)? == End::Found;
        }
        for region in 0..self.regions.len() {
            while !found && let Some(cell) = self.search.most_constrained(&self.regions[region]) {
                found = self.can_vary(cell)?;
            }
        }
        Ok(found.then(|| {
            let mut other = self.known.clone();
            self.window.iter().for_each(|&cell| other[cell] = self.search.last_digit[cell]);
            Filling::settled(self.puzzle.shared_diagram(), &other)
        }))
    }

    /// Sets `varies` for exactly the cells that differ among the solutions. If it is stopped, those
    /// set so far do differ.
    pub fn find_varying(&mut self, varies: &mut [bool]) -> Result<(), Stopped> {
        for thorough in [false, true] {
            for cell in self.regions.concat() {
                let found = !varies[cell]
                    && if thorough {
                        self.can_vary(cell)?
                    } else {
                        self.try_varying(cell, Effort::GLANCE, false)? == End::Found
                    };
                if found {
                    self.window
                        .iter()
                        .for_each(|&it| varies[it] |= self.known[it] != self.search.last_digit[it]);
                }
            }
        }
        Ok(())
    }

    fn can_vary(&mut self, cell: CellId) -> Result<bool, Stopped> {
        let mut effort = Effort::FIRST;
        loop {
            match self.try_varying(cell, effort, true)? {
                End::GaveUp => effort = effort.more(),
                end => return Ok(end == End::Found),
            }
        }
    }

    /// Seeks a solution that differs in this cell, and settles the cell if there is none.
    fn try_varying(&mut self, cell: CellId, effort: Effort, persist: bool) -> Result<End, Stopped> {
        if !self.search.board.candidates()[cell].has_several() {
            return Ok(End::Exhausted);
        }
        let end = self.try_window(cell, !self.known[cell], effort, persist)?;
        if end == End::Exhausted {
            let consistent = self.search.assume(cell, self.known[cell]);
            assert!(consistent, "the first solution has this digit");
        }
        Ok(end)
    }

    /// Searches the window around `centre`, which must take one of `digits`. It is `Exhausted` only
    /// if no pin is to blame. With `persist`, a window that holds its whole region never gives up.
    fn try_window(
        &mut self,
        centre: CellId,
        digits: Digits,
        effort: Effort,
        persist: bool,
    ) -> Result<End, Stopped> {
        self.search.step()?;
        let is_whole = self.frame(centre, effort.radius);
        let (diagram, search) = (self.search.board.diagram(), &mut self.search);
        let root = search.board.mark();
        for &cell in &self.window {
            search.last_digit[cell] =
                self.known[cell].single().map_or(search.last_digit[cell], Digits::only);
        }
        let at = diagram.position(centre);
        let outside = |cell: CellId| {
            let Position { row, column } = diagram.position(cell);
            row.abs_diff(at.row).max(column.abs_diff(at.column)) > effort.radius
        };
        let bordering = if is_whole { &[] } else { self.window.as_slice() };
        for run in bordering.iter().flat_map(|&cell| diagram.runs_through(cell)) {
            for cell in search.board.open_cells(run).filter(|&cell| outside(cell)) {
                search.board.restrict(cell, self.known[cell]);
            }
        }
        let pins = search.board.changes_since(root).len();
        search.board.restrict(centre, digits);
        let restricted = search.board.changes_since(root).len();
        let patience = if is_whole && persist { u64::MAX } else { effort.patience };
        let mut end = if search.settle(root) {
            search.run(&self.window, patience)
        } else {
            Ok(End::Exhausted)
        };
        if end == Ok(End::Exhausted) {
            let changes = search.board.changes_since(root);
            search.blame.trace(&search.board, &changes[restricted..]);
            if changes[..pins].iter().any(|pin| search.blame.involves(&search.board, pin.cell)) {
                end = Ok(End::GaveUp);
            }
        }
        search.board.undo(root);
        end
    }

    /// Puts the window around `centre`, and tells whether it holds the whole region.
    fn frame(&mut self, centre: CellId, radius: u16) -> bool {
        let diagram = self.search.board.diagram();
        let (at, size, number) = (diagram.position(centre), diagram.size(), self.region_of[centre]);
        let region = &self.regions[number.expect("an open cell has a region") as usize];
        if radius >= Effort::WHOLE.radius {
            self.window.clone_from(region);
            return true;
        }
        let around =
            |middle: u16, last: u16| middle.saturating_sub(radius)..=last.min(middle + radius);
        self.window.clear();
        for row in around(at.row, size.rows()) {
            let cells = around(at.column, size.columns())
                .filter_map(|column| diagram.cell_at(Position { row, column }));
            self.window.extend(cells.filter(|&cell| self.region_of[cell] == number));
        }
        self.window.len() == region.len()
    }
}
