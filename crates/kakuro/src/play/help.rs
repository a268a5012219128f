//! What the digits and marks written so far leave open for a cell.
//!
//! This looks no further than the cell's two runs and those that cross them, as a player would at
//! a glance.

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::combos::{Answer, Question};
use crate::{CellId, Digits, Direction, RunId};

/// What is open for one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CellHelp {
    /// Its across run and its down run.
    pub runs: [RunHelp; 2],
    /// The digits that both runs allow there, whatever the cell itself holds now.
    pub possible: Digits,
}

/// What is open for one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RunHelp {
    /// The way that it goes.
    pub direction: Direction,
    /// How many cells it has.
    pub cells: usize,
    /// What is left of its clue's combinations, if it has a clue.
    pub clue: Option<Answer>,
    /// The digits that all those have, and that the run does not hold yet.
    pub needs: Digits,
}

impl Game {
    /// The combinations of a cell's runs, given the digits and pencil marks around it.
    ///
    /// The cell's own marks are left out, since the player may be halfway through making them.
    pub fn cell_help(&self, cell: CellId) -> CellHelp {
        let known = |own: Digits| move |it: CellId| if it == cell { own } else { self.noted(it) };
        let runs = self.puzzle().diagram().runs_through(cell);
        let own = self.digit(cell).map_or(Digits::ALL, Digits::only);
        let [across, down] = runs.map(|run| {
            let supported = |it| self.supported(it, run, known(Digits::ALL));
            self.left_for(cell, run, supported).unwrap_or_default()
        });
        CellHelp { runs: runs.map(|run| self.run_help(run, known(own))), possible: across & down }
    }

    fn run_help(&self, id: RunId, known: impl Fn(CellId) -> Digits + Copy) -> RunHelp {
        let run = self.puzzle().diagram().run(id);
        let clue = self.puzzle().clues()[id].map(|sum| {
            let marks = run.cells().iter().map(|&cell| self.supported(cell, id, known)).collect();
            Question { marks, ..Question::new(sum.into(), run.len()) }.answer()
        });
        let held: Digits = run.cells().iter().filter_map(|&cell| self.digit(cell)).collect();
        let needs = clue.as_ref().map_or(Digits::NONE, |answer| answer.required - held);
        RunHelp { direction: run.direction(), cells: run.len(), clue, needs }
    }

    /// The candidates of a cell of `run`, narrowed by the run that crosses it there.
    fn supported(&self, cell: CellId, run: RunId, known: impl Fn(CellId) -> Digits) -> Digits {
        let diagram = self.puzzle().diagram();
        let crossing = diagram.run_through(cell, diagram.run(run).direction().crossing());
        // A mistake in the crossing run says nothing about this one.
        self.left_for(cell, crossing, &known).unwrap_or_else(|| known(cell))
    }

    /// The cell's digit, or its pencil marks, or any digit.
    fn noted(&self, cell: CellId) -> Digits {
        let marks = Some(self.progress()[cell].marks).filter(|marks| !marks.is_empty());
        self.digit(cell).map(Digits::only).or(marks).unwrap_or(Digits::ALL)
    }
}
