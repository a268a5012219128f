//! One thread's work: choosing the outer clues, and tallying the unit that each choice makes.

use fearless_simd::{Simd, dispatch};

use super::bundles::Bundles;
use super::counter::Counter;
use super::graph::Clues;
use super::index::Index;
use super::moves::{Moves, States};
use super::plan::{Method, Plan};
use super::table::Table;
use super::tally::Tally;
use super::{Error, MAX_RUNS};
use crate::{Budget, vectors};

/// About how many heads are sorted into bundles at once.
const BATCH: usize = 1 << 22;

/// The most partial fillings that one step may leave: 512 MB of them.
const MAX_STATES: usize = 1 << 26;

/// A shorter list of partial fillings seldom has three alike.
pub(super) const WORTH_THINNING: u64 = 1 << 15;

/// The clock is read after about this many heads.
const PATIENCE: usize = 1 << 14;

/// What the threads share.
pub(super) struct Work<'a> {
    plan: &'a Plan,
    method: &'a Method,
    moves: Vec<Moves>,
    index: Index,
    budget: &'a Budget,
}

impl<'a> Work<'a> {
    pub fn new(plan: &'a Plan, method: &'a Method, budget: &'a Budget) -> Work<'a> {
        let moves = method.layout.steps.iter().map(|step| Moves::new(&plan.graph, step)).collect();
        Work { plan, method, moves, index: Index::new(&plan.graph, &method.layout), budget }
    }
}

pub(super) struct Search<'a> {
    work: &'a Work<'a>,
    /// The partial fillings before each step, and after the last.
    states: Vec<States>,
    bundles: Bundles,
    table: Table<'a>,
    heads_unchecked: usize,
    /// The outer clues so far.
    clues: Clues,
    counter: Counter<'a>,
}

impl<'a> Search<'a> {
    pub fn new(work: &'a Work<'a>) -> Search<'a> {
        Search {
            work,
            states: vec![States::start(); work.moves.len() + 1],
            bundles: Bundles::new(&work.plan.graph, &work.method.layout),
            table: Table::new(&work.index, work.plan.graph.digits, work.plan.options.histogram),
            heads_unchecked: 0,
            clues: [0; MAX_RUNS],
            counter: Counter::new(work.plan, work.method, &work.index),
        }
    }

    /// Tallies the units whose first outer clues are `task`.
    pub fn run(&mut self, task: &[u8]) -> Result<(), Error> {
        self.work.budget.check()?;
        dispatch!(vectors::level(), simd => self.descend(simd, 0, task))
    }

    pub fn finish(self) -> Tally {
        self.counter.finish()
    }

    fn descend<S: Simd>(&mut self, simd: S, level: usize, task: &[u8]) -> Result<(), Error> {
        simd.vectorize(
            #[inline(always)]
            || {
                let Work { plan, method, moves, .. } = self.work;
                let Some(step) = method.layout.steps.get(level) else {
                    self.add_heads(simd)?;
                    return self.counter.add_unit(simd, &self.clues, &mut self.table);
                };
                let last = level + 1 == moves.len();
                let stretch = BATCH.div_ceil(4 * moves[level].widest());
                let forced = task.get(level).map(|&clue| clue..=clue);
                for clue in forced.unwrap_or_else(|| step.clues(&plan.graph, &self.clues)) {
                    self.clues[step.run] = clue;
                    if !method.may_be_least(&self.clues, level) {
                        continue;
                    }
                    self.states[level + 1].clear();
                    let mut count = 0;
                    for start in (0..self.states[level].as_slice().len()).step_by(stretch) {
                        if last && self.states[level + 1].as_slice().len() >= BATCH {
                            self.add_heads(simd)?;
                            self.states[level + 1].clear();
                        }
                        let (before, after) = self.states.split_at_mut(level + 1);
                        let states = &before[level].as_slice()[start..];
                        let made = after[0].as_slice().len();
                        let states = &states[..stretch.min(states.len())];
                        moves[level].apply(simd, clue, states, &mut after[0]);
                        count += (after[0].as_slice().len() - made) as u64;
                        // With fewer heads than this, no entry of the table can overflow.
                        if count > u32::MAX.into() || after[0].as_slice().len() > MAX_STATES {
                            return Err(Error::TooManySolutions);
                        }
                    }
                    if !last && !plan.options.histogram && count >= WORTH_THINNING {
                        self.states[level + 1].thin(&method.layout, plan.graph.digits);
                    }
                    if count > 0 {
                        self.descend(simd, level + 1, task)?;
                    }
                }
                self.clues[step.run] = 0;
                Ok(())
            },
        )
    }

    fn add_heads<S: Simd>(&mut self, simd: S) -> Result<(), Error> {
        let heads = self.states[self.work.moves.len()].as_slice();
        self.heads_unchecked += heads.len();
        simd.vectorize(
            #[inline(always)]
            || {
                for bundle in self.bundles.of(simd, heads) {
                    self.table.add(simd, bundle);
                }
            },
        );
        if self.heads_unchecked >= PATIENCE {
            self.heads_unchecked = 0;
            self.work.budget.check()?;
        }
        Ok(())
    }
}
