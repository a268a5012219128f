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
                let runs = contradiction.clues(&puzzle).into_iter();
                // An impossible sum takes the one change, so no other clue can be the repair.
                let suspects = runs.filter(|_| impossible.is_empty());
                let suspects: Vec<Clue> = suspects.map(|run| Clue::of(&puzzle, run)).collect();
                return self.explain_contradiction(&puzzle, &suspects, budget);
            }
        };
        match impossible[..] {
            [] => {}
            [_] => return repairs::find(&puzzle, &impossible, budget, self.rule_out()),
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

    /// Names the `suspects` that a repair would change, or else clues that contradict each other.
    fn explain_contradiction(
        &mut self,
        puzzle: &Puzzle,
        suspects: &[Clue],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        self.problems.extend(totals::disagreements(puzzle));
        let found = self.rule_out();
        repairs::find(puzzle, suspects, budget, found)?;
        let mistyped: Vec<Clue> = found.iter().map(|repair| repair.typed).collect();
        if mistyped.is_empty() {
            return contradictions::find(puzzle, budget, &mut self.problems);
        }
        self.problems.push(Problem::Mistyped(mistyped));
        Ok(())
    }
}
