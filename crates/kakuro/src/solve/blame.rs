//! Which runs a contradiction rests on.
//!
//! A run's filter depends on all its cells, and a cell's loss depends on the run that caused it.
//! Following that back from a contradiction shows which choices had no part in it, so that search
//! can jump over them. In a grid most choices lie far from any one contradiction.

use super::board::{Board, Change, Mark};
use crate::grid::Position;
use crate::ids::{CellId, RunId};
use crate::puzzle::Puzzle;

/// A number of contradictions met.
pub(super) type Time = u64;

/// The blamed runs are those marked at or after a time, so that adding the blame of earlier
/// contradictions is only a matter of setting that time back.
pub(super) struct Blame {
    marked: Vec<Time>,
    now: Time,
    since: Time,
    /// The run in which the latest contradiction showed.
    pub focus: RunId,
}

impl Blame {
    pub fn new(runs: usize) -> Blame {
        Blame { marked: vec![0; runs], now: 0, since: 1, focus: RunId::default() }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// Starts afresh from a contradiction among these runs, which showed in the first.
    pub fn start(&mut self, runs: impl IntoIterator<Item = RunId>) {
        self.now += 1;
        self.since = self.now;
        let mut runs = runs.into_iter().peekable();
        self.focus = *runs.peek().expect("a contradiction has a run");
        runs.for_each(|run| self.marked[run] = self.now);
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

/// Why a puzzle has no solution.
pub(crate) struct Contradiction {
    /// The runs that it rests on.
    runs: Vec<RunId>,
    /// The one in which it showed.
    focus: RunId,
}

impl Contradiction {
    /// The runs blamed on this board, and all that narrowed their cells.
    pub(super) fn blamed(board: &Board, blame: &mut Blame) -> Contradiction {
        blame.trace(board, board.changes_since(Mark::default()));
        let runs = board.diagram().run_ids().filter(|&run| blame.blames(run)).collect();
        Contradiction { runs, focus: blame.focus }
    }

    /// As [`Contradiction::blamed`], for runs that contradict each other on the board.
    pub(super) fn among(board: &Board, runs: impl IntoIterator<Item = RunId>) -> Contradiction {
        let mut blame = Blame::new(board.diagram().run_count());
        blame.start(runs);
        Contradiction::blamed(board, &mut blame)
    }

    /// Runs whose clues have no solution together, those nearest the contradiction first.
    pub fn clues(&self, puzzle: &Puzzle) -> Vec<RunId> {
        let diagram = puzzle.diagram();
        // A cell starts with the digits that both its clues allow, so crossing runs count too.
        let cells = self.runs.iter().flat_map(|&run| diagram.run(run).cells());
        let mut runs: Vec<RunId> = cells.flat_map(|&cell| diagram.runs_through(cell)).collect();
        let middle =
            |run: RunId| diagram.position(diagram.run(run).cell(diagram.run(run).len() / 2));
        let focus = middle(self.focus);
        let distance = |at: Position| at.row.abs_diff(focus.row) + at.column.abs_diff(focus.column);
        runs.retain(|&run| puzzle.clues()[run].is_some());
        runs.sort_by_cached_key(|&run| (distance(middle(run)), run));
        runs.dedup();
        runs
    }
}
