//! Nested what-ifs: suppose a digit, and use further what-ifs to reach a contradiction.
//!
//! With enough depth this refutes any wrong digit, so the ladder finishes every sound puzzle.

use std::cmp::Reverse;

use super::what_if::{self, DeadEnd, Trial};
use crate::explain::removal::{Reason, Removal};
use crate::explain::technique::Technique;
use crate::explain::worksheet::Worksheet;
use crate::{Budget, CellId, Digit, RunId, Stopped};

/// After one candidate has failed, this many are tried in case one fails sooner.
const RIVALS: usize = 12;

/// One candidate that fails with as little nesting as any does.
pub fn find(sheet: &mut Worksheet, budget: &Budget) -> Result<Vec<Removal>, Stopped> {
    for depth in 1..sheet.candidates.len() {
        if let Some(removal) = soonest_to_fail(sheet, depth, budget)? {
            return Ok(vec![removal]);
        }
    }
    Ok(Vec::new())
}

/// A wrong candidate of a cell whose digit is known. In a grid with several solutions, trying the
/// other cells could go on for ever.
pub fn find_in(sheet: &Worksheet, (cell, digit): (CellId, Digit)) -> Vec<Removal> {
    let reason = Reason::Refuted(Technique::NestedWhatIf);
    let wrong = (sheet.candidates[cell] - digit).lowest();
    wrong.map(|it| Removal { cell, digits: it.into(), reason }).into_iter().collect()
}

fn soonest_to_fail(
    sheet: &mut Worksheet,
    depth: usize,
    budget: &Budget,
) -> Result<Option<Removal>, Stopped> {
    let (start, mut trial, mut options) = (sheet.log.len(), Trial::default(), Vec::new());
    for cell in sheet.undecided_cells() {
        let candidates = sheet.candidates[cell];
        for digit in candidates {
            trial.suppose(sheet, cell, digit, u32::MAX);
            // A digit that settles much fails soonest; a cell with few candidates gains the most.
            let promise = (sheet.log.len() - start) * 64 / candidates.len().pow(2);
            options.push((Reverse(promise), cell, digit));
            sheet.rewind(start);
        }
    }
    options.sort_unstable();
    let (mut best, mut most, mut rivals) = (None, u32::MAX, RIVALS);
    for (_, cell, digit) in options {
        let failure = suppose(sheet, cell, digit, depth, most, budget)?;
        sheet.rewind(start);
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
    sheet: &mut Worksheet,
    cell: CellId,
    digit: Digit,
    budget: &Budget,
) -> Result<RunId, Stopped> {
    let (start, mut depth) = (sheet.log.len(), 1);
    loop {
        if let Some(failure) = suppose(sheet, cell, digit, depth, u32::MAX, budget)? {
            return Ok(failure.run);
        }
        sheet.rewind(start);
        depth += 1;
    }
}

/// Supposes a digit, with what-ifs inside to `depth`, and leaves what follows in the log. Each
/// search for inner what-ifs counts as a round.
fn suppose(
    sheet: &mut Worksheet,
    cell: CellId,
    digit: Digit,
    depth: usize,
    most_rounds: u32,
    budget: &Budget,
) -> Result<Option<DeadEnd>, Stopped> {
    let (mut trial, mut rounds) = (Trial::default(), 0);
    let mut failure = trial.suppose(sheet, cell, digit, u32::MAX);
    while failure.is_none() && rounds < most_rounds {
        rounds += 1;
        let mut removals = what_if::find_long(sheet, budget)?;
        if removals.is_empty() && depth > 1 {
            removals.extend(soonest_to_fail(sheet, depth - 1, budget)?);
        }
        if removals.is_empty() {
            break;
        }
        let since = sheet.log.len();
        for removal in removals {
            // A cell keeps its last digit, so that the failure is always that of a run.
            if sheet.candidates[removal.cell].has_several() {
                sheet.remove(removal, since);
            }
        }
        failure = trial.follow(sheet, since, u32::MAX);
    }
    Ok(failure.map(|failure| DeadEnd { rounds, ..failure }))
}
