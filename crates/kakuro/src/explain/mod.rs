//! Solving as a person would: steps, hints and levels.

mod board;
mod grader;
mod ladder;
mod level;
mod techniques;
mod view;

pub use grader::Grader;
pub use ladder::Technique;
pub use level::{Grade, Level, Score};

use crate::solve::{Verdict, solve};
use crate::{Budget, Filling, Puzzle, Stopped};

/// Why a puzzle has no grade, walk-through or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unexplained {
    /// Its clues alone have no solution, or several.
    #[error("the clues do not have exactly one solution")]
    NotUnique,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The level and score of a puzzle's clues, whatever is written in it.
pub fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Grade, Unexplained> {
    let mut grader = Grader::new();
    // Single runs are quick on any puzzle, and prove it unique if they finish it.
    if let Some(grade) = grader.grade(puzzle, Level::Hard) {
        return Ok(grade);
    }
    solution(puzzle, budget)?;
    Ok(grader.grade_unique(puzzle, budget)?)
}

fn solution(puzzle: &Puzzle, budget: &Budget) -> Result<Filling, Unexplained> {
    match solve(&puzzle.erased(), budget) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(..) | Verdict::None => Err(Unexplained::NotUnique),
        Verdict::Unknown => Err(budget.check().err().unwrap_or(Stopped::TimedOut).into()),
    }
}
