//! The short cycles of a diagram, which are where most rivals lie.
//!
//! ```text
//!   +d  .  -d       Adding and taking away the same amount in turn, around a cycle of cells,
//!    .  .   .       changes no sum. If each new digit fits its runs, that is a second solution.
//!   -d  .  +d
//! ```

use crate::{CellId, Diagram, RunId};

/// Cycles of six cells are left out once there would be more than this many for each cell.
const CYCLES_PER_CELL: usize = 24;

/// Where a cycle passes through a run: one cell gains what the other loses.
#[derive(Clone, Copy)]
pub(super) struct CycleLink {
    pub run: RunId,
    pub gains: CellId,
    pub loses: CellId,
}

/// A closed path that uses no run twice.
pub(super) type Cycle = Vec<CycleLink>;

/// Every cycle of four cells, and those of six unless they are too many.
pub(super) fn short_cycles(diagram: &Diagram) -> Vec<Cycle> {
    let mut cycles = Vec::new();
    for len in [4, 6] {
        let shorter = cycles.len();
        for first in diagram.cells() {
            extend(diagram, first, first, &mut Vec::new(), len, &mut cycles);
            if len > 4 && cycles.len() > CYCLES_PER_CELL * diagram.cell_count() {
                cycles.truncate(shorter);
                return cycles;
            }
        }
    }
    cycles
}

/// Adds the cycles of `len` cells that continue `path`. Each is found once: from its lowest cell,
/// `first`, going across.
fn extend(
    diagram: &Diagram,
    first: CellId,
    last: CellId,
    path: &mut Cycle,
    len: usize,
    cycles: &mut Vec<Cycle>,
) {
    let is_across = path.len().is_multiple_of(2);
    let run = diagram.runs_through(last)[usize::from(!is_across)];
    if path.iter().any(|link| link.run == run) {
        return;
    }
    let closes = path.len() + 1 == len;
    for &next in diagram.run(run).cells() {
        if next == last || if closes { next != first } else { next <= first } {
            continue;
        }
        let (gains, loses) = if is_across { (last, next) } else { (next, last) };
        path.push(CycleLink { run, gains, loses });
        if closes {
            cycles.push(path.clone());
        } else {
            extend(diagram, first, next, path, len, cycles);
        }
        path.pop();
    }
}
