//! A puzzle that someone is solving.
//!
//! A [`Game`] is a puzzle and a player's progress on it: a [`Note`] for each cell, with a digit or
//! pencil marks. It makes the player's moves, and tells what is open for a cell at a glance.
//! [`explain`](crate::explain) does the reasoning, and [`check`](crate::check) finds mistakes.
//!
//! ```
//! use kakuro::play::Game;
//! use kakuro::{CellId, Digit, format};
//!
//! let mut game = Game::from(format::read_one("# 4\\ 6\\\n\\3 . .\n\\7 . .")?.puzzle()?);
//! game.fill_marks();
//! assert_eq!(game.progress()[CellId::new(1)].marks.to_string(), "12");
//! game.write(CellId::new(0), Digit::new(1));
//! assert_eq!(game.progress()[CellId::new(1)].marks.to_string(), "2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod help;
mod moves;

pub use self::game::{Game, Note};
pub use self::help::{CellHelp, RunHelp};
