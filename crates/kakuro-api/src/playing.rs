//! A game in progress, for a front end that keeps it between requests.
//!
//! Such a front end holds a puzzle and a list of notes, and sends both with each request.

use kakuro::format::Record;
use kakuro::play::{CellHelp, Game, Note};
use kakuro::solve::{Status, solve};
use kakuro::{Budget, CellId, Digit, Digits, Draft, Position, check};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::job::Job;

/// What a player has written: a note for each cell that has one.
pub type Notes = Vec<(Position, Note)>;

/// The game of a request. With notes, all the puzzle's digits are givens. Without them, the rule of
/// [`Game::from_draft`] tells givens from entries.
pub(crate) fn game(puzzle: &Record, notes: Option<&Notes>, budget: &Budget) -> Result<Game, Error> {
    let Some(notes) = notes else {
        let game = Game::from_draft(puzzle.puzzle_draft()?, budget);
        return Ok(game.map_err(|fault| puzzle.error(&fault))?);
    };
    let mut game = Game::from(puzzle.puzzle()?);
    for &(at, note) in notes {
        game.set_note(cell_at(&game, at)?, note);
    }
    Ok(game)
}

fn cell_at(game: &Game, at: Position) -> Result<CellId, Error> {
    let cell = game.puzzle().diagram().cell_at(at);
    cell.ok_or_else(|| Error::bad_request(format!("{at} is not a white cell")))
}

/// The notes of `after` that are not those of `before`.
fn changes(before: &[Note], after: &Game) -> Notes {
    let diagram = after.puzzle().diagram();
    let changed = diagram.cells().filter(|&cell| before[cell] != after.progress()[cell]);
    changed.map(|cell| (diagram.position(cell), after.progress()[cell])).collect()
}

/// Starts a game from a written grid, by telling its puzzle from its player's notes.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Open {
    /// The grid. It must have a solution.
    pub puzzle: Record,
}

/// A game that is ready to play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Opened {
    /// The clues and the givens.
    pub grid: Draft,
    /// The rest of what was written.
    pub notes: Notes,
    /// How many solutions the puzzle has.
    pub status: Status,
}

impl Job for Open {
    type Output = Opened;

    fn run(self, budget: &Budget) -> Result<Opened, Error> {
        let game = game(&self.puzzle, None, budget)?;
        let notes = changes(Game::from(game.puzzle()).progress(), &game);
        match solve(game.puzzle(), budget).status() {
            Status::None => Err(Error::new(Code::NoSolution, "the puzzle has no solution")),
            status => Ok(Opened { grid: game.puzzle().into(), notes, status }),
        }
    }
}

/// Makes moves, and gives the notes that they change.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Play {
    /// The clues and the givens.
    pub puzzle: Record,
    /// The notes before the moves.
    pub notes: Notes,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Move {
    /// Enters a digit, or empties the cell.
    Write(Position, Option<Digit>),
    /// Makes a pencil mark, or takes it away.
    Mark(Position, Digit),
    /// Replaces the pencil marks of a cell that has no digit.
    Marks(Position, Digits),
    /// Marks each empty cell with the digits that its runs allow.
    Fill,
}

impl Job for Play {
    type Output = Notes;

    fn run(self, budget: &Budget) -> Result<Notes, Error> {
        let mut game = game(&self.puzzle, Some(&self.notes), budget)?;
        let before = game.progress().to_vec();
        for made in self.moves {
            match made {
                Move::Write(at, digit) => game.write(cell_at(&game, at)?, digit),
                Move::Mark(at, digit) => game.toggle_mark(cell_at(&game, at)?, digit),
                Move::Marks(at, digits) => game.set_marks(cell_at(&game, at)?, digits),
                Move::Fill => game.fill_marks(),
            }
        }
        Ok(changes(&before, &game))
    }
}

/// Looks at a game, and at one of its cells.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Inspect {
    /// The clues and the givens.
    pub puzzle: Record,
    /// The player's notes.
    pub notes: Notes,
    /// The cell.
    pub cell: Position,
}

/// What can be seen at a glance.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Inspection {
    /// What is open for the cell.
    pub help: CellHelp,
    /// Whether every cell has a digit.
    pub full: bool,
    /// Whether those digits are a solution.
    pub solved: bool,
}

impl Job for Inspect {
    type Output = Inspection;

    fn run(self, budget: &Budget) -> Result<Inspection, Error> {
        let game = game(&self.puzzle, Some(&self.notes), budget)?;
        let help = game.cell_help(cell_at(&game, self.cell)?);
        Ok(Inspection { help, full: game.is_full(), solved: game.is_solved() })
    }
}

/// Finds the cells whose entries or pencil marks are wrong.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistakes {
    /// The clues and the givens.
    pub puzzle: Record,
    /// The player's notes.
    pub notes: Notes,
}

impl Job for Mistakes {
    type Output = Vec<Position>;

    fn run(self, budget: &Budget) -> Result<Vec<Position>, Error> {
        Ok(check::mistakes(&game(&self.puzzle, Some(&self.notes), budget)?, budget)?)
    }
}
