//! What keeps a draft from being a puzzle.

use std::fmt;

use crate::combos::{self, MAX_RUN};
use crate::grid::{Direction, Position};

/// A mistake that shows without solving. Its message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Every square is black.
    NoWhiteCells,
    /// A white square in the top row or left column, where no clue can come before it.
    WhiteOnEdge(Position),
    /// A run with more cells than there are digits.
    RunTooLong {
        /// The black square before the run.
        head: Position,
        /// The way that the run goes.
        direction: Direction,
        /// Its length.
        cells: usize,
    },
    /// A clue that its run cannot make.
    ImpossibleSum {
        /// The clue's square.
        head: Position,
        /// The way that the run goes.
        direction: Direction,
        /// The clue.
        sum: u32,
        /// The length of the run.
        cells: usize,
    },
    /// A clue with no white cell after it.
    ClueWithoutRun {
        /// The clue's square.
        head: Position,
        /// The way that its run would go.
        direction: Direction,
        /// The clue.
        sum: u32,
    },
}

impl Fault {
    /// The square at fault. A run is named by the black square before it.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Fault::NoWhiteCells => None,
            Fault::WhiteOnEdge(position) => Some(position),
            Fault::RunTooLong { head, .. }
            | Fault::ImpossibleSum { head, .. }
            | Fault::ClueWithoutRun { head, .. } => Some(head),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Fault::NoWhiteCells => write!(f, "the grid has no white cell"),
            Fault::WhiteOnEdge(position) => write!(
                f,
                "{position}: a white cell on the edge; the top row and the left column hold clues \
                 and black cells only"
            ),
            Fault::RunTooLong { head, direction, cells } => write!(
                f,
                "{head}: the {direction} run has {cells} cells; its digits must differ, so \
                 {MAX_RUN} is the most"
            ),
            Fault::ImpossibleSum { head, direction, sum, cells } => {
                write!(f, "{head} {direction}: {}", impossible_sum(sum, cells))
            }
            Fault::ClueWithoutRun { head, direction, sum } => {
                let side = if direction == Direction::Across { "to its right" } else { "below it" };
                write!(f, "{head}: the {direction} clue {sum} has no white cell {side}")
            }
        }
    }
}

impl std::error::Error for Fault {}

/// Says that a run cannot make a sum, and which sums it can make.
///
/// ```
/// let message = kakuro::impossible_sum(19, 2);
/// assert_eq!(message, "two cells cannot add up to 19; they make 3 to 17");
/// ```
pub fn impossible_sum(sum: u32, count: usize) -> String {
    let (lowest, highest) = combos::sums(count).into_inner();
    let sums = match count {
        1 => format!("it makes {lowest} to {highest}"),
        2..MAX_RUN => format!("they make {lowest} to {highest}"),
        MAX_RUN => format!("they always make {highest}"),
        _ => {
            return format!("{count} cells cannot add up to {sum}; a run has 1 to {MAX_RUN} cells");
        }
    };
    format!("{} cannot add up to {sum}; {sums}", cells(count))
}

/// `two cells`
pub(crate) fn cells(count: usize) -> String {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    format!("{} cell{}", NUMBERS[count], if count == 1 { "" } else { "s" })
}
