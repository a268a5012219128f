//! Filling one outer run in every partial filling of a list.

use fearless_simd::{prelude::*, u64x8};

use super::graph::Graph;
use super::layout::{MARK, Step};
use crate::Digits;

const LANES: usize = 8;

/// A list of partial fillings, with room past its end so that whole vectors can be stored.
#[derive(Clone, Default)]
pub(super) struct States {
    buffer: Vec<u64>,
    len: usize,
}

impl States {
    /// The list of the empty filling.
    pub fn start() -> States {
        States { buffer: vec![MARK], len: 1 }
    }

    pub fn as_slice(&self) -> &[u64] {
        &self.buffer[..self.len]
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

/// The ways to fill the cells of a step, each as the bits that it sets in a partial filling.
pub(super) struct Moves {
    /// By the sum of their digits, and filled up with moves that fit nothing.
    by_sum: Vec<Vec<[u64; LANES]>>,
    /// The bits of the run's own slot, which the step frees.
    own: u64,
}

impl Moves {
    pub fn new(graph: &Graph, step: &Step) -> Moves {
        let mut by_sum = vec![Vec::new(); usize::from(*graph.sums(step.cells.len()).end()) + 1];
        collect(step, graph.digits, &mut Vec::new(), &mut by_sum);
        let pad = |mut moves: Vec<u64>| {
            moves.resize(moves.len().next_multiple_of(LANES), MARK);
            moves.as_chunks().0.to_vec()
        };
        let own = step.slot.map_or(0, |slot| ((1 << graph.digits) - 1) << slot);
        Moves { by_sum: by_sum.into_iter().map(pad).collect(), own }
    }

    /// The most partial fillings that one can become.
    pub fn widest(&self) -> usize {
        self.by_sum.iter().map(Vec::len).max().unwrap_or(0) * LANES
    }

    /// Adds to `into` each way to complete the run to `clue` in each of `states`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, clue: u8, states: &[u64], into: &mut States) {
        let slot = self.own.trailing_zeros() % u64::BITS;
        let mut len = into.len;
        for &state in states {
            let held = Digits::from_bits(((state & self.own) >> slot) as u16).sum();
            let Some(moves) = self.by_sum.get(usize::from(clue.wrapping_sub(held))) else {
                continue;
            };
            let room = len + moves.len() * LANES;
            if into.buffer.len() < room {
                into.buffer.resize(room + room / 4, 0);
            }
            let state = u64x8::splat(simd, state);
            for moves in moves {
                let moves = u64x8::load_array_ref(simd, moves);
                let fit = (state & moves).simd_eq(0);
                let filled = ((state | moves) & !self.own).compress(fit);
                filled.store_slice(&mut into.buffer[len..len + LANES]);
                len += fit.to_bitmask().count_ones() as usize;
            }
        }
        into.len = len;
    }
}

/// Collects the moves that start with the digits `chosen`, which count from 0.
fn collect(step: &Step, digits: usize, chosen: &mut Vec<usize>, by_sum: &mut [Vec<u64>]) {
    let cell = chosen.len();
    if cell == step.cells.len() {
        let slots = |cell: usize| step.cells[cell].into_iter().chain(step.slot);
        let bits = chosen
            .iter()
            .enumerate()
            .flat_map(|(cell, digit)| slots(cell).map(move |slot| 1 << (slot + digit)));
        by_sum[chosen.iter().sum::<usize>() + cell].push(bits.sum());
        return;
    }
    let lowest = if step.ascending.contains(&cell) { chosen[cell - 1] } else { 0 };
    for digit in lowest..digits {
        if !chosen.contains(&digit) {
            chosen.push(digit);
            collect(step, digits, chosen, by_sum);
            chosen.pop();
        }
    }
}
