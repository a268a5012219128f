//! One puzzle of a batch, from its seeds.

use super::dice::{Dice, mix};
use super::error::GenerateError;
use super::judge::Proved;
use super::layout::Layout;
use super::steer::Steering;
use crate::explain::{Grade, Level};
use crate::{Budget, Filling, Puzzle};

/// A puzzle with every clue and exactly one solution. Its only givens are its setter's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Its level, size, seed and number, as in `hard-9x9-42-1`.
    pub id: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Filling,
    /// Its grade, if a level was asked for.
    pub grade: Option<Grade>,
}

/// `seeds` are the user's, the puzzle's number in its batch, and how often it was a repeat.
pub(super) fn attempt(
    layout: &Layout,
    level: Option<Level>,
    seeds: [u64; 3],
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    if let Some(level @ Level::Extreme) = level {
        return Err(GenerateError::LevelNotOffered(level));
    }
    let dice = Dice::new(seeds.into_iter().fold(1, mix));
    let Proved { puzzle, solution, grade } = Steering::new(layout, level, dice, budget).run()?;
    let level = level.map_or("any".to_owned(), |level| level.to_string());
    let id = format!("{level}-{}-{}-{}", layout.size(), seeds[0], seeds[1] + 1);
    Ok(Generated { id, puzzle, solution, grade })
}
