//! What is wrong with something that the player has written.

use crate::explain::deduction::{Breach, Mistake};
use crate::play::Game;
use crate::{CellId, Digit, Digits, RunId, combos};

/// The mistake in a cell that has a wrong digit, or else wrong marks.
pub fn argue(game: &Game, cell: CellId) -> Mistake {
    let Some(digit) = game.digit(cell) else { return Mistake::Marks(game.progress()[cell].marks) };
    let mut runs = game.puzzle().diagram().runs_through(cell).into_iter();
    Mistake::Entry(digit, runs.find_map(|run| Some((run, breach(game, run, cell, digit)?))))
}

fn breach(game: &Game, run: RunId, cell: CellId, digit: Digit) -> Option<Breach> {
    let cells = game.puzzle().diagram().run(run).cells();
    if let Some(&twin) = cells.iter().find(|&&it| it != cell && game.digit(it) == Some(digit)) {
        return Some(Breach::Repeat(twin));
    }
    let clue = game.puzzle().clues()[run]?;
    let written = cells.iter().filter_map(|&it| game.digit(it));
    let digits: Digits = written.clone().collect();
    if !combos::possible(clue, cells.len()).contains(digit) {
        Some(Breach::Unusable)
    } else if combos::combinations(clue, cells.len()).iter().any(|set| set.contains_all(digits)) {
        None
    } else if digits.len() == cells.len() {
        Some(Breach::Total(written.collect()))
    } else {
        Some(Breach::NoCombination(digits))
    }
}
