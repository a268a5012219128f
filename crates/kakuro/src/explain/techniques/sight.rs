//! Digits that can be read off the grid, from a cell's two clues and the digits in its two runs.

use crate::explain::board::Board;
use crate::explain::ladder::Technique;
use crate::explain::view::Rest;
use crate::{CellId, Digits};

/// The easiest technique that reads an open cell's digit off the grid, without pencil marks.
#[inline]
pub fn technique(board: &Board, cell: CellId) -> Option<Technique> {
    let [across, down] = board.runs_through[cell].map(|run| &board.lines[run].rest);
    let placed = across.placed | down.placed;
    let shared = across.possible_at_first & down.possible_at_first;
    let by_itself =
        |rest: &Rest| has_one_combination(rest) && is_one(rest.possible_at_first - placed);
    Some(if is_last(across) || is_last(down) {
        Technique::LastCell
    } else if by_itself(across) || by_itself(down) {
        Technique::OneCombination
    } else if is_one(shared) {
        Technique::Crossing
    } else if is_one(shared - placed) {
        Technique::PlacedDigits
    } else if is_one(across.possible & down.possible) {
        Technique::RestOfRun
    } else {
        return None;
    })
}

fn is_one(digits: Digits) -> bool {
    !digits.has_several()
}

fn is_last(rest: &Rest) -> bool {
    rest.cells == 1 && rest.sum.is_some()
}

fn has_one_combination(rest: &Rest) -> bool {
    rest.sum.is_some() && (rest.possible_at_first - rest.placed).len() == usize::from(rest.cells)
}
