//! Joining two regions: each table of one with each table of the other, divided into tasks.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::ensemble::Ensemble;
use super::meter::JoinMeter;
use super::product::{GrowingGroup, ProductTask, SmallGroup};
use super::state::{MAX_SLOTS, MAX_STATES, State, full_state, united_runs};
use super::table_group::GroupView;
use crate::census::error::CensusError;
use crate::fillings::limbs;

/// A task has at most this many large tables, and about this many pairs.
const TASK_TABLES: usize = 1 << 13;
const TASK_PAIRS: usize = 1 << 22;

/// Fewer pairs than this are not worth waking a thread for.
const PAIRS_FOR_THREADS: u64 = 1 << 15;

/// The ensemble of the union of two regions.
pub(super) fn join(
    first: &Ensemble,
    second: &Ensemble,
    meter: &JoinMeter,
) -> Result<Ensemble, CensusError> {
    let (large, small) =
        if first.table_count() >= second.table_count() { (first, second) } else { (second, first) };
    let (open, runs) = united_runs(large.open.iter().chain(&small.open).copied(), large.digits);
    if runs.len() > MAX_SLOTS {
        return Err(CensusError::TooWide);
    }
    let kept = full_state(open.len(), large.digits);
    let limbs = limbs::limbs_for(&(large.total_weight() * small.total_weight()));
    let (large_views, small_views) = (large.views(&runs), small.views(&runs));
    let growing = united_states(&large_views, &small_views, kept, meter)?;
    let growing: Vec<_> =
        growing.map(|(charge, states)| GrowingGroup::new(charge, states, limbs)).collect();
    let partners = |large: &GroupView| -> Vec<_> {
        let into =
            |view: &GroupView| growing.iter().find(|it| it.charge == large.charge + view.charge);
        small_views.iter().filter_map(|view| Some(SmallGroup { view, into: into(view)? })).collect()
    };
    let partners: Vec<_> = large_views.iter().map(partners).collect();
    let pieces = |len: usize, step| (0..len).step_by(step).map(move |it| it..len.min(it + step));
    let mut tasks = Vec::new();
    for (large, small) in large_views.iter().zip(&partners) {
        let small_len = small.iter().map(|it| it.view.group.len()).sum();
        for large_tables in pieces(large.group.len(), TASK_TABLES) {
            for small_tables in pieces(small_len, TASK_PAIRS / large_tables.len()) {
                let large_tables = large_tables.clone();
                tasks.push(ProductTask { large, large_tables, small, small_tables, kept });
            }
        }
    }
    let total = tasks.iter().map(ProductTask::pairs).sum();
    let run =
        |task: &ProductTask| task.run(meter).and_then(|()| meter.advance(task.pairs(), total));
    match total {
        ..PAIRS_FOR_THREADS => tasks.iter().try_for_each(run)?,
        _ => tasks.par_iter().try_for_each(run)?,
    }
    let groups = growing.into_iter().map(GrowingGroup::finish).filter(|it| it.len() > 0).collect();
    Ok(Ensemble { digits: large.digits, open, groups })
}

/// The states of the union, for each charge from 0 up. Two states fit if no run gets a digit twice.
fn united_states(
    large: &[GroupView],
    small: &[GroupView],
    kept: State,
    meter: &JoinMeter,
) -> Result<impl Iterator<Item = (i32, Vec<State>)> + use<>, CensusError> {
    let mut by_charge = BTreeMap::<i32, FxHashSet<State>>::new();
    for large in large {
        meter.budget.check()?;
        for small in small.iter().filter(|small| large.charge + small.charge >= 0) {
            let states = by_charge.entry(large.charge + small.charge).or_default();
            for &state in small.states.iter().flatten() {
                large.fitting(state).for_each(|(_, united)| _ = states.insert(united & kept));
                if states.len() > MAX_STATES {
                    return Err(CensusError::TooWide);
                }
            }
        }
    }
    Ok(by_charge.into_iter().filter(|(_, states)| !states.is_empty()).map(|(charge, states)| {
        let mut states: Vec<_> = states.into_iter().collect();
        states.sort_unstable();
        (charge, states)
    }))
}
