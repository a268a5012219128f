//! The joins of a region in order, and running them.

use std::sync::atomic::AtomicU64;

use num_bigint::BigUint;

use super::counter::CountTarget;
use super::ensemble::Ensemble;
use super::forecast::{Forecast, Forecaster};
use super::meter::JoinMeter;
use super::mirror::mirror;
use super::price::{self, Expense};
use super::region::{Operation, Region};
use super::state::united_runs;
use super::{join, pairing};
use crate::Budget;
use crate::census::error::CensusError;
use crate::census::shard::Shard;
use crate::fillings::scatter;

/// What a run may use.
#[derive(Clone, Copy)]
pub(in crate::census) struct TableAllowance<'a> {
    pub budget: &'a Budget,
    pub memory: u64,
    /// It fails before a join that would take it past this. The time is reckoned from the sizes of
    /// the ensembles and not read from a clock, so that it fails alike everywhere.
    pub seconds: f64,
}

#[derive(Clone, Debug)]
pub(super) struct PricedOperation {
    pub operation: Operation,
    /// That of the ensemble that it makes.
    pub fingerprint: u64,
    pub expense: Expense,
}

#[derive(Clone, Debug)]
pub(in crate::census) struct JoinProgram {
    pub(super) region: Region,
    pub(super) operations: Vec<PricedOperation>,
    /// What is expected of its result.
    pub(super) result: Forecast,
}

impl JoinProgram {
    pub(super) fn new(forecaster: &Forecaster, operations: &[Operation]) -> Option<JoinProgram> {
        let mut stack = Vec::new();
        let mut priced = |&operation: &Operation| {
            let expense = forecaster.apply(operation, &mut stack)?;
            Some(PricedOperation { operation, fingerprint: stack.last()?.fingerprint, expense })
        };
        let operations = operations.iter().map(&mut priced).collect::<Option<_>>()?;
        Some(JoinProgram {
            region: forecaster.region.clone(),
            operations,
            result: stack.pop().unwrap_or_default(),
        })
    }

    /// The predicted time on one thread.
    pub fn seconds(&self) -> f64 {
        self.operations.iter().map(|it| it.expense.nanos).sum::<f64>() / 1e9
    }

    /// The predicted memory of the largest ensemble.
    pub fn bytes(&self) -> f64 {
        self.operations.iter().map(|it| it.expense.bytes).fold(0.0, f64::max)
    }

    /// Differs between programs whose shards do not add up.
    pub fn fingerprint(&self) -> u64 {
        let divided = self.divided_join().unwrap_or(0) as u64;
        self.operations.iter().fold(divided, |all, it| scatter(all ^ it.fingerprint))
    }

    /// The dearest join. A count is linear in each ensemble, so shards can share out one side of
    /// it.
    fn divided_join(&self) -> Option<usize> {
        let nanos = |&place: &usize| self.operations[place].expense.nanos;
        let joins = (0..self.operations.len())
            .filter(|&it| self.operations[it].operation == Operation::Join);
        joins.max_by(|a, b| nanos(a).total_cmp(&nanos(b)))
    }

    /// The predicted time of one of so many shards. Each repeats all but the divided join.
    pub fn shard_seconds(&self, shards: u32) -> f64 {
        let divided = self.divided_join().map_or(0.0, |it| self.operations[it].expense.nanos) / 1e9;
        self.seconds() - divided + divided / f64::from(shards)
    }

    /// One shard's part of the count. Progress is reported in predicted microseconds.
    pub fn count(
        &self,
        target: CountTarget,
        shard: Shard,
        allowance: TableAllowance,
    ) -> Result<BigUint, CensusError> {
        Ok(self.run(target, shard, allowance)?.total_weight())
    }

    pub(super) fn run(
        &self,
        target: CountTarget,
        shard: Shard,
        allowance: TableAllowance,
    ) -> Result<Ensemble, CensusError> {
        let (divided, total) = (self.divided_join(), self.seconds() * 1e6);
        let (mut done, mut spent) = (0.0, 0.0);
        let mut stack: Vec<Ensemble> = Vec::new();
        for (place, priced) in self.operations.iter().enumerate() {
            if priced.operation != Operation::Join {
                let made = self.single(priced.operation, || stack.pop())?;
                stack.push(made);
                continue;
            }
            let held: u64 = stack.iter().map(Ensemble::bytes).sum();
            let mut sides = [(); 2].map(|()| stack.pop().expect("a join follows its two sides"));
            if divided == Some(place) {
                let larger = usize::from(sides[0].table_count() < sides[1].table_count());
                sides[larger].keep_shard(shard);
            }
            if allowance.seconds.is_finite() {
                spent += least_seconds(&sides);
                if spent > allowance.seconds {
                    return Err(CensusError::TooWide);
                }
            }
            let micros = priced.expense.nanos / 1e3;
            let listener =
                |share: f64| allowance.budget.report((done + share * micros) as u64, total as u64);
            let memory = allowance.memory.saturating_sub(held);
            stack.push(unite(&sides, target, TableAllowance { memory, ..allowance }, &listener)?);
            done += micros;
        }
        Ok(stack.pop().unwrap_or_else(|| Ensemble::closed(self.region.graph.digits, &1u8.into())))
    }

    /// The ensemble that any operation but a join makes. `pop` gives the one on top of the stack.
    pub(super) fn single(
        &self,
        operation: Operation,
        pop: impl FnOnce() -> Option<Ensemble>,
    ) -> Result<Ensemble, CensusError> {
        let Region { graph, ties, mirrors, .. } = &self.region;
        match operation {
            Operation::Cell(cell) => Ok(Ensemble::of_cell(graph, cell)),
            Operation::Clue(run) => Ensemble::of_clues(graph, &ties[run]),
            Operation::Mirror(place) => {
                pop().and_then(|it| mirror(graph, &it, &mirrors[place])).ok_or(CensusError::TooWide)
            }
            Operation::Join => unreachable!("a join takes two ensembles"),
        }
    }
}

pub(super) fn closes_all([first, second]: &[Ensemble; 2]) -> bool {
    united_runs(first.open.iter().chain(&second.open).copied(), first.digits).0.is_empty()
}

/// What a join of these takes, whatever it makes.
pub(super) fn least_seconds(sides: &[Ensemble; 2]) -> f64 {
    price::least_nanos(sides[0].extent(), sides[1].extent(), closes_all(sides)) / 1e9
}

/// The ensemble of the union of two regions. `listener` is told the share that is done.
pub(super) fn unite(
    sides: &[Ensemble; 2],
    target: CountTarget,
    TableAllowance { budget, memory, .. }: TableAllowance,
    listener: &(dyn Fn(f64) + Sync),
) -> Result<Ensemble, CensusError> {
    let meter = JoinMeter {
        target,
        budget,
        memory,
        listener,
        bytes: AtomicU64::new(0),
        done: AtomicU64::new(0),
    };
    let [first, second] = sides;
    match closes_all(sides) {
        true => Ok(Ensemble::closed(first.digits, &pairing::count_pairs(first, second, &meter)?)),
        false => join::join(first, second, &meter),
    }
}
