//! One thread's work: choosing the outer clues, and tallying the unit that each choice makes.

use fearless_simd::{Simd, dispatch};

use super::bundles::Bundles;
use super::graph::Clues;
use super::moves::{Moves, States};
use super::plan::{Method, Plan};
use super::table::{Index, Reader, Table};
use super::tally::Tally;
use super::{Error, MAX_RUNS};
use crate::{Budget, vectors};

/// About how many heads are sorted into bundles at once.
const BATCH: usize = 1 << 20;

/// The most partial fillings that one step may leave: 512 MB of them.
const MAX_STATES: usize = 1 << 26;

/// The clock is read after about this many heads.
const PATIENCE: usize = 1 << 14;

/// Numbers of solutions below this are tallied in an array, and the rare larger ones in a map.
const COMMON: u64 = 1 << 16;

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
    unit: Unit<'a>,
}

impl<'a> Search<'a> {
    pub fn new(work: &'a Work<'a>) -> Search<'a> {
        Search {
            work,
            states: vec![States::start(); work.moves.len() + 1],
            bundles: Bundles::new(&work.plan.graph, &work.method.layout),
            table: Table::new(&work.index),
            heads_unchecked: 0,
            unit: Unit {
                work,
                clues: [0; MAX_RUNS],
                copies: 0,
                several: 0,
                tally: Tally::default(),
                asymmetric: 0,
                histogram: Vec::new(),
            },
        }
    }

    /// Tallies the units whose first outer clues are `task`.
    pub fn run(&mut self, task: &[u8]) -> Result<(), Error> {
        self.work.budget.check()?;
        dispatch!(vectors::level(), simd => self.descend(simd, 0, task))
    }

    pub fn finish(self) -> Tally {
        let Unit { mut tally, asymmetric, histogram, .. } = self.unit;
        if asymmetric > 0 {
            tally.unique_by_symmetries.insert(1, asymmetric);
        }
        tally.histogram.extend((0..).zip(histogram).filter(|&(_, clue_sets)| clue_sets > 0));
        tally
    }

    fn descend<S: Simd>(&mut self, simd: S, level: usize, task: &[u8]) -> Result<(), Error> {
        simd.vectorize(
            #[inline(always)]
            || {
                let Work { plan, method, moves, .. } = self.work;
                let Some(step) = method.layout.steps.get(level) else {
                    self.add_heads(simd)?;
                    return self.close_unit(simd);
                };
                let last = level + 1 == moves.len();
                let stretch = BATCH.div_ceil(4 * moves[level].widest());
                let forced = task.get(level).map(|&clue| clue..=clue);
                for clue in forced.unwrap_or_else(|| step.clues(&plan.graph, &self.unit.clues)) {
                    self.unit.clues[step.run] = clue;
                    if !method.may_be_least(&self.unit.clues, level) {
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
                    if count > 0 {
                        self.descend(simd, level + 1, task)?;
                    }
                }
                self.unit.clues[step.run] = 0;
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

    #[inline(always)]
    fn close_unit<S: Simd>(&mut self, simd: S) -> Result<(), Error> {
        let Work { plan, method, .. } = self.work;
        let unit = &mut self.unit;
        unit.copies = method.copies(&unit.clues);
        let total = self.table.drain(simd, plan.options.histogram, unit)?;
        unit.tally.fillings += unit.copies * u128::from(total);
        unit.tally.clue_sets += unit.copies * u128::from(std::mem::take(&mut unit.several));
        unit.tally.limit_list()
    }
}

/// The unit in hand, and the tally of those before it.
struct Unit<'a> {
    work: &'a Work<'a>,
    /// The outer clues.
    clues: Clues,
    /// How many clue sets an entry without ties stands for.
    copies: u128,
    /// The entries without ties so far.
    several: u64,
    tally: Tally,
    /// The commonest parts of `tally`, kept where they are quicker to reach.
    asymmetric: u128,
    histogram: Vec<u128>,
}

impl Reader for Unit<'_> {
    #[inline(always)]
    fn several(&mut self, entries: u32) {
        self.several += u64::from(entries);
    }

    #[inline(always)]
    fn entry(&mut self, entry: usize, solutions: u64, ties: u32) {
        let copies = if ties == 1 { self.copies } else { self.copies / u128::from(ties) };
        self.tally.clue_sets += copies;
        if solutions == 1 {
            self.unique(entry);
        }
        if !self.work.plan.options.histogram {
            return;
        }
        if solutions >= COMMON {
            *self.tally.histogram.entry(solutions).or_default() += copies;
            return;
        }
        if self.histogram.len() <= solutions as usize {
            self.histogram.resize(solutions as usize + 1, 0);
        }
        self.histogram[solutions as usize] += copies;
    }
}

impl Unit<'_> {
    /// A unique filling has the symmetries of its clues, since each gives a solution of them.
    fn unique(&mut self, entry: usize) {
        let Work { plan, method, index, .. } = self.work;
        let (mut clues, tail) = (self.clues, method.layout.tail);
        index.read(entry, &mut clues);
        let signs = &plan.graph.signs;
        if signs[tail] != 0 {
            let signed = signs.iter().zip(clues).map(|(sign, clue)| sign * i32::from(clue));
            clues[tail] = signed.sum::<i32>().unsigned_abs() as u8;
        }
        plan.group.sort(&mut clues);
        match plan.group.symmetries_of(&clues) {
            1 => self.asymmetric += self.copies,
            more => *self.tally.unique_by_symmetries.entry(more).or_default() += self.copies,
        }
        if plan.options.list {
            self.tally.classes.push(plan.group.least(&clues));
        }
    }
}
