//! A puzzle that is fit to print.

use kakuro::explain::{self, Grade, Unexplained};
use kakuro::solve::{self, Verdict};
use kakuro::{Budget, Draft, Filling, Puzzle, Size};

/// A puzzle with exactly one solution, and that solution and its level as the engine found them.
#[derive(Clone, Debug)]
pub struct Entry {
    puzzle: Draft,
    answer: Draft,
    grade: Option<Grade>,
}

/// Why a puzzle is not fit to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// Its clues and written digits contradict each other.
    #[error("it has no solution")]
    NoSolution,
    /// It has two or more.
    #[error("it has more than one solution")]
    SeveralSolutions,
    /// The budget ran out.
    #[error("it was not solved in time")]
    Stopped,
}

impl Entry {
    /// Solves and grades a puzzle.
    ///
    /// Digits written in it are printed as givens, unless they fill it: then they are its answer,
    /// and the clues alone must lead there.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Result<Entry, Unfit> {
        let mut solution = only_solution(&puzzle, budget)?;
        let mut puzzle = puzzle;
        if puzzle.entries().iter().all(Option::is_some) {
            puzzle = puzzle.erased();
            solution = only_solution(&puzzle, budget)?;
        }
        let grade = match explain::grade(&puzzle, budget) {
            Ok(grade) => Some(grade),
            Err(Unexplained::Stopped { .. }) => return Err(Unfit::Stopped),
            Err(_) => None,
        };
        Ok(Entry {
            answer: Draft::from(&puzzle.filled(&solution)),
            puzzle: Draft::from(&puzzle),
            grade,
        })
    }

    /// The grade of its clues alone. It has none if it needs its givens to be unique.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Its level as a heading, such as `Medium`.
    pub(crate) fn level_name(&self) -> Option<String> {
        let mut name = self.grade?.level.to_string();
        name[..1].make_ascii_uppercase();
        Some(name)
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

fn only_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Filling, Unfit> {
    match solve::solve(puzzle, budget) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(..) => Err(Unfit::SeveralSolutions),
        Verdict::None => Err(Unfit::NoSolution),
        Verdict::Unknown => Err(Unfit::Stopped),
    }
}
