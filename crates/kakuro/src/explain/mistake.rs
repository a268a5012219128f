//! Pointing out what the player has got wrong.

use super::english::{a, list, sentence, total};
use super::wording::Wording;
use crate::play::Game;
use crate::{CellId, Digit, Digits, RunId, combos};

/// Words a wrong entry, with the rule that it breaks if it breaks one yet; or else marks that
/// lack the cell's digit.
pub fn tell(wording: &mut Wording, game: &Game, cell: CellId) -> String {
    let name = wording.cell(cell);
    let Some(digit) = game.digit(cell) else {
        let marks = list(game.progress()[cell].marks, "and");
        return format!("The pencil marks in {name}, {marks}, leave out its digit.");
    };
    let runs = wording.board.runs_through[cell];
    let rule = runs.into_iter().find_map(|run| broken_rule(wording, game, run, cell, digit));
    let rule = rule.unwrap_or_else(|| "the puzzle cannot be finished with it".to_owned());
    sentence(format!("the {digit} in {name} is wrong: {rule}"))
}

fn broken_rule(
    wording: &mut Wording,
    game: &Game,
    run: RunId,
    cell: CellId,
    digit: Digit,
) -> Option<String> {
    let puzzle = wording.puzzle;
    let cells = puzzle.diagram().run(run).cells();
    if let Some(&twin) = cells.iter().find(|&&it| it != cell && game.digit(it) == Some(digit)) {
        return Some(format!("{} has another in {}", wording.clue(run), wording.cell(twin)));
    }
    let clue = puzzle.clues()[run]?;
    let written = cells.iter().filter_map(|&it| game.digit(it));
    let digits: Digits = written.clone().collect();
    let fits = |set: &Digits| set.contains_all(digits);
    if !combos::possible(clue, cells.len()).contains(digit) {
        Some(format!("{} cannot use {}", wording.whole(run), a(digit)))
    } else if combos::combinations(clue, cells.len()).iter().any(fits) {
        None
    } else if digits.len() == cells.len() {
        Some(format!("{} comes to {}", wording.clue(run), total(written.map(Digit::get))))
    } else {
        Some(format!("{} has no combination with {}", wording.whole(run), list(digits, "and")))
    }
}
