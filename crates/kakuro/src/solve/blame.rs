//! Which runs a contradiction rests on.
//!
//! A run's filter depends on all its cells, and a cell's loss depends on the run that caused it.
//! Following that back from a contradiction shows which choices had no part in it, so that search
//! can jump over them. In a grid most choices lie far from any one contradiction.

use super::board::{Board, Change, Mark};
use crate::ids::{CellId, RunId};

/// A number of contradictions met.
pub(super) type Time = u64;

/// The blamed runs are those marked at or after a time, so that adding the blame of earlier
/// contradictions is only a matter of setting that time back.
pub(super) struct Blame {
    marked: Vec<Time>,
    now: Time,
    since: Time,
}

impl Blame {
    pub fn new(runs: usize) -> Blame {
        Blame { marked: vec![0; runs], now: 0, since: 1 }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// Starts afresh from a contradiction among these runs.
    pub fn start(&mut self, runs: impl IntoIterator<Item = RunId>) {
        self.now += 1;
        self.since = self.now;
        runs.into_iter().for_each(|run| self.marked[run] = self.now);
    }

    /// Adds the blame of every contradiction after `time`.
    pub fn widen(&mut self, time: Time) {
        self.since = self.since.min(time + 1);
    }

    pub fn blames(&self, run: RunId) -> bool {
        self.marked[run] >= self.since
    }

    /// Whether the contradiction depends on this cell's candidates.
    pub fn involves(&self, board: &Board, cell: CellId) -> bool {
        board.diagram().runs_through(cell).into_iter().any(|run| self.blames(run))
    }

    /// Follows the blame back through changes that filters made.
    pub fn trace(&mut self, board: &Board, changes: &[Change]) {
        for change in changes.iter().rev() {
            if self.involves(board, change.cell) {
                self.marked[board.cause(change)] = self.now;
            }
        }
    }
}

/// Runs whose clues, with those of the runs that cross them, have no solution.
pub(crate) struct Contradiction(pub Vec<RunId>);

impl Contradiction {
    /// These runs, which contradict each other on the board, and all that narrowed their cells.
    pub(super) fn traced(board: &Board, runs: impl IntoIterator<Item = RunId>) -> Contradiction {
        let mut blame = Blame::new(board.diagram().run_count());
        blame.start(runs);
        blame.trace(board, board.changes_since(Mark::default()));
        Contradiction(board.diagram().run_ids().filter(|&run| blame.blames(run)).collect())
    }
}
