//! Nested what-ifs: suppose a digit, and use further what-ifs to reach a contradiction.
//!
//! With enough depth this refutes any wrong digit, so the ladder finishes every sound puzzle.

use std::cmp::Reverse;

use super::what_if::{self, Failure, Trial};
use crate::explain::board::{Board, Reason, Removal};
use crate::explain::ladder::Technique;
use crate::{Budget, CellId, Digit, RunId, Stopped};

/// After one candidate has failed, this many are tried in case one fails sooner.
const RIVALS: usize = 12;

/// One candidate that fails with as little nesting as any does.
pub fn find(board: &mut Board, budget: &Budget) -> Result<Vec<Removal>, Stopped> {
    for depth in 1..board.candidates.len() {
        if let Some(removal) = soonest_to_fail(board, depth, budget)? {
            return Ok(vec![removal]);
        }
    }
    Ok(Vec::new())
}

fn soonest_to_fail(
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
    let (mut best, mut most, mut rivals) = (None, u32::MAX, RIVALS);
    for (_, cell, digit) in options {
        let failure = suppose(board, cell, digit, depth, most, budget)?;
        board.rewind(start);
        if let Some(failure) = failure {
            let reason = Reason::Refuted(Technique::NestedWhatIf);
            best = Some(Removal { cell, digits: digit.into(), reason });
            most = failure.rounds.saturating_sub(1);
        }
        rivals -= usize::from(best.is_some());
        if rivals == 0 || most == 0 {
            break;
        }
    }
    Ok(best)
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
        if let Some(failure) = suppose(board, cell, digit, depth, u32::MAX, budget)? {
            return Ok(failure.run);
        }
        board.rewind(start);
        depth += 1;
    }
}

/// Supposes a digit, with what-ifs inside to `depth`, and leaves what follows in the log. Each
/// search for inner what-ifs counts as a round.
fn suppose(
    board: &mut Board,
    cell: CellId,
    digit: Digit,
    depth: usize,
    most_rounds: u32,
    budget: &Budget,
) -> Result<Option<Failure>, Stopped> {
    let (mut trial, mut rounds) = (Trial::default(), 0);
    let mut failure = trial.suppose(board, cell, digit, u32::MAX);
    while failure.is_none() && rounds < most_rounds {
        rounds += 1;
        let mut removals = what_if::find_long(board, budget)?;
        if removals.is_empty() && depth > 1 {
            removals.extend(soonest_to_fail(board, depth - 1, budget)?);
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
    Ok(failure.map(|failure| Failure { rounds, ..failure }))
}
