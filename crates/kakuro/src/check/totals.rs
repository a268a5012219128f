//! The across clues and the down clues of a connected part add up the same cells.

use super::problem::Problem;
use crate::{CellId, Puzzle, RunId};

/// The clues of one connected part, summed.
pub(super) struct Totals {
    first_cell: CellId,
    /// Across, then down.
    sums: [u32; 2],
    unclued: usize,
}

impl Totals {
    /// The totals of each part, and for each run the number of its part.
    pub fn by_part(puzzle: &Puzzle) -> (Vec<Totals>, Vec<usize>) {
        let diagram = puzzle.diagram();
        let mut part_of = vec![0; diagram.run_count()];
        let mut parts = Vec::new();
        for cells in diagram.parts() {
            cells
                .iter()
                .flat_map(|&cell| diagram.runs_through(cell))
                .for_each(|run| part_of[run] = parts.len());
            parts.push(Totals { first_cell: cells[0], sums: [0; 2], unclued: 0 });
        }
        for run in diagram.run_ids() {
            let (totals, clue) = (&mut parts[part_of[run]], puzzle.clues()[run]);
            totals.sums[diagram.run(run).direction() as usize] += u32::from(clue.unwrap_or(0));
            totals.unclued += usize::from(clue.is_none());
        }
        (parts, part_of)
    }

    /// The sum that the part's other clues leave for one of its runs, if they are all there.
    pub fn left_for(&self, puzzle: &Puzzle, run: RunId) -> Option<u32> {
        let (clue, way) = (puzzle.clues()[run], puzzle.diagram().run(run).direction());
        let others = self.sums[way as usize] - u32::from(clue.unwrap_or(0));
        let left = self.sums[way.crossing() as usize].saturating_sub(others);
        (self.unclued == usize::from(clue.is_none())).then_some(left)
    }
}

/// The fully clued parts whose totals differ.
pub(super) fn disagreements(puzzle: &Puzzle) -> impl Iterator<Item = Problem> {
    let (parts, _) = Totals::by_part(puzzle);
    let several = parts.len() > 1;
    parts.into_iter().filter_map(move |Totals { first_cell, sums: [across, down], unclued }| {
        let part = several.then(|| puzzle.diagram().position(first_cell));
        (unclued == 0 && across != down).then_some(Problem::Totals { part, across, down })
    })
}
