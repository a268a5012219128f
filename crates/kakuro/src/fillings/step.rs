//! The states of a sweep, and the steps that lead from one to others.
//!
//! Each open run has a slot, which is one bit. A state has a mask for each digit: the slots of the
//! runs that cannot take it. The masks are sorted, which forgets the digits' names.
//!
//! Past its middle a run has fewer cells to come than it has digits, so the sweep *promises* it the
//! digits of those cells, in every possible way, and forgets the ones that it holds. A run of nine
//! with one cell left then has 9 states like a run of two, and never more than 126.

use rustc_hash::FxHashMap;

use crate::combos::MAX_RUN;
use crate::{CellId, Diagram, RunId};

pub(super) type SweepState = [u16; MAX_RUN];

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Fills a cell whose runs have the slots `runs`, and frees the slots of those that it ends.
    Fill { runs: u16, ended: u16 },
    /// Leaves the run in `slot` exactly as many digits as it has `cells` to come.
    Promise { slot: u16, cells: usize },
}

pub(super) struct SweepStep {
    pub action: Action,
    /// About how many states it handles.
    pub work: u64,
}

/// Whether a run gets its promise once it has this many cells filled.
fn is_promised_at(len: usize, filled: usize) -> bool {
    len > 2 && filled == len.div_ceil(2)
}

/// How many digits a state records of a run just after one more than `filled` cells are filled.
pub(super) fn recorded_digits(len: usize, filled: usize) -> usize {
    if filled + 1 < len && filled < len.div_ceil(2) { filled + 1 } else { len - filled - 1 }
}

/// The steps that fill these cells, unless more runs are open at once than there are slots.
pub(super) fn steps(diagram: &Diagram, order: &[(CellId, f64)]) -> Option<Vec<SweepStep>> {
    let mut steps = Vec::new();
    let mut open: FxHashMap<RunId, (u16, usize)> = FxHashMap::default();
    let mut taken = 0u16;
    for &(cell, states) in order {
        let (mut runs, mut ended) = (0, 0);
        let mut promises = Vec::new();
        for run in diagram.runs_through(cell) {
            let len = diagram.run(run).len();
            if len == 1 {
                continue;
            }
            let (slot, earlier) = match open.remove(&run) {
                Some(known) => known,
                None => (1u16.checked_shl(taken.trailing_ones())?, 0),
            };
            let filled = earlier + 1;
            taken |= slot;
            runs |= slot;
            if filled == len {
                ended |= slot;
            } else {
                open.insert(run, (slot, filled));
            }
            if is_promised_at(len, filled) {
                promises.push(Action::Promise { slot, cells: len - filled });
            }
        }
        taken &= !ended;
        let actions = [Action::Fill { runs, ended }].into_iter().chain(promises);
        steps.extend(actions.map(|action| SweepStep { action, work: states as u64 }));
    }
    Some(steps)
}

impl Action {
    /// Calls `emit` with each state that follows `state`, and the number of ways that it does.
    #[inline]
    pub fn apply(self, state: &SweepState, digits: usize, emit: &mut impl FnMut(SweepState, u8)) {
        let mut emit_sorted = |mut next: SweepState, ways| {
            next[..digits].sort_unstable();
            emit(next, ways);
        };
        match self {
            Action::Fill { runs, ended } => {
                let mut first = 0;
                for alike in state[..digits].chunk_by(|a, b| a == b) {
                    if alike[0] & runs == 0 {
                        let mut next = *state;
                        next[first] |= runs;
                        emit_sorted(next.map(|mask| mask & !ended), alike.len() as u8);
                    }
                    first += alike.len();
                }
            }
            Action::Promise { slot, cells } => {
                let mut barred = *state;
                barred[..digits].iter_mut().for_each(|mask| *mask |= slot);
                promise(&state[..digits], 0, barred, slot, cells, 1, &mut emit_sorted);
            }
        }
    }
}

/// Clears `slot` in `next` for each choice of `wanted` digits, from `first` on, that had it clear.
fn promise(
    masks: &[u16],
    mut first: usize,
    next: SweepState,
    slot: u16,
    wanted: usize,
    ways: usize,
    emit: &mut impl FnMut(SweepState, u8),
) {
    if wanted == 0 {
        return emit(next, ways as u8);
    }
    for alike in masks[first..].chunk_by(|a, b| a == b) {
        let end = first + alike.len();
        if alike[0] & slot == 0 {
            let (mut next, mut ways) = (next, ways);
            for chosen in 1..=wanted.min(alike.len()) {
                next[first + chosen - 1] &= !slot;
                ways = ways * (alike.len() + 1 - chosen) / chosen;
                promise(masks, end, next, slot, wanted - chosen, ways, emit);
            }
        }
        first = end;
    }
}
