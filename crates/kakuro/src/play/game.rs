//! A puzzle with a player's progress, and how the two are told apart in a written grid.

use serde::{Deserialize, Serialize};

use crate::solve::{Status, solve};
use crate::{Budget, CellId, Digit, Digits, Draft, Fault, Filling, Puzzle, Square};

/// What a player has in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    /// The digit that they have entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub digit: Option<Digit>,
    /// Their pencil marks.
    #[serde(default, skip_serializing_if = "Digits::is_none")]
    pub marks: Digits,
    /// Digits that the game, and not the player, keeps out of the marks because of entries nearby.
    /// They come back when those entries go.
    #[serde(default, skip_serializing_if = "Digits::is_none")]
    pub hidden: Digits,
}

/// A puzzle, and a player's progress on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredGame")]
pub struct Game {
    puzzle: Puzzle,
    progress: Vec<Note>,
}

/// A game as it was stored, whose notes may not suit its puzzle.
#[derive(Deserialize)]
struct StoredGame {
    puzzle: Puzzle,
    progress: Vec<Note>,
}

impl From<StoredGame> for Game {
    fn from(StoredGame { puzzle, progress }: StoredGame) -> Game {
        let notes = puzzle.diagram().cells().zip(progress);
        let mut game = Game::from(puzzle);
        notes.for_each(|(cell, note)| game.set_note(cell, note));
        game
    }
}

impl Game {
    /// The game that a written grid shows. The error is one of [`Draft::faults`].
    ///
    /// A grid need not say which of its digits were printed, so this rule decides. The unmarked
    /// digits are givens if the puzzle has several solutions without them and exactly one with
    /// them. Otherwise, or if the budget runs out first, they are the player's entries.
    ///
    /// ```
    /// use kakuro::{Budget, format, play::Game};
    ///
    /// let givens = |text| -> Result<usize, Box<dyn std::error::Error>> {
    ///     let game = Game::from_draft(&format::read_one(text)?.draft, &Budget::unlimited())?;
    ///     Ok(game.puzzle().given_count())
    /// };
    /// assert_eq!(givens("# 5\\ 5\\\n\\5 1 .\n\\5 . .")?, 1);
    /// assert_eq!(givens("# 4\\ 6\\\n\\3 1 .\n\\7 . .")?, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_draft(draft: &Draft, budget: &Budget) -> Result<Game, Fault> {
        let mut game = Game::from(Puzzle::from_draft(draft, Square::given)?);
        let mut with_digits = game.puzzle.clone();
        for cell in with_digits.diagram().cells() {
            if let Square::White { digit, marks } = draft[with_digits.diagram().position(cell)] {
                game.progress[cell] = Note { digit, marks, hidden: Digits::NONE };
                with_digits.set_given(cell, digit);
            }
        }
        let has = |puzzle, status| solve(puzzle, budget).status() == status;
        if with_digits != game.puzzle
            && has(&with_digits, Status::Unique)
            && has(&game.puzzle, Status::Multiple)
        {
            game.puzzle = with_digits;
            let entered = game.progress.iter_mut().filter(|note| note.digit.is_some());
            entered.for_each(|note| *note = Note::default());
        }
        Ok(game)
    }

    /// The puzzle, with its givens and nothing of the player's.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What the player has in each cell. Index it by [`CellId`].
    pub fn progress(&self) -> &[Note] {
        &self.progress
    }

    /// Replaces what the player has in a cell, and nothing else. A given's cell stays as it is.
    pub fn set_note(&mut self, cell: CellId, note: Note) {
        if self.puzzle.givens()[cell].is_none() {
            self.progress[cell] = note;
        }
    }

    /// The digit that stands in a cell, given or entered.
    pub fn digit(&self, cell: CellId) -> Option<Digit> {
        self.puzzle.givens()[cell].or(self.progress[cell].digit)
    }

    /// Whether every cell has a digit, right or wrong.
    pub fn is_full(&self) -> bool {
        self.puzzle.diagram().cells().all(|cell| self.digit(cell).is_some())
    }

    /// Whether the digits are a solution.
    pub fn is_solved(&self) -> bool {
        let digits = self.puzzle.diagram().cells().map_while(|cell| self.digit(cell));
        let filling = Filling::new(self.puzzle.shared_diagram().clone(), digits);
        filling.is_ok_and(|filling| self.puzzle.is_solved_by(&filling))
    }
}

/// A game with nothing written yet.
impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Game {
        Game { progress: vec![Note::default(); puzzle.diagram().cell_count()], puzzle }
    }
}

impl From<&Puzzle> for Game {
    fn from(puzzle: &Puzzle) -> Game {
        Game::from(puzzle.clone())
    }
}

impl From<&Game> for Game {
    fn from(game: &Game) -> Game {
        game.clone()
    }
}

impl From<&Game> for Draft {
    fn from(game: &Game) -> Draft {
        game.puzzle.draft_with(|cell| {
            let Note { digit, marks, .. } = game.progress[cell];
            Square::White { digit, marks }
        })
    }
}
