//! Which of the digits written in a grid are wrong.

use super::{Clue, Problem};
use crate::solve::Solver;
use crate::{Budget, CellId, Digit, Digits, Direction, Draft, Filling, Position, Puzzle, Stopped};

/// Judges the digits against the solutions of the clues: `solution` is one of them, and `varies`
/// tells by cell whether they differ there.
pub(super) fn judge(
    written: &Puzzle,
    solution: &Filling,
    varies: &[bool],
    budget: &Budget,
    problems: &mut Vec<Problem>,
) -> Result<(), Stopped> {
    let diagram = written.diagram();
    let (mut solver, mut trial) = (Solver::new(), written.erased());
    let mut fit = |cells: &[CellId]| {
        budget.check()?;
        cells.iter().for_each(|&cell| trial.set_entry(cell, written.entries()[cell]));
        let fit = solver.prove(&trial, budget).map(|proof| proof.is_ok());
        cells.iter().for_each(|&cell| trial.set_entry(cell, None));
        fit
    };
    let entries = diagram.cells().filter_map(|cell| Some((cell, written.entries()[cell]?)));
    let mut loose: Vec<CellId> =
        entries.clone().map(|(cell, _)| cell).filter(|&cell| varies[cell]).collect();
    let all_fit = loose.is_empty() || fit(&loose)?;
    for (cell, digit) in entries.filter(|&(cell, digit)| digit != solution[cell]) {
        if !varies[cell] || !(all_fit || fit(&[cell])?) {
            problems.push(Problem::WrongDigit(diagram.position(cell), digit));
            loose.retain(|&other| other != cell);
        }
    }
    while !all_fit && !fit(&loose)? {
        let mut clash = loose.clone();
        for place in (0..clash.len()).rev() {
            let cell = clash.remove(place);
            if fit(&clash)? {
                clash.insert(place, cell);
            }
        }
        loose.retain(|cell| !clash.contains(cell));
        problems
            .push(Problem::ClashingDigits(clash.iter().map(|&it| diagram.position(it)).collect()));
    }
    Ok(())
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
