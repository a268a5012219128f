//! Nested what-ifs: suppose a digit, and use further what-ifs to reach a contradiction.
//!
//! With enough depth this refutes any wrong digit, so the ladder finishes every sound puzzle.

use std::cmp::Reverse;

use super::what_if::{self, Failure, Trial};
use crate::explain::board::{Board, Reason, Removal};
use crate::explain::ladder::Technique;
use crate::{Budget, CellId, Digit, RunId, Stopped};

/// One candidate that fails with as little nesting as any does.
pub fn find(board: &mut Board, budget: &Budget) -> Result<Vec<Removal>, Stopped> {
    for depth in 1..board.candidates.len() {
        if let Some(removal) = first_to_fail(board, depth, budget)? {
            return Ok(vec![removal]);
        }
    }
    Ok(Vec::new())
}

fn first_to_fail(
    board: &mut Board,
    depth: usize,
    budget: &Budget,
) -> Result<Option<Removal>, Stopped> {
    let (start, mut trial, mut options) = (board.log.len(), Trial::default(), Vec::new());
    for cell in board.undecided_cells() {
        let candidates = board.candidates[cell];
        for digit in candidates {
            trial.suppose(board, cell, digit, u32::MAX);
            // A digit that settles much fails soonest; a cell with few candidates gains the most.
            let promise = (board.log.len() - start) * 64 / candidates.len().pow(2);
            options.push((Reverse(promise), cell, digit));
            board.rewind(start);
        }
    }
    options.sort_unstable();
    for (_, cell, digit) in options {
        let failure = suppose(board, cell, digit, depth, budget)?;
        board.rewind(start);
        if failure.is_some() {
            let reason = Reason::Refuted(Technique::NestedWhatIf);
            return Ok(Some(Removal { cell, digits: digit.into(), reason }));
        }
    }
    Ok(None)
}

/// Supposes a wrong digit, logs what follows with the least nesting, and gives the run that fails.
pub fn refute(
    board: &mut Board,
    cell: CellId,
    digit: Digit,
    budget: &Budget,
) -> Result<RunId, Stopped> {
    let (start, mut depth) = (board.log.len(), 1);
    loop {
        if let Some(failure) = suppose(board, cell, digit, depth, budget)? {
            return Ok(failure.run);
        }
        board.rewind(start);
        depth += 1;
    }
}

/// Supposes a digit, with up to `depth` what-ifs inside, and leaves what follows in the log.
fn suppose(
    board: &mut Board,
    cell: CellId,
    digit: Digit,
    depth: usize,
    budget: &Budget,
) -> Result<Option<Failure>, Stopped> {
    let mut trial = Trial::default();
    let mut failure = trial.suppose(board, cell, digit, u32::MAX);
    while failure.is_none() {
        let mut removals = what_if::find_long(board, budget)?;
        if removals.is_empty() && depth > 1 {
            removals.extend(first_to_fail(board, depth - 1, budget)?);
        }
        if removals.is_empty() {
            break;
        }
        let since = board.log.len();
        for removal in removals {
            // A cell keeps its last digit, so that the failure is always that of a run.
            if board.candidates[removal.cell].has_several() {
                board.remove(removal, since);
            }
        }
        failure = trial.follow(board, since, u32::MAX);
    }
    Ok(failure)
}
