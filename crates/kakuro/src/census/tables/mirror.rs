//! Joining each table of a region with its own images, to make a symmetric region.

use std::collections::BTreeMap;

use super::ensemble::Ensemble;
use super::state::{CountedState, MAX_SLOTS, State, full_state, move_slots, offset, united_runs};
use super::table_group::TableGroup;
use crate::census::graph::Graph;
use crate::census::symmetry::GraphSymmetry;

/// The most entries of all the tables made.
const MAX_ENTRIES: usize = 1 << 23;

/// The ensemble of a region and its images, whose clues follow from its own. None if it is too
/// large.
pub(super) fn mirror(
    graph: &Graph,
    original: &Ensemble,
    symmetries: &[GraphSymmetry],
) -> Option<Ensemble> {
    let images = |symmetry: &GraphSymmetry| {
        original.open.iter().map(|it| it.moved(symmetry)).collect::<Vec<_>>()
    };
    let (open, runs) = united_runs(symmetries.iter().flat_map(images), graph.digits);
    if runs.len() > MAX_SLOTS {
        return None;
    }
    let slots = |symmetry| {
        images(symmetry)
            .iter()
            .filter_map(|open| runs.iter().position(|&it| it == open.run))
            .collect()
    };
    let slots: Vec<Vec<_>> = symmetries.iter().map(slots).collect();
    let kept = full_state(open.len(), graph.digits);
    let charge = |state: State| -> i32 {
        open.iter()
            .enumerate()
            .map(|(slot, open)| graph.signs[open.run] * offset(state, slot, graph.digits))
            .sum()
    };
    let mut by_charge = BTreeMap::<i32, Vec<(Vec<CountedState>, &[u64])>>::new();
    let mut entries = 0;
    for view in original.views(&original.open.iter().map(|open| open.run).collect::<Vec<_>>()) {
        for row in view.group.tables() {
            let mut table = vec![(0, 1)];
            for (symmetry, slots) in symmetries.iter().zip(&slots) {
                let earlier = std::mem::take(&mut table);
                row.each_entry(|entry| {
                    let state = view.states[usize::from(entry / 2)].expect("this table reaches it");
                    let state = move_slots(state, slots, symmetry.dual.then_some(graph.digits));
                    let fitting = earlier.iter().filter(|it| it.0 & state == 0);
                    table.extend(
                        fitting.map(|it| (it.0 | state, it.1 * (1 + u32::from(entry % 2)))),
                    );
                });
                entries = Some(entries + table.len()).filter(|&it| it <= MAX_ENTRIES)?;
            }
            table.iter_mut().for_each(|it| it.0 &= kept);
            if let Some(charge) = table.first().map(|it| charge(it.0)).filter(|&it| it >= 0) {
                by_charge.entry(charge).or_default().push((table, row.weight));
            }
        }
    }
    let groups: Vec<_> = by_charge
        .into_iter()
        .map(|(charge, tables)| TableGroup::listed(charge, &tables))
        .collect::<Option<_>>()?;
    Some(Ensemble { digits: graph.digits, open, groups })
}
