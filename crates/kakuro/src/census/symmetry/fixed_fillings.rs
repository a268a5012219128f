//! Counting the fillings that one symmetry leaves as they are.
//!
//! The symmetry moves cells and runs in cycles. The digit of a cycle's first cell settles the rest,
//! and it is enough that the first run of each cycle has no repeat. A sweep fills one cycle of
//! cells at a time. Its state has, for each digit, a bit for each open first run that holds it, and
//! is sorted to forget the digits' names as far as the dual allows.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::element::{GraphSymmetry, cycle};
use crate::Budget;
use crate::census::error::CensusError;
use crate::census::graph::Graph;

const MAX_STATES: usize = 1 << 20;

type Holdings = [u32; 9];

struct CellCycle {
    /// The first runs that it passes through, and whether each gets the dual of its digit.
    marks: Vec<(usize, bool)>,
    /// An odd cycle under the dual has the one digit that is its own dual.
    must_be_middle: bool,
}

pub(in crate::census) fn fixed_fillings(
    graph: &Graph,
    symmetry: &GraphSymmetry,
    budget: &Budget,
) -> Result<BigUint, CensusError> {
    let Some(mut cycles) = cell_cycles(graph, symmetry) else { return Ok(BigUint::ZERO) };
    let mut layer = FxHashMap::from_iter([(Holdings::default(), BigUint::from(1u8))]);
    let mut filled = vec![0; graph.run_count()];
    let mut slots = [None; u32::BITS as usize];
    while !cycles.is_empty() {
        budget.check()?;
        // The next cycle is one near the others that leaves the fewest runs open.
        let opening = |cycle: &CellCycle| {
            let change = |&(run, _): &(usize, bool)| {
                i32::from(filled[run] == 0) - i32::from(filled[run] + 1 == graph.len(run))
            };
            (
                cycle.marks.iter().all(|&(run, _)| filled[run] == 0),
                cycle.marks.iter().map(change).sum::<i32>(),
            )
        };
        let next = (0..cycles.len()).min_by_key(|&it| opening(&cycles[it])).unwrap_or(0);
        let cycle = cycles.remove(next);
        // The runs that get the digit, and those that get its dual.
        let mut takers = [0u32; 2];
        for &(run, flipped) in &cycle.marks {
            let slot = [Some(run), None]
                .iter()
                .find_map(|wanted| slots.iter().position(|it| it == wanted));
            let slot = slot.ok_or(CensusError::TooWide)?;
            slots[slot] = Some(run);
            takers[usize::from(flipped)] |= 1 << slot;
            filled[run] += 1;
        }
        let mut open = 0;
        for (slot, run) in slots.iter_mut().enumerate() {
            *run = run.filter(|&run| filled[run] < graph.len(run));
            open |= u32::from(run.is_some()) << slot;
        }
        let mut next = FxHashMap::<Holdings, BigUint>::default();
        for (state, count) in &layer {
            for digit in 0..graph.digits {
                let dual = graph.digits - 1 - digit;
                let mut state = *state;
                let mut take = |digit: usize, runs: u32| {
                    let is_free = state[digit] & runs == 0;
                    state[digit] |= runs;
                    is_free
                };
                if (digit == dual || !cycle.must_be_middle)
                    && take(digit, takers[0])
                    && take(dual, takers[1])
                {
                    state = state.map(|runs| runs & open);
                    forget_names(&mut state[..graph.digits], symmetry.dual);
                    *next.entry(state).or_default() += count;
                }
            }
            if next.len() > MAX_STATES {
                return Err(CensusError::TooWide);
            }
        }
        layer = next;
    }
    Ok(layer.into_values().sum())
}

/// None if some run would get a digit twice, whatever it is.
fn cell_cycles(graph: &Graph, symmetry: &GraphSymmetry) -> Option<Vec<CellCycle>> {
    let is_first = |cycle: &[usize]| cycle.iter().all(|&it| it >= cycle[0]);
    let moved = symmetry.cells(graph);
    let of_cells = |cells: Vec<usize>| {
        let mut marks = Vec::new();
        for (step, &cell) in cells.iter().enumerate() {
            for &run in graph.runs_through(cell) {
                let mark = (run, symmetry.dual && step % 2 == 1);
                if marks.contains(&mark) {
                    return None;
                }
                marks.extend(is_first(&cycle(run, |it| symmetry.runs[it])).then_some(mark));
            }
        }
        Some(CellCycle { marks, must_be_middle: symmetry.dual && cells.len() % 2 == 1 })
    };
    (0..moved.len())
        .map(|cell| cycle(cell, |it| moved[it]))
        .filter(|it| is_first(it))
        .map(of_cells)
        .collect()
}

/// Renames the digits to give the least state. Under the dual, a digit and its dual stay a pair.
fn forget_names(state: &mut [u32], dual: bool) {
    if !dual {
        return state.sort_unstable();
    }
    let last = state.len() - 1;
    let pair = |digit: usize| {
        [state[digit].min(state[last - digit]), state[digit].max(state[last - digit])]
    };
    let mut pairs: arrayvec::ArrayVec<_, 4> = (0..state.len() / 2).map(pair).collect();
    pairs.sort_unstable();
    for (digit, pair) in pairs.into_iter().enumerate() {
        [state[digit], state[last - digit]] = pair;
    }
}
