//! What is wrong with a draft, and where.
//!
//! ```
//! use kakuro::solve::Status;
//! use kakuro::{Budget, check::check, format};
//!
//! // The last clue should be 7.
//! let typed = format::read_one("# 4\\ 6\\\n\\3 . .\n\\77 . .")?;
//! let report = check(&typed.draft, &Budget::unlimited());
//! assert_eq!(report.status, Status::None);
//! assert_eq!(report.repairs.unwrap()[0].to_string(), "r2c0 across: 7 in place of 77");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contradictions;
mod entries;
mod layout;
mod problem;
mod repairs;
mod totals;
mod typos;

use serde::Serialize;

pub use self::problem::{Clue, Problem};
pub use self::repairs::Repair;
use crate::solve::{Solver, Status};
use crate::{Budget, Draft, Fault, Puzzle, Stopped};

/// Everything that [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The verdict on the clues alone, whatever digits are written.
    pub status: Status,
    /// The problems, the gravest first. A sound puzzle with no wrong digit has none.
    pub problems: Vec<Problem>,
    /// With no solution: each change of one clue that makes the puzzle unique, likeliest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs: Option<Vec<Repair>>,
}

/// Checks a draft's clues, its diagram and the digits written in it.
///
/// If the budget runs out, the report holds what was found by then, and [`Problem::Unfinished`].
pub fn check(draft: &Draft, budget: &Budget) -> Report {
    let faults = draft.faults();
    let problems = faults.iter().cloned().map(Problem::Fault).collect();
    let mut report = Report { status: Status::Unknown, problems, repairs: None };
    let puzzle = Puzzle::try_from(&without_faulty_clues(draft, &faults)).ok();
    let finished = match &puzzle {
        Some(puzzle) => report.examine(puzzle, &faults, budget),
        None => {
            report.rule_out();
            Ok(())
        }
    };
    if matches!(report.status, Status::None | Status::Unknown) {
        report.problems.extend(entries::broken_runs(draft));
    }
    report.problems.extend(finished.err().map(Problem::Unfinished));
    report.problems.extend(layout::remarks(draft, puzzle.as_ref().map(Puzzle::diagram)));
    report
}

fn without_faulty_clues(draft: &Draft, faults: &[Fault]) -> Draft {
    let mut draft = draft.clone();
    for fault in faults {
        if let Fault::ImpossibleSum { head, direction, .. }
        | Fault::ClueWithoutRun { head, direction, .. } = *fault
        {
            draft[head] = draft[head].with_clue(direction, None);
        }
    }
    draft
}

impl Report {
    fn rule_out(&mut self) -> &mut Vec<Repair> {
        self.status = Status::None;
        self.repairs.get_or_insert_default()
    }

    /// `written` has the draft's digits, and its clues less those that are among the `faults`.
    fn examine(
        &mut self,
        written: &Puzzle,
        faults: &[Fault],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let (puzzle, mut solver) = (written.erased(), Solver::new());
        let impossible: Vec<Clue> = faults.iter().filter_map(Clue::impossible).collect();
        if !impossible.is_empty() {
            self.rule_out();
        }
        let mut prover = match solver.prove(&puzzle, budget)? {
            Ok(prover) => prover,
            Err(contradiction) => {
                self.rule_out();
                self.problems.extend(totals::disagreements(&puzzle));
                if impossible.is_empty() {
                    let suspects = contradiction.clues(&puzzle).into_iter();
                    let suspects: Vec<Clue> = suspects.map(|run| Clue::of(&puzzle, run)).collect();
                    self.repair(&puzzle, &suspects, budget)?;
                }
                return match self.rule_out().iter().map(|repair| repair.typed).collect::<Vec<_>>() {
                    clues if clues.is_empty() => {
                        contradictions::find(&puzzle, budget, &mut self.problems)
                    }
                    clues => {
                        self.problems.push(Problem::Mistyped(clues));
                        Ok(())
                    }
                };
            }
        };
        match impossible[..] {
            [] => {}
            [_] => return self.repair(&puzzle, &impossible, budget),
            _ => return Ok(()),
        }

        let mut varies = vec![false; puzzle.diagram().cell_count()];
        let finished = prover.find_varying(&mut varies);
        let diagram = puzzle.diagram();
        let varying: Vec<_> =
            diagram.cells().filter(|&it| varies[it]).map(|it| diagram.position(it)).collect();
        if !varying.is_empty() {
            self.status = Status::Multiple;
            self.problems.push(Problem::Ambiguous(varying));
        } else if finished.is_ok() {
            self.status = Status::Unique;
        }
        finished?;
        entries::judge(written, &prover.solution(), &varies, budget, &mut self.problems)
    }

    fn repair(
        &mut self,
        puzzle: &Puzzle,
        suspects: &[Clue],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        repairs::find(puzzle, suspects, budget, self.rule_out())
    }
}
