//! A puzzle that is fit to print.

use kakuro::explain::{self, Grade};
use kakuro::solve::{self, Verdict};
use kakuro::{Budget, Draft, Filling, Puzzle, Size, Stopped};

/// A puzzle with exactly one solution, and that solution and its level as the engine found them.
#[derive(Clone, Debug)]
pub struct Entry {
    puzzle: Draft,
    answer: Draft,
    grade: Grade,
}

/// Why a puzzle is not fit to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError {
    /// Its clues and givens contradict each other.
    #[error("it has no solution")]
    NoSolution,
    /// It has two or more.
    #[error("it has more than one solution")]
    SeveralSolutions,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Entry {
    /// Solves and grades a puzzle.
    ///
    /// Its givens are printed, unless they fill it: then they are its answer, and the clues alone
    /// must lead there.
    pub fn new(mut puzzle: Puzzle, budget: &Budget) -> Result<Entry, EntryError> {
        let mut solution = only_solution(&puzzle, budget)?;
        if !puzzle.givens().contains(&None) {
            puzzle = puzzle.without_givens();
            solution = only_solution(&puzzle, budget)?;
        }
        let grade = explain::grade(&puzzle, budget).map_err(|_| stopped(budget))?;
        Ok(Entry { answer: puzzle.filled(&solution), puzzle: Draft::from(&puzzle), grade })
    }

    /// Its grade, which counts its givens.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Its level as a heading, such as `Medium`.
    pub(crate) fn level_name(&self) -> String {
        let mut name = self.grade.level.to_string();
        name[..1].make_ascii_uppercase();
        name
    }

    pub(crate) fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub(crate) fn puzzle(&self) -> &Draft {
        &self.puzzle
    }

    pub(crate) fn answer(&self) -> &Draft {
        &self.answer
    }
}

fn only_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Filling, EntryError> {
    match solve::solve(puzzle, budget) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(..) => Err(EntryError::SeveralSolutions),
        Verdict::None => Err(EntryError::NoSolution),
        Verdict::Unknown => Err(stopped(budget)),
    }
}

fn stopped(budget: &Budget) -> EntryError {
    budget.check().err().unwrap_or(Stopped::TimedOut).into()
}
