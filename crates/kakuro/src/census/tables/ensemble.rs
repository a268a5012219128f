//! All the tables of one region, each with its weight.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::price::Extent;
use super::region::TiedRun;
use super::state::{MAX_SLOTS, MAX_STATES, RunSlot, SLOT_BITS, State, move_slots, offset};
use super::table_group::{GroupView, TableGroup};
use super::table_set;
use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::shard::Shard;
use crate::fillings::limbs;

/// What the rest of a diagram can see of a region, over all choices of the region's clues.
///
/// Within a table, the digits in open across runs less those in open down runs always add up to
/// the same *charge*, since the clues fix it. Digits are measured from their mean, so the dual
/// negates the charge, and only the groups of charge 0 and over are kept.
#[derive(Clone, Debug)]
pub(super) struct Ensemble {
    pub digits: usize,
    /// The run of each slot.
    pub open: Vec<RunSlot>,
    pub groups: Vec<TableGroup>,
}

impl Ensemble {
    /// A cell has no clue to choose, so it has one table, with each digit once.
    pub fn of_cell(graph: &Graph, cell: usize) -> Ensemble {
        let open: Vec<_> =
            graph.runs_through(cell).iter().map(|&run| RunSlot { run, taken: 1 }).collect();
        let state = |digit| (0..open.len()).map(|slot| 1u128 << (slot * SLOT_BITS + digit)).sum();
        let groups = Vec::from_iter(TableGroup::of_single_fillings(
            0,
            &[(0..graph.digits).map(state).collect()],
        ));
        Ensemble { digits: graph.digits, open, groups }
    }

    /// The clue of a run, with those tied to it. It has a table for each sum, whose states are the
    /// digits that the runs do not use.
    pub fn of_clues(graph: &Graph, tied: &[TiedRun]) -> Result<Ensemble, CensusError> {
        let (digits, taken) = (graph.digits, graph.digits - graph.len(tied[0].0));
        let mut runs = tied.to_vec();
        runs.sort_unstable();
        runs.dedup_by_key(|&mut (run, _)| run);
        let is_own_dual = runs.iter().any(|&(run, dual)| tied.contains(&(run, !dual)));
        let mut by_offset = BTreeMap::<i32, Vec<State>>::new();
        for set in (0..State::pow(2, digits as u32)).filter(|it| it.count_ones() as usize == taken)
        {
            by_offset.entry(offset(set, 0, digits)).or_default().push(set);
        }
        let mut by_charge = BTreeMap::<i32, Vec<Vec<State>>>::new();
        for &offset in by_offset.keys().filter(|&&offset| offset == 0 || !is_own_dual) {
            let (mut charge, mut states) = (0, vec![0]);
            for (slot, &(run, dual)) in runs.iter().enumerate() {
                let offset = if dual { -offset } else { offset };
                let sets = &by_offset[&offset];
                if slot >= MAX_SLOTS || states.len() * sets.len() > MAX_STATES {
                    return Err(CensusError::TooWide);
                }
                let with_each =
                    |state: State| sets.iter().map(move |set| state | set << (slot * SLOT_BITS));
                states = states.into_iter().flat_map(with_each).collect();
                charge += graph.signs[run] * offset;
            }
            by_charge.entry(charge).or_default().push(states);
        }
        let groups = by_charge
            .range(0..)
            .map(|(&charge, tables)| TableGroup::of_single_fillings(charge, tables));
        let open = runs.iter().map(|&(run, _)| RunSlot { run, taken }).collect();
        Ok(Ensemble {
            digits,
            open,
            groups: groups.collect::<Option<_>>().ok_or(CensusError::TooWide)?,
        })
    }

    /// A region with no open run, in which so many clue sets count.
    pub fn closed(digits: usize, weight: &BigUint) -> Ensemble {
        let rows: Vec<u64> = [1, 0].into_iter().chain(weight.iter_u64_digits()).collect();
        let group = TableGroup { charge: 0, states: vec![0], limbs: rows.len() - 2, rows };
        Ensemble {
            digits,
            open: Vec::new(),
            groups: Some(group).into_iter().filter(|it| it.limbs > 0).collect(),
        }
    }

    /// Drops the tables of other shards.
    pub fn keep_shard(&mut self, shard: Shard) {
        for group in self.groups.iter_mut().filter(|_| shard.count > 1) {
            let (words, row_len, mut kept) = (group.words(), group.row_len(), 0);
            for start in (0..group.rows.len()).step_by(row_len) {
                let (reached, several) = group.rows[start..start + 2 * words].split_at(words);
                if table_set::hash(reached, several) as u32 % shard.count + 1 == shard.number {
                    group.rows.copy_within(start..start + row_len, kept);
                    kept += row_len;
                }
            }
            group.rows.truncate(kept);
        }
        self.groups.retain(|group| !group.rows.is_empty());
    }

    pub fn extent(&self) -> Extent {
        let total = |count: fn(&TableGroup) -> u64| {
            self.groups.iter().map(|it| count(it) * it.copies()).sum::<u64>()
        };
        let entries = total(|group| {
            let reached = group.tables().flat_map(|it| &it.bits[..group.words()]);
            reached.map(|word| u64::from(word.count_ones())).sum()
        });
        let widest = self.groups.iter().map(|it| it.states.len() as u64).max().unwrap_or(0);
        let counts = [self.table_count(), entries, total(|it| it.states.len() as u64), widest];
        let [tables, entries, states, widest] = counts.map(|count| libm::log(count.max(1) as f64));
        Extent { tables, entries: entries - tables, states, charges: states - widest }
    }

    /// How many tables it has, with the duals that are not stored.
    pub fn table_count(&self) -> u64 {
        self.groups.iter().map(|group| group.len() as u64 * group.copies()).sum()
    }

    pub fn bytes(&self) -> u64 {
        self.groups.iter().map(|group| size_of_val(group.rows.as_slice()) as u64).sum()
    }

    /// The sum of all weights: the clue sets that the tables stand for.
    pub fn total_weight(&self) -> BigUint {
        let of_group = |group: &TableGroup| {
            let mut sum = vec![0; group.limbs + 1];
            group.tables().for_each(|it| limbs::add_multiple(&mut sum, it.weight, group.copies()));
            limbs::to_number(&sum)
        };
        self.groups.iter().map(of_group).sum()
    }

    /// The groups of every charge, with each open run moved to its place in `runs`.
    pub fn views(&self, runs: &[usize]) -> Vec<GroupView<'_>> {
        let place = |open: &RunSlot| runs.iter().position(|&run| run == open.run);
        let slots: Vec<_> = self.open.iter().filter_map(place).collect();
        let mut views = Vec::new();
        for group in &self.groups {
            let mut reached = vec![0; group.words()];
            for table in group.tables() {
                reached.iter_mut().zip(table.bits).for_each(|(all, word)| *all |= word);
            }
            for dual in [false, true].into_iter().take(group.copies() as usize) {
                let moved = |(place, &state): (usize, &State)| {
                    let is_reached = reached[place / 64] >> (place % 64) & 1 == 1;
                    is_reached.then(|| move_slots(state, &slots, dual.then_some(self.digits)))
                };
                let charge = if dual { -group.charge } else { group.charge };
                let states = group.states.iter().enumerate().map(moved).collect();
                views.push(GroupView { charge, states, group });
            }
        }
        views
    }
}
