//! Filling one outer run in every partial filling of a list.

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u64x8};

use super::route::{MARK, MAX_TAIL, Route, RunStep};
use crate::Digits;
use crate::census::graph::Graph;

const LANES: usize = 8;

/// A shorter list of partial fillings seldom has three alike.
pub(super) const WORTH_THINNING: u64 = 1 << 15;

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

    /// Keeps at most two of the partial fillings that leave the same digits in the open runs, up
    /// to the order of inner twins. They end alike, and two are enough to make several.
    pub fn thin(&mut self, route: &Route, digits: usize) {
        let states = &mut self.buffer[..self.len];
        for fold in &route.folds {
            let slot = |slot: usize| ((1 << digits) - 1) << (slot * digits);
            for state in &mut *states {
                let sets = fold.clone().map(|it| (*state & slot(it)) >> (it * digits));
                let mut sets: ArrayVec<u64, MAX_TAIL> = sets.collect();
                sets.sort_unstable();
                for (place, set) in fold.clone().zip(sets) {
                    *state = *state & !slot(place) | set << (place * digits);
                }
            }
        }
        states.sort_unstable();
        self.len = self.len.min(2);
        for place in 2..states.len() {
            states[self.len] = states[place];
            self.len += usize::from(states[self.len - 2] != states[place]);
        }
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
    pub fn new(graph: &Graph, step: &RunStep) -> Moves {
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
fn collect(step: &RunStep, digits: usize, chosen: &mut Vec<usize>, by_sum: &mut [Vec<u64>]) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::census::options::Options;
    use crate::census::walk::group::Group;
    use crate::{Diagram, Size};

    #[test]
    fn thinning_keeps_two_of_a_kind() {
        let square = Diagram::from_fn(Size::new(2, 2).unwrap(), |_| true).unwrap();
        let graph = Graph::new(&square, Options::default().digits);
        let route = &Route::all(&graph, 1, &Group::new(&graph, Some(1)).unwrap())[0];
        let state = |&[first, second, other]: &[u64; 3]| MARK | first | second << 9 | other << 18;
        let before = [[1, 2, 0], [4, 1, 0], [2, 1, 0], [1, 2, 8], [1, 2, 0], [2, 1, 0]];
        let mut states = States { buffer: before.iter().map(state).collect(), len: before.len() };
        states.thin(route, 9);
        let after = [[1, 2, 0], [1, 2, 0], [1, 4, 0], [1, 2, 8]];
        assert_eq!(states.as_slice(), after.each_ref().map(state));
    }
}
