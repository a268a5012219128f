//! A player's moves, and the upkeep of pencil marks that goes with them.
//!
//! A mark that the player takes away stays away. One that the game takes away is only hidden, so
//! that a wrong digit leaves no trace once it is erased.

use super::game::{Game, Note};
use crate::combos::{self, narrow_run};
use crate::{CellId, Digit, Digits, RunId};

impl Game {
    /// Enters a digit, or empties the cell, and brings the marks in its two runs up to date.
    pub fn write(&mut self, cell: CellId, digit: Option<Digit>) {
        if self.puzzle().givens()[cell].is_some() {
            return;
        }
        self.set_note(cell, Note { digit, ..Note::default() });
        let diagram = self.puzzle().diagram();
        let runs = diagram.runs_through(cell).map(|run| *diagram.run(run));
        for &other in runs.iter().flat_map(|run| run.cells()).filter(|&&other| other != cell) {
            let Note { digit: None, marks, hidden } = self.progress()[other] else { continue };
            let shown =
                (marks | (hidden & self.allowed(other))) - digit.into_iter().collect::<Digits>();
            self.set_note(
                other,
                Note { digit: None, marks: shown, hidden: (marks | hidden) - shown },
            );
        }
    }

    /// Makes a pencil mark, or takes it away. A cell that has a digit stays as it is.
    pub fn toggle_mark(&mut self, cell: CellId, digit: Digit) {
        let Note { digit: None, marks, hidden } = self.progress()[cell] else { return };
        let marks = if marks.contains(digit) { marks - digit } else { marks | digit };
        // With its last mark gone a cell is blank again, and has nothing to bring back.
        let hidden = if marks.is_empty() { Digits::NONE } else { hidden - digit };
        self.set_note(cell, Note { digit: None, marks, hidden });
    }

    /// Replaces the pencil marks of a cell. A cell that has a digit stays as it is.
    pub fn set_marks(&mut self, cell: CellId, marks: Digits) {
        if self.digit(cell).is_none() {
            self.set_note(cell, Note { marks, ..Note::default() });
        }
    }

    /// Marks each empty cell with the digits that both its runs allow.
    ///
    /// Digits that the player has left out of a cell's marks stay out. If that would leave it
    /// none, its marks stay as they are.
    pub fn fill_marks(&mut self) {
        for cell in self.puzzle().diagram().cells() {
            let Note { digit: None, marks, hidden } = self.progress()[cell] else { continue };
            let allowed = self.allowed(cell);
            let wanted = if (marks | hidden).is_empty() { Digits::ALL } else { marks | hidden };
            if !wanted.intersects(allowed) {
                continue;
            }
            self.set_note(
                cell,
                Note { digit: None, marks: wanted & allowed, hidden: wanted - allowed },
            );
        }
    }

    /// The digits that an empty cell's runs allow, given the digits that stand in them.
    fn allowed(&self, cell: CellId) -> Digits {
        let diagram = self.puzzle().diagram();
        let standing = |cell| self.digit(cell).map_or(Digits::ALL, Digits::only);
        let runs = diagram.runs_through(cell);
        let [across, down] = runs.map(|run| self.left_for(cell, run, standing).unwrap_or_default());
        if across.intersects(down) {
            return across & down;
        }
        // Some digit nearby is wrong, and a blank cell would not tell the player which.
        let [across, down] = runs.map(|id| {
            let run = diagram.run(id);
            let taken: Digits = run.cells().iter().filter_map(|&it| self.digit(it)).collect();
            self.puzzle().clues()[id].map_or(Digits::ALL, |sum| combos::possible(sum, run.len()))
                - taken
        });
        across & down
    }

    /// The digits that a run leaves for one of its cells, when each cell has the candidates that
    /// `known` gives. `None` if the run cannot be finished.
    pub(super) fn left_for(
        &self,
        cell: CellId,
        run: RunId,
        known: impl Fn(CellId) -> Digits,
    ) -> Option<Digits> {
        let cells = self.puzzle().diagram().run(run).cells();
        let mut candidates: Vec<Digits> = cells.iter().map(|&it| known(it)).collect();
        let fits = narrow_run(self.puzzle().clues()[run], &mut candidates);
        fits.then(|| candidates[cells.partition_point(|&it| it < cell)])
    }
}
