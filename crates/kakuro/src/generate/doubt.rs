//! What filtering single runs leaves open of a filling, kept up as the filling changes.
//!
//! After a move only its surroundings are worked out again, while the cells further off keep
//! their candidates. Those may rest on a clue that has just changed, so the doubt errs on the
//! hopeful side until [`Doubt::recompute`] works out the whole grid.

use super::dice::Dice;
use super::moves::{LOG, Mover};
use crate::solve::board::{Board, Mark, Memory};
use crate::{CellId, Diagram, Digit, Digits, RunId};

/// A move reopens the cells of its own runs, and of the runs that cross those.
const REACH: usize = 2;

pub(super) struct Doubt<'a> {
    diagram: &'a Diagram,
    board: Board<'a>,
    /// By run: whether it is filtered exactly, or only by sight. None if all are filtered exactly.
    studied: Option<Vec<bool>>,
    /// The candidates without the move on trial.
    kept: Vec<Digits>,
    /// The cells and runs that the move on trial has reached.
    cells: Marked,
    runs: Marked,
    /// Every cell with several candidates, among some that have since been settled.
    open: Marked,
}

/// A list of numbers without repeats, which grows without a branch.
struct Marked {
    items: Vec<u32>,
    len: usize,
    is_listed: Vec<bool>,
}

impl Marked {
    fn new(limit: usize) -> Marked {
        Marked { items: vec![0; limit + 1], len: 0, is_listed: vec![false; limit] }
    }

    #[inline(always)]
    fn add_if(&mut self, item: usize, wanted: bool) {
        self.items[self.len] = item as u32;
        self.len += usize::from(wanted & !self.is_listed[item]);
        self.is_listed[item] |= wanted;
    }

    #[inline(always)]
    fn from(&self, start: usize) -> impl Iterator<Item = usize> {
        self.items[start..self.len].iter().map(|&item| item as usize)
    }

    #[inline(always)]
    fn remove_at(&mut self, place: usize) {
        self.len -= 1;
        self.is_listed[self.items[place] as usize] = false;
        self.items[place] = self.items[self.len];
    }

    #[inline(always)]
    fn clear(&mut self) {
        for &item in &self.items[..std::mem::take(&mut self.len)] {
            self.is_listed[item as usize] = false;
        }
    }
}

impl<'a> Doubt<'a> {
    pub fn new(memory: &'a mut Memory, mover: &Mover<'a>, studied: Option<Vec<bool>>) -> Doubt<'a> {
        let diagram = mover.diagram();
        let clues: Vec<_> = diagram.run_ids().map(|run| Some(mover.sum(run))).collect();
        let mut doubt = Doubt {
            diagram,
            board: Board::new(memory, diagram, &clues, mover.shown().iter().copied()),
            studied,
            kept: vec![Digits::ALL; diagram.cell_count()],
            cells: Marked::new(diagram.cell_count()),
            runs: Marked::new(diagram.run_count()),
            open: Marked::new(diagram.cell_count()),
        };
        doubt.take_stock();
        doubt
    }

    /// Works out the whole grid, after which the doubt is exact.
    #[inline(always)]
    pub fn recompute(&mut self, mover: &Mover) {
        for cell in self.diagram.cells() {
            self.board.overwrite(cell, mover.crossing_digits(cell));
        }
        for run in self.diagram.run_ids() {
            self.board.wake(run);
        }
        self.take_stock();
    }

    /// Goes back to an earlier filling.
    pub fn restore(&mut self, mover: &mut Mover, digits: &[Digit]) {
        mover.restore(digits, |cell, by| {
            self.diagram
                .runs_through(cell)
                .into_iter()
                .for_each(|run| self.board.shift_clue(run, by));
        });
        self.recompute(mover);
    }

    #[inline(always)]
    fn take_stock(&mut self) {
        self.propagate();
        self.board.forget();
        self.kept.copy_from_slice(self.board.candidates());
        for (cell, candidates) in self.kept.iter().enumerate() {
            self.open.add_if(cell, candidates.has_several());
        }
    }

    #[inline(always)]
    fn propagate(&mut self) {
        match &self.studied {
            Some(studied) => self.board.propagate_by_sight(|run| studied[run]),
            None => self.board.propagate().expect("the filling is a solution"),
        }
    }

    /// Lets the runs through a cell be filtered exactly from now on.
    pub fn study(&mut self, cell: CellId) {
        for run in self.diagram.runs_through(cell) {
            self.studied.iter_mut().for_each(|studied| studied[run] = true);
        }
    }

    pub fn is_open(&self, cell: CellId) -> bool {
        self.kept[cell].has_several()
    }

    /// The cells with several candidates.
    pub fn open_cells(&self) -> impl Iterator<Item = CellId> {
        self.diagram.cells().filter(|&cell| self.is_open(cell))
    }

    /// A cell with several candidates, at random.
    #[inline(always)]
    pub fn pick_open(&mut self, dice: &mut Dice) -> Option<CellId> {
        while self.open.len > 0 {
            let place = dice.below(self.open.len);
            let cell = CellId::new(self.open.items[place] as usize);
            if self.is_open(cell) {
                return Some(cell);
            }
            self.open.remove_at(place);
        }
        None
    }

    /// Puts the last move on trial: works out afresh the cells within [`REACH`] runs of it, and all
    /// that follows from them. Returns how much the doubt has grown, which is the sum over the
    /// cells of their `weight` times the logarithm of their candidates.
    #[inline(always)]
    pub fn try_move(&mut self, mover: &Mover, weight: impl Fn(CellId) -> i32) -> i32 {
        let diagram = self.diagram;
        for (cell, by) in mover.shifts() {
            for run in diagram.runs_through(cell) {
                self.board.shift_clue(run, by);
                self.runs.add_if(run.index(), true);
            }
        }
        let mut expanded = 0;
        for _ in 0..REACH {
            let reopened = self.cells.len;
            for run in self.runs.from(expanded) {
                for cell in diagram.run(RunId::new(run)).cells() {
                    self.cells.add_if(cell.index(), true);
                }
            }
            expanded = self.runs.len;
            for cell in self.cells.from(reopened).map(CellId::new) {
                self.board.overwrite(cell, mover.crossing_digits(cell));
                for run in diagram.runs_through(cell) {
                    self.runs.add_if(run.index(), true);
                }
            }
        }
        for run in self.runs.from(0) {
            self.board.wake(RunId::new(run));
        }
        self.runs.clear();
        self.propagate();
        for change in self.board.changes_since(Mark::default()) {
            self.cells.add_if(change.cell.index(), true);
        }
        self.board.forget();
        let doubt = |candidates: Digits| LOG[candidates.len()];
        let growth =
            |cell| weight(cell) * (doubt(self.board.candidates()[cell]) - doubt(self.kept[cell]));
        self.cells.from(0).map(CellId::new).map(growth).fold(0, i32::saturating_add)
    }

    /// How many cells the move on trial has reached: a measure of the work that it took.
    pub fn reached(&self) -> usize {
        self.cells.len
    }

    /// Ends the trial with the move made.
    #[inline(always)]
    pub fn accept(&mut self) {
        for cell in self.cells.from(0) {
            self.kept[cell] = self.board.candidates()[cell];
            self.open.add_if(cell, self.kept[cell].has_several());
        }
        self.cells.clear();
    }

    /// Ends the trial and takes the move back.
    #[inline(always)]
    pub fn reject(&mut self, mover: &mut Mover) {
        for cell in self.cells.from(0) {
            self.board.overwrite(CellId::new(cell), self.kept[cell]);
        }
        self.cells.clear();
        for (cell, by) in mover.shifts() {
            for run in self.diagram.runs_through(cell) {
                self.board.shift_clue(run, -by);
            }
        }
        mover.take_back();
    }
}
