//! All the states of a sweep at one moment, each with the number of ways to reach it.

use std::hash::BuildHasher;

use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::error::FillingsError;
use super::limbs::{add_multiple, to_number};
use super::step::{Action, SweepState};
use crate::{Budget, Digit};

/// A state in a finished table.
const STATE_BYTES: u64 = size_of::<SweepState>() as u64;

/// A state in a growing table, with its entry in an index that has just doubled.
const GROWING_BYTES: u64 = 2 * STATE_BYTES + 58;

pub(super) const LEAST_BYTES_PER_STATE: u64 = STATE_BYTES + GROWING_BYTES;

/// States are spread over tables of about this many, which stay in a core's cache.
const TABLE_STATES: usize = 4096;
const MOST_TABLES: usize = 256;

/// One task moves this many states on, and one round has this many tasks.
const TASK_STATES: usize = 2048;
const ROUND_TASKS: usize = 32;

/// A new count sums fewer than 2^32 old ones, each times less than 2^8. So one more limb is needed
/// only once a top limb has reached this.
const ROOMY_LIMB: u64 = 1 << 24;

/// States and their counts. Each count is `limbs` words, the lowest first.
#[derive(Default)]
struct CountTable {
    states: Vec<SweepState>,
    counts: Vec<u64>,
}

#[derive(Default)]
struct GrowingTable {
    table: CountTable,
    index: FxHashMap<SweepState, u32>,
}

/// A count on its way to a state of the next layer.
struct Transfer {
    to: SweepState,
    ways: u8,
    /// The place of the count among those of its task.
    from: u16,
}

pub(super) struct Layer {
    tables: Vec<CountTable>,
    limbs: usize,
}

impl Layer {
    /// The one way to fill no cell.
    pub fn start() -> Layer {
        Layer {
            tables: vec![CountTable { states: vec![SweepState::default()], counts: vec![1] }],
            limbs: 1,
        }
    }

    /// The sum of the counts.
    pub fn total(&self) -> BigUint {
        self.counts().map(to_number).sum()
    }

    fn counts(&self) -> impl Iterator<Item = &[u64]> {
        self.tables.iter().flat_map(|table| table.counts.chunks(self.limbs))
    }

    /// The layer after `action`, if the two fit in `memory` bytes together.
    pub fn advance(
        &self,
        action: Action,
        digits: Digit,
        memory: u64,
        budget: &Budget,
    ) -> Result<Layer, FillingsError> {
        let is_full = |count: &[u64]| count[self.limbs - 1] >= ROOMY_LIMB;
        let limbs = self.limbs + usize::from(self.counts().any(is_full));
        let states: usize = self.tables.iter().map(|table| table.states.len()).sum();
        let spread = (states / TABLE_STATES).next_power_of_two().min(MOST_TABLES);
        let mut next: Vec<GrowingTable> = (0..spread).map(|_| GrowingTable::default()).collect();
        let tasks = self.tables.iter().flat_map(|table| {
            table.states.chunks(TASK_STATES).zip(table.counts.chunks(TASK_STATES * self.limbs))
        });
        for round in tasks.collect::<Vec<_>>().chunks(ROUND_TASKS) {
            budget.check()?;
            let moves: Vec<_> =
                round.par_iter().map(|task| moves(task.0, action, digits, spread)).collect();
            next.par_iter_mut().enumerate().for_each(|(number, table)| {
                for (moves, (_, counts)) in moves.iter().zip(round) {
                    for &Transfer { to, ways, from } in &moves[number] {
                        let count = &counts[usize::from(from) * self.limbs..][..self.limbs];
                        add_multiple(table.count_of(to, limbs), count, ways.into());
                    }
                }
            });
            let reached: usize = next.iter().map(|table| table.index.len()).sum();
            let count_bytes = 8 * limbs as u64;
            let bytes = states as u64 * (STATE_BYTES + count_bytes)
                + reached as u64 * (GROWING_BYTES + 2 * count_bytes);
            if bytes > memory || u32::try_from(reached).is_err() {
                return Err(FillingsError::TooWide);
            }
        }
        Ok(Layer { tables: next.into_iter().map(GrowingTable::finish).collect(), limbs })
    }
}

impl GrowingTable {
    #[inline]
    fn count_of(&mut self, state: SweepState, limbs: usize) -> &mut [u64] {
        let CountTable { states, counts } = &mut self.table;
        let place = *self.index.entry(state).or_insert_with(|| {
            states.push(state);
            counts.resize(counts.len() + limbs, 0);
            states.len() as u32 - 1
        });
        &mut counts[place as usize * limbs..][..limbs]
    }

    fn finish(mut self) -> CountTable {
        self.table.states.shrink_to_fit();
        self.table.counts.shrink_to_fit();
        self.table
    }
}

/// Where `action` takes these states, by the table of the next layer.
fn moves(
    states: &[SweepState],
    action: Action,
    digits: Digit,
    spread: usize,
) -> Vec<Vec<Transfer>> {
    let expected = 4 * states.len() / spread;
    let mut moves: Vec<Vec<Transfer>> = (0..spread).map(|_| Vec::with_capacity(expected)).collect();
    for (from, state) in (0..).zip(states) {
        action.apply(state, digits.get().into(), &mut |to, ways| {
            // An index goes by the lowest and the highest bits of the same hash.
            let table = (FxBuildHasher.hash_one(to) >> 22) as usize & (spread - 1);
            moves[table].push(Transfer { to, ways, from });
        });
    }
    moves
}
