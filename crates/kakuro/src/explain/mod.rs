//! Solving as a person would: steps, hints and levels.
//!
//! One table orders and prices the [`Technique`]s. A [`Grader`] uses them all over the grid at once
//! and adds up the work. [`explain`] and [`hint`] use them to look ahead to the next digit, trace
//! that digit back to the deductions that it needs, and word only those, as [`Step`]s.
//!
//! ```
//! use kakuro::{Budget, explain, format};
//!
//! let puzzle = format::read_one("# 16\\ 10\\\n\\17 . .\n\\9 . .")?.puzzle()?;
//! let steps = explain::explain(&puzzle, &Budget::unlimited())?.steps;
//! assert_eq!(
//!     steps[0].text,
//!     "The 17 across in two cells is 8+9, and the 16 down in two cells is 7+9, so r1c1 is 9."
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argue;
mod course;
mod deduction;
mod english;
mod grader;
mod hint;
mod ladder;
mod level;
pub(crate) mod practice;
mod proof;
mod removal;
mod search;
mod step;
mod technique;
mod techniques;
mod view;
mod walk;
mod worksheet;

use serde::{Deserialize, Serialize};

pub(crate) use course::Course;
pub use grader::Grader;
pub use hint::Hint;
pub use level::{Grade, Level, Score, ScoreError};
pub use step::{CellDigit, ChainLine, Marks, RunName, Step};
pub use technique::Technique;

use self::walk::Walkthrough;
use crate::play::Game;
use crate::solve::{Verdict, solve};
use crate::{Budget, Filling, Position, Puzzle, Stopped};

/// Why a puzzle has no grade, walk-through or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// It has no solution, or several.
    #[error("the puzzle does not have exactly one solution")]
    NotUnique,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The level and score of a puzzle. Its givens count, and make it easier.
pub fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Grade, ExplainError> {
    let mut grader = Grader::new();
    // Single runs are quick on any puzzle, and prove it unique if they finish it.
    if let Some(grade) = grader.grade(puzzle, Level::Hard) {
        return Ok(grade);
    }
    solution(puzzle, budget)?;
    Ok(full_grade(&mut grader, puzzle, budget)?)
}

/// A walk-through, with the grade of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// The grade of the puzzle, whatever the player has written.
    #[serde(flatten)]
    pub grade: Grade,
    /// Any wrong entries, and then every deduction up to the last digit.
    pub steps: Vec<Step>,
}

/// Walks through a [`Puzzle`], or a [`Game`] from the player's entries on. The budget hears how
/// many cells are done.
pub fn explain(game: impl Into<Game>, budget: &Budget) -> Result<Explanation, ExplainError> {
    let game = game.into();
    let puzzle = game.puzzle();
    let mut walk = Walkthrough::new(&game, &solution(puzzle, budget)?, false, None);
    let total = walk.open as u64;
    while walk.open > 0 {
        walk.advance(budget)?;
        budget.report(total - walk.open as u64, total);
    }
    let steps = english::steps::steps(puzzle, &walk.deductions);
    Ok(Explanation { grade: full_grade(&mut Grader::new(), puzzle, budget)?, steps })
}

/// Help with a [`Puzzle`], or with a [`Game`] from the player's entries and pencil marks; none if
/// it is solved.
///
/// Among equally easy digits it leads to one `near` the given cell, such as the player's last.
pub fn hint(
    game: impl Into<Game>,
    near: Option<Position>,
    budget: &Budget,
) -> Result<Option<Hint>, ExplainError> {
    let game = game.into();
    let puzzle = game.puzzle();
    let mut walk = Walkthrough::new(&game, &solution(puzzle, budget)?, true, near);
    if walk.deductions.is_empty() && walk.open > 0 {
        walk.advance(budget)?;
    }
    Ok(english::hint::hint(puzzle, english::steps::steps(puzzle, &walk.deductions)))
}

/// The grade of a puzzle that is known to have exactly one solution.
fn full_grade(grader: &mut Grader, puzzle: &Puzzle, budget: &Budget) -> Result<Grade, Stopped> {
    Ok(grader.grade_unique(puzzle, Level::Extreme, budget)?.expect("no level is above extreme"))
}

fn solution(puzzle: &Puzzle, budget: &Budget) -> Result<Filling, ExplainError> {
    match solve(puzzle, budget) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(..) | Verdict::None => Err(ExplainError::NotUnique),
        Verdict::Unknown => Err(budget.check().err().unwrap_or(Stopped::TimedOut).into()),
    }
}
