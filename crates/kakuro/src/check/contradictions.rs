//! Small sets of clues that contradict each other.

use super::problem::{Clue, Problem};
use crate::solve::Solver;
use crate::{Budget, Diagram, Position, Puzzle, RunId, Size, Stopped};

/// More separate contradictions than this are of no use to a reader.
const MAX_REPORTED: usize = 20;

/// The search steps that one trial may take. A clue stays in the set if its trial takes more.
const STEP_LIMIT: u64 = 20_000;

/// The cells that all the trials for one set may have together.
const CELL_LIMIT: usize = 1_000_000;

/// Adds sets that share no clue to `problems`, until the remaining clues have a solution.
pub(super) fn find(
    puzzle: &Puzzle,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) -> Result<(), Stopped> {
    let (mut rest, mut solver) = (puzzle.clone(), Solver::new());
    for _ in 0..MAX_REPORTED {
        let Err(contradiction) = solver.prove(&rest, budget)? else { break };
        let runs = shrink(&rest, contradiction.clues(&rest), budget);
        let mut clues: Vec<Clue> = runs.iter().map(|&run| Clue::of(&rest, run)).collect();
        clues.sort_unstable();
        problems.push(Problem::Contradiction(clues));
        runs.iter().for_each(|&run| rest.set_clue(run, None).expect("any run may lack a clue"));
        budget.check()?;
    }
    Ok(())
}

/// Drops the clues that the contradiction does not need: many at a time while it can, and from
/// the end of the list, where those far from it are.
fn shrink(puzzle: &Puzzle, mut runs: Vec<RunId>, budget: &Budget) -> Vec<RunId> {
    let mut solver = Solver::with_step_limit(STEP_LIMIT);
    let mut cells_tried = 0;
    let mut stride = runs.len();
    while stride > 1 {
        stride = stride.div_ceil(2);
        let mut end = runs.len();
        while end > 0 && cells_tried < CELL_LIMIT && budget.check().is_ok() {
            let start = end.saturating_sub(stride);
            let kept = [&runs[..start], &runs[end..]].concat();
            if let Some(excerpt) = excerpt(puzzle, &kept) {
                cells_tried += excerpt.diagram().cell_count();
                if let Ok(Err(_)) = solver.prove(&excerpt, budget) {
                    runs = kept;
                }
            }
            end = start;
        }
    }
    runs
}

/// The smallest rectangle of the puzzle that holds these runs, with their clues alone.
fn excerpt(puzzle: &Puzzle, runs: &[RunId]) -> Option<Puzzle> {
    let whole = puzzle.diagram();
    let cells =
        runs.iter().flat_map(|&run| whole.run(run).cells()).map(|&cell| whole.position(cell));
    let (rows, columns) = (cells.clone().map(|at| at.row), cells.map(|at| at.column));
    let corner = Position::new(rows.clone().min()? - 1, columns.clone().min()? - 1);
    let size =
        Size::new((columns.max()? - corner.column).into(), (rows.max()? - corner.row).into());
    let is_white = |at: Position| {
        whole.cell_at(Position::new(corner.row + at.row, corner.column + at.column)).is_some()
    };
    let mut excerpt = Puzzle::unclued(Diagram::from_fn(size.ok()?, is_white).ok()?);
    for &run in runs {
        let Clue { head, direction, sum } = Clue::of(puzzle, run);
        let head = Position::new(head.row - corner.row, head.column - corner.column);
        excerpt.set_clue(excerpt.diagram().run_after(head, direction)?, Some(sum)).ok()?;
    }
    Some(excerpt)
}
