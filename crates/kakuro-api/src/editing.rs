//! Showing and changing a draft, which may have any faults.

use kakuro::{Budget, Diagram, Digit, Direction, Draft, Position, Size, Square};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::job::Job;

/// Works out what a front end needs in order to draw a grid.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Survey {
    /// The grid.
    pub grid: Draft,
}

/// The squares and runs of a grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Surveyed {
    /// The columns of the play area.
    pub columns: u16,
    /// The rows of the play area.
    pub rows: u16,
    /// The squares of the full grid, in reading order.
    pub squares: Vec<Square>,
    /// The runs, in the order in which someone copies their clues.
    pub runs: Vec<RunPlace>,
    /// The diagram, if the white cells make one.
    pub diagram: Option<Diagram>,
}

/// Where a run lies.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RunPlace {
    /// The black square before it.
    pub head: Position,
    /// The way that it goes.
    pub direction: Direction,
    /// Its cells.
    pub cells: Vec<Position>,
}

impl Job for Survey {
    type Output = Surveyed;

    fn run(self, _: &Budget) -> Result<Surveyed, Error> {
        let Survey { grid } = self;
        let run = |(head, direction)| RunPlace {
            head,
            direction,
            cells: grid.run_after(head, direction).collect(),
        };
        Ok(Surveyed {
            columns: grid.size().columns(),
            rows: grid.size().rows(),
            squares: grid.rows().flatten().copied().collect(),
            runs: grid.clue_places().map(run).collect(),
            diagram: Diagram::try_from(&grid).ok(),
        })
    }
}

/// Changes a draft, and gives the new one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Edit {
    /// The draft.
    pub grid: Draft,
    /// What to do to it.
    pub change: Change,
}

/// Something that a setter does.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Change {
    /// Makes squares white or black.
    Paint {
        /// The squares.
        squares: Vec<Position>,
        /// Their new colour.
        white: bool,
        /// Whether the squares opposite them under a half turn change too.
        symmetric: bool,
    },
    /// Writes or erases a clue of a black square.
    Clue(Position, Direction, Option<u32>),
    /// Writes or erases an unmarked digit in a white cell.
    Digit(Position, Option<Digit>),
    /// Marks a white cell's digit as given, or takes that mark away.
    Given(Position, bool),
    /// Cuts or extends the grid at its right and bottom.
    Resize(Size),
    /// Erases every clue and digit.
    Clear,
    /// Starts again with a white play area of this size.
    Blank(Size),
}

impl Job for Edit {
    type Output = Draft;

    fn run(self, _: &Budget) -> Result<Draft, Error> {
        let Edit { mut grid, change } = self;
        let size = grid.size();
        match change {
            Change::Paint { squares, white, symmetric } => {
                let opposites = squares.iter().filter(|_| symmetric).map(|&at| size.opposite(at));
                grid.paint(squares.iter().copied().chain(opposites), white);
            }
            Change::Clue(at, direction, sum) if size.contains(at) && !grid.is_white(at) => {
                grid[at] = grid[at].with_clue(direction, sum.filter(|&sum| sum > 0));
            }
            Change::Digit(at, digit) if grid.is_white(at) => {
                grid[at] = digit.map_or(Square::WHITE, Square::written);
            }
            Change::Given(at, is_given) if grid.is_white(at) => {
                let square = if is_given { Square::Given } else { Square::written };
                grid[at] = grid[at].digit().map_or(grid[at], square);
            }
            Change::Clue(at, ..) | Change::Digit(at, _) | Change::Given(at, _) => {
                return Err(Error::bad_request(format!("that cannot be written in {at}")));
            }
            Change::Resize(size) => grid = grid.resized(size),
            Change::Clear => grid = grid.cleared(),
            Change::Blank(size) => grid = Draft::blank(size),
        }
        Ok(grid)
    }
}
