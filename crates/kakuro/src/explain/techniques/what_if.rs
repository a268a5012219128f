//! What-ifs: suppose a digit, and filter runs until one of them cannot be filled.
//!
//! The work goes in rounds. The first takes the cell's own two runs, and each later one the runs
//! that cross a cell which the round before narrowed.

use crate::explain::removal::{Reason, Removal};
use crate::explain::technique::Technique;
use crate::explain::worksheet::Worksheet;
use crate::{Budget, CellId, Digit, RunId, Stopped};

/// A what-if is short if it fails within this many rounds.
const SHORT_ROUNDS: u32 = 3;

pub fn find_short(sheet: &mut Worksheet, budget: &Budget) -> Result<Vec<Removal>, Stopped> {
    quickest(sheet, Technique::WhatIf, SHORT_ROUNDS, budget)
}

pub fn find_long(sheet: &mut Worksheet, budget: &Budget) -> Result<Vec<Removal>, Stopped> {
    quickest(sheet, Technique::LongWhatIf, u32::MAX, budget)
}

/// The candidates that fail in the fewest rounds, if that is no more than `most`.
fn quickest(
    sheet: &mut Worksheet,
    technique: Technique,
    mut most: u32,
    budget: &Budget,
) -> Result<Vec<Removal>, Stopped> {
    let (mut removals, mut trial, start) = (Vec::new(), Trial::default(), sheet.log.len());
    for cell in sheet.undecided_cells() {
        budget.check()?;
        for digit in sheet.candidates[cell] {
            let failure = trial.suppose(sheet, cell, digit, most);
            sheet.rewind(start);
            let Some(DeadEnd { rounds, .. }) = failure else { continue };
            if rounds < most {
                removals.clear();
                most = rounds;
            }
            let reason = Reason::Refuted(technique);
            removals.push(Removal { cell, digits: digit.into(), reason });
        }
    }
    Ok(removals)
}

/// A run that cannot be filled, and the round in which that showed.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub run: RunId,
    pub rounds: u32,
}

/// The memory for following consequences.
#[derive(Default)]
pub struct Trial {
    runs: Vec<RunId>,
    found: Vec<(RunId, Removal)>,
    /// Runs to leave out.
    pub ignored: Vec<RunId>,
}

impl Trial {
    /// Supposes a digit, and leaves what follows from it in the sheet's log.
    pub fn suppose(
        &mut self,
        sheet: &mut Worksheet,
        cell: CellId,
        digit: Digit,
        most_rounds: u32,
    ) -> Option<DeadEnd> {
        let since = sheet.log.len();
        sheet.suppose(cell, digit);
        self.follow(sheet, since, most_rounds)
    }

    /// Follows the consequences of the log's entries from `since` on.
    pub fn follow(
        &mut self,
        sheet: &mut Worksheet,
        mut since: usize,
        most_rounds: u32,
    ) -> Option<DeadEnd> {
        for rounds in 1..=most_rounds {
            self.runs.clear();
            for Removal { cell, reason, .. } in sheet.log[since..].iter().map(|it| it.removal) {
                let is_source = |run| matches!(reason, Reason::Run(_, source) if source == run);
                for run in sheet.runs_through[cell] {
                    if !is_source(run) && !self.runs.contains(&run) && !self.ignored.contains(&run)
                    {
                        self.runs.push(run);
                    }
                }
            }
            if self.runs.is_empty() {
                break;
            }
            self.found.clear();
            for &run in &self.runs {
                let Some(left) = sheet.view(run).narrowed() else {
                    return Some(DeadEnd { run, rounds });
                };
                let reason = Reason::Run(Technique::Arrangement, run);
                for (&cell, left) in sheet.runs[run].open.iter().zip(left) {
                    if left != sheet.candidates[cell] {
                        self.found.push((run, Removal { cell, digits: !left, reason }));
                    }
                }
            }
            since = sheet.log.len();
            for &(run, removal) in &self.found {
                if removal.digits.contains_all(sheet.candidates[removal.cell]) {
                    return Some(DeadEnd { run, rounds });
                }
                sheet.remove(removal, since);
            }
        }
        None
    }
}
