//! The candidates of a whole grid, kept consistent run by run, with undo.
//!
//! Mispredicted branches cost more here than the filters do. So runs wait in one queue for each
//! filter, the cheapest first, and a cell is written back without asking whether it changed.

mod revise;

use std::hint::select_unpredictable as select;

use fearless_simd::{Level, Simd, dispatch};

use super::tally::{Share, Tally};
use crate::combos::{self, MAX_RUN};
use crate::diagram::{Crossing, Diagram, Run};
use crate::digits::Digits;
use crate::ids::{CellId, RunId};
use crate::{filter, vectors};

/// The queues: for runs with up to two open cells, with three, with four, and the rest.
const QUEUES: usize = 4;

/// The run whose filtering met a contradiction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conflict(pub RunId);

/// A cell's loss of candidates.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub cell: CellId,
    before: Digits,
    /// Which of the cell's runs took them: 0 across, 1 down.
    way: u8,
}

/// A moment to which [`Board::undo`] returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark(usize);

/// The lists of a [`Board`], which the next one reuses.
#[derive(Default)]
pub(crate) struct Memory {
    candidates: Vec<Digits>,
    tallies: Vec<Tally>,
    /// By run: bit `i` is set while it waits in queue `i`.
    flags: Vec<u8>,
    /// Ring buffers, interleaved.
    waiting: Vec<[RunId; QUEUES]>,
    trail: Vec<Change>,
}

pub(crate) struct Board<'a> {
    diagram: &'a Diagram,
    level: Level,
    runs: &'a [Run],
    crossings: &'a [Crossing],
    candidates: &'a mut [Digits],
    tallies: &'a mut [Tally],
    flags: &'a mut [u8],
    waiting: &'a mut [[RunId; QUEUES]],
    heads: [usize; QUEUES],
    tails: [usize; QUEUES],
    trail: &'a mut [Change],
    changes: usize,
    /// Whether a cell lost every candidate, or a run got a digit twice, since the last undo.
    broken: bool,
}

fn first<T: Clone + Default>(list: &mut Vec<T>, len: usize) -> &mut [T] {
    if list.len() < len {
        list.resize(len, T::default());
    }
    &mut list[..len]
}

impl<'a> Board<'a> {
    /// A board on which each cell has those of its `start` digits that both its clues allow.
    /// Every run waits for [`Board::propagate`].
    #[inline(always)]
    pub fn new(
        memory: &'a mut Memory,
        diagram: &'a Diagram,
        clues: &[Option<u8>],
        start: impl Iterator<Item = Digits>,
    ) -> Board<'a> {
        let (cells, runs) = (diagram.cell_count(), diagram.run_count());
        let mut board = Board {
            diagram,
            level: vectors::level(),
            runs: diagram.runs(),
            crossings: diagram.crossings(),
            candidates: first(&mut memory.candidates, cells),
            tallies: first(&mut memory.tallies, runs),
            flags: first(&mut memory.flags, runs),
            waiting: first(&mut memory.waiting, (runs + 1).next_power_of_two()),
            heads: [0; QUEUES],
            tails: [0; QUEUES],
            // A cell changes eight times at most, and the slot past the end is written too.
            trail: first(&mut memory.trail, 8 * cells + 1),
            changes: 0,
            broken: false,
        };
        dispatch!(board.level, _simd => board.start(clues, start));
        board
    }

    #[inline(always)]
    fn start(&mut self, clues: &[Option<u8>], start: impl Iterator<Item = Digits>) {
        // The trail is not in use yet, and has room for the digits that each clue allows.
        for (id, (run, &clue)) in self.runs.iter().zip(clues).enumerate() {
            self.tallies[id] = Tally::new(clue, run.len());
            self.trail[id].before =
                clue.map_or(Digits::ALL, |sum| combos::possible(sum, run.len()));
        }
        let mut broken = false;
        for ((cell, crossing), start) in self.candidates.iter_mut().zip(self.crossings).zip(start) {
            let Crossing { runs: [across, down], slots } = *crossing;
            *cell = start & self.trail[across].before & self.trail[down].before;
            let share = Share::of(*cell);
            broken |= cell.is_empty()
                | self.tallies[across].settle(share, slots[0])
                | self.tallies[down].settle(share, slots[1]);
        }
        self.broken = broken;
        self.flags.fill(0);
        for run in 0..self.runs.len() {
            self.enqueue(RunId::new(run), true);
        }
    }

    pub fn diagram(&self) -> &'a Diagram {
        self.diagram
    }

    /// By cell.
    #[inline]
    pub fn candidates(&self) -> &[Digits] {
        self.candidates
    }

    #[inline]
    pub(super) fn tally(&self, run: RunId) -> Tally {
        self.tallies[run]
    }

    /// The cells of a run that have several candidates.
    #[inline]
    pub fn open_cells(&self, run: RunId) -> impl Iterator<Item = CellId> + use<'a> {
        let (cells, mut slots) = (&self.runs[run], self.tallies[run].open_slots());
        std::iter::from_fn(move || {
            let cell = (slots != 0).then(|| cells.cell(slots.trailing_zeros() as usize));
            slots &= slots.wrapping_sub(1);
            cell
        })
    }

    pub fn mark(&self) -> Mark {
        Mark(self.changes)
    }

    /// The changes since `mark`, oldest first.
    pub fn changes_since(&self, mark: Mark) -> &[Change] {
        &self.trail[mark.0..self.changes]
    }

    /// The run whose filtering made a change. It means nothing for one by [`Board::restrict`].
    pub fn cause(&self, change: &Change) -> RunId {
        self.crossings[change.cell].runs[usize::from(change.way)]
    }

    /// The runs that contradict each other: the filtered one, and any that it gave a digit twice.
    pub fn culprits(&self, Conflict(run): Conflict) -> impl Iterator<Item = RunId> {
        let way = self.runs[run].direction().crossing() as usize;
        let crossing =
            self.runs[run].cells().iter().map(move |&cell| self.crossings[cell].runs[way]);
        let repeats = |&other: &RunId| self.tallies[other].repeats(self.runs[other].len());
        std::iter::once(run).chain(crossing.filter(repeats))
    }

    /// Returns to a moment at which the board was propagated.
    pub fn undo(&mut self, mark: Mark) {
        for &Change { cell, before, .. } in self.trail[mark.0..self.changes].iter().rev() {
            let Crossing { runs, slots } = self.crossings[cell];
            let share = Share::of(std::mem::replace(&mut self.candidates[cell], before));
            self.tallies[runs[0]].unsettle(share, slots[0]);
            self.tallies[runs[1]].unsettle(share, slots[1]);
        }
        self.changes = mark.0;
        self.broken = false;
        for queue in 0..QUEUES {
            while self.dequeue(queue).is_some() {}
        }
    }

    /// Keeps only these of a cell's candidates, at least one. [`Board::propagate`] draws the
    /// consequences.
    #[inline]
    pub fn restrict(&mut self, cell: CellId, digits: Digits) {
        let left = self.candidates[cell] & digits;
        let changed = left != self.candidates[cell];
        self.write(cell, left, 0);
        self.enqueue(self.crossings[cell].runs[0], changed);
    }

    /// Filters runs until none can lose a candidate.
    #[inline]
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        dispatch!(self.level, simd => self.propagate_with(simd))
    }

    #[inline(always)]
    fn propagate_with<S: Simd>(&mut self, simd: S) -> Result<(), Conflict> {
        let mut last = None;
        while !self.broken {
            if let Some(run) = self.dequeue(0) {
                last = Some(run);
                self.filter_pair(run);
            } else if let Some(run) = self.dequeue(1) {
                last = Some(run);
                self.filter_triple(simd, run);
            } else if let Some(run) = self.dequeue(2).or_else(|| self.dequeue(3)) {
                last = Some(run);
                self.filter_wide(simd, run);
            } else {
                return Ok(());
            }
        }
        Err(Conflict(last.unwrap_or_else(|| self.spoilt_run())))
    }

    /// The run at fault when the board was broken before any filter ran.
    #[cold]
    fn spoilt_run(&self) -> RunId {
        let repeats = |&run: &RunId| self.tallies[run].repeats(self.runs[run].len());
        let restricted = self.changes_since(Mark::default()).iter().rev().map(|change| change.cell);
        let emptied = self.diagram.cells().filter(|&cell| self.candidates[cell].is_empty());
        restricted
            .flat_map(|cell| self.crossings[cell].runs)
            .find(repeats)
            .or_else(|| self.diagram.run_ids().find(repeats))
            .or_else(|| emptied.map(|cell| self.crossings[cell].runs[0]).next())
            .expect("a restriction leaves its cell a candidate")
    }

    #[inline(always)]
    fn enqueue(&mut self, run: RunId, wanted: bool) {
        let queue = self.tallies[run].width().clamp(2, QUEUES + 1) - 2;
        let flags = &mut self.flags[run];
        let joins = u8::from(wanted) & !(*flags >> queue);
        *flags |= joins << queue;
        let place = self.tails[queue] & (self.waiting.len() - 1);
        self.waiting[place][queue] = run;
        self.tails[queue] += usize::from(joins);
    }

    #[inline(always)]
    fn dequeue(&mut self, queue: usize) -> Option<RunId> {
        if self.heads[queue] == self.tails[queue] {
            return None;
        }
        let run = self.waiting[self.heads[queue] & (self.waiting.len() - 1)][queue];
        self.heads[queue] += 1;
        self.flags[run] &= !(1 << queue);
        Some(run)
    }

    /// Gives a cell a subset of its candidates, on behalf of its run in the direction `way`.
    #[inline(always)]
    fn write(&mut self, cell: CellId, left: Digits, way: usize) {
        let before = self.candidates[cell];
        self.broken |= left.is_empty();
        let changed = (left != before) & !left.is_empty();
        self.candidates[cell] = select(changed, left, before);
        self.trail[self.changes] = Change { cell, before, way: way as u8 };
        self.changes += usize::from(changed);
        let share = Share::of(select(changed, left, Digits::NONE));
        let Crossing { runs, slots } = &self.crossings[cell];
        self.broken |= self.tallies[runs[0]].settle(share, slots[0])
            | self.tallies[runs[1]].settle(share, slots[1]);
        self.enqueue(runs[(way ^ 1) & 1], changed);
    }

    /// Filters a clued run with two open cells, or one, or none.
    #[inline(always)]
    fn filter_pair(&mut self, id: RunId) {
        let (run, tally) = (&self.runs[id], self.tallies[id]);
        let (slots, sum) = (tally.open_slots(), tally.lacking());
        if slots == 0 {
            self.broken |= sum != 0;
            return;
        }
        let cells = [run.cell(slots.trailing_zeros() as usize), run.cell(slots.ilog2() as usize)];
        let first = self.candidates[cells[0]] & tally.free();
        let second = self.candidates[cells[1]] & tally.free();
        let alone = [first & combos::possible(sum, 1); 2];
        let left = select(cells[0] == cells[1], alone, filter::narrow_pair(sum, first, second));
        self.write(cells[0], left[0], run.direction() as usize);
        self.write(cells[1], left[1], run.direction() as usize);
    }

    #[inline(always)]
    fn filter_triple<S: Simd>(&mut self, simd: S, id: RunId) {
        let (run, tally) = (&self.runs[id], self.tallies[id]);
        // A run that has narrowed while it waited has joined a faster queue too.
        if tally.width() != 3 {
            return;
        }
        let (mut cells, mut left) = ([CellId::default(); 3], [Digits::NONE; 3]);
        let mut slots = tally.open_slots();
        for place in 0..3 {
            cells[place] = run.cell(slots.trailing_zeros() as usize);
            left[place] = self.candidates[cells[place]] & tally.free();
            slots &= slots - 1;
        }
        left = filter::narrow_triple(simd, tally.lacking(), left);
        for place in 0..3 {
            self.write(cells[place], left[place], run.direction() as usize);
        }
    }

    #[inline(always)]
    fn filter_wide<S: Simd>(&mut self, simd: S, id: RunId) {
        let tally = self.tallies[id];
        if tally.width() <= 3 {
            return;
        }
        let mut cells = [CellId::default(); MAX_RUN];
        let mut left = [Digits::NONE; MAX_RUN];
        let mut count = 0;
        for cell in self.open_cells(id) {
            (cells[count], left[count]) = (cell, self.candidates[cell] & tally.free());
            count += 1;
        }
        if !filter::narrow(simd, tally.sum(), &mut left[..count]) {
            self.broken = true;
            return;
        }
        let way = self.runs[id].direction() as usize;
        for (&cell, &left) in cells.iter().zip(&left[..count]) {
            self.write(cell, left, way);
        }
    }
}
