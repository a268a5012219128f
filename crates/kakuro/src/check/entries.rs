//! Which of the digits written in a grid are wrong.

use super::problem::{Clue, Problem};
use crate::solve::Solver;
use crate::{Budget, CellId, Digit, Digits, Direction, Draft, Filling, Position, Puzzle, Stopped};

/// What is known of a puzzle's solutions.
pub(super) struct Known<'a> {
    pub puzzle: &'a Puzzle,
    /// One of them.
    pub solution: Filling,
    /// By cell: whether they may differ there.
    pub varies: Vec<bool>,
}

impl Known<'_> {
    /// Whether some solution has one of `digits` in the cell.
    pub fn allows(&self, cell: CellId, digits: Digits, budget: &Budget) -> Result<bool, Stopped> {
        let mut is_allowed = digits.contains(self.solution[cell]);
        for digit in digits.iter().filter(|_| self.varies[cell]) {
            is_allowed = is_allowed || self.fit(&[(cell, digit)], budget)?;
        }
        Ok(is_allowed)
    }

    /// Whether some solution has all these digits.
    fn fit(&self, digits: &[(CellId, Digit)], budget: &Budget) -> Result<bool, Stopped> {
        budget.check()?;
        let mut trial = self.puzzle.clone();
        digits.iter().for_each(|&(cell, digit)| trial.set_given(cell, Some(digit)));
        Ok(Solver::new().prove(&trial, budget)?.is_ok())
    }

    /// Adds to `problems` the digits that no solution has, alone or together.
    pub fn judge_digits(
        &self,
        digit_in: impl Fn(CellId) -> Option<Digit>,
        budget: &Budget,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Stopped> {
        let diagram = self.puzzle.diagram();
        let written = diagram.cells().filter_map(|cell| Some((cell, digit_in(cell)?)));
        let mut loose: Vec<_> = written.clone().filter(|&(cell, _)| self.varies[cell]).collect();
        let all_fit = loose.is_empty() || self.fit(&loose, budget)?;
        for (cell, digit) in written.filter(|&(cell, _)| !(all_fit && self.varies[cell])) {
            if !self.allows(cell, digit.into(), budget)? {
                problems.push(Problem::WrongDigit(diagram.position(cell), digit));
                loose.retain(|&(other, _)| other != cell);
            }
        }
        while !all_fit && !self.fit(&loose, budget)? {
            let mut clash = loose.clone();
            for place in (0..clash.len()).rev() {
                let left_out = clash.remove(place);
                if self.fit(&clash, budget)? {
                    clash.insert(place, left_out);
                }
            }
            loose.retain(|entry| !clash.contains(entry));
            let cells = clash.iter().map(|&(cell, _)| diagram.position(cell));
            problems.push(Problem::ClashingDigits(cells.collect()));
        }
        Ok(())
    }
}

/// What can be said of the digits with no solution to judge them by: repeats, and full runs that
/// miss their sums.
pub(super) fn broken_runs(draft: &Draft) -> Vec<Problem> {
    let digit_at = |at: Position| draft[at].digit();
    let mut problems = Vec::new();
    for (head, square) in draft.squares().filter(|(_, square)| !square.is_white()) {
        for direction in Direction::BOTH {
            let run = draft.run_after(head, direction);
            for digit in run.clone().filter_map(digit_at).collect::<Digits>() {
                let holders: Vec<Position> =
                    run.clone().filter(|&at| digit_at(at) == Some(digit)).collect();
                problems
                    .extend((holders.len() > 1).then_some(Problem::RepeatedDigit(holders, digit)));
            }
            let total: Option<u32> =
                run.map(|at| digit_at(at).map(Digit::get).map(u32::from)).sum();
            if let (Some(sum), Some(total @ 1..)) = (square.clue(direction), total)
                && sum != total
            {
                problems.push(Problem::WrongSum(Clue { head, direction, sum }, total));
            }
        }
    }
    problems
}
