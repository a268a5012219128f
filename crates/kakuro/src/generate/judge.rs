//! The solver's and the grader's word on a filling.

use super::moves::Mover;
use crate::explain::{Grade, Grader, Level};
use crate::solve::{Solver, Verdict};
use crate::{Budget, Filling, Puzzle, Stopped};

/// A puzzle with exactly one solution.
pub(super) struct Proved {
    pub puzzle: Puzzle,
    pub solution: Filling,
    /// None if no level is wanted, or if it is beyond expert.
    pub grade: Option<Grade>,
}

impl Proved {
    /// Its level, if one is wanted.
    pub fn level(&self) -> Level {
        self.grade.map_or(Level::Extreme, |grade| grade.level)
    }
}

pub(super) struct Judge<'a> {
    budget: &'a Budget,
    solver: Solver,
    grader: Option<Grader>,
    /// The last puzzle rejected, whose diagram the next one mostly shares.
    puzzle: Option<Puzzle>,
}

impl<'a> Judge<'a> {
    pub fn new(grades: bool, budget: &'a Budget) -> Judge<'a> {
        Judge { budget, solver: Solver::new(), grader: grades.then(Grader::new), puzzle: None }
    }

    /// The puzzle that the filling's sums make, if it has no other solution.
    pub fn prove(&mut self, mover: &Mover) -> Result<Option<Proved>, Stopped> {
        self.budget.check()?;
        let diagram = mover.diagram();
        let last = self.puzzle.take().filter(|last| last.diagram() == diagram);
        let mut puzzle = last.unwrap_or_else(|| mover.start().clone());
        for run in diagram.run_ids() {
            puzzle.set_clue(run, Some(mover.sum(run).into())).expect("the run has this sum");
        }
        let Verdict::Unique(solution) = self.solver.solve(&puzzle, self.budget) else {
            self.puzzle = Some(puzzle);
            return self.budget.check().map(|()| None);
        };
        let grade = self.grader.as_mut().and_then(|grader| grader.grade(&puzzle, Level::Expert));
        Ok(Some(Proved { puzzle, solution, grade }))
    }
}
