//! Predicting the ensemble of a region, and what it costs, without making it.
//!
//! It uses only the four operations and `libm`, so every machine chooses alike and shards agree.

use arrayvec::ArrayVec;
use libm::{exp, log};
use rustc_hash::FxHashMap;

use super::price::{self, Expense, Extent};
use super::region::{Operation, Region};
use super::state::{MAX_SLOTS, MAX_STATES};
use crate::census::symmetry::GraphSymmetry;
use crate::fillings::scatter;

/// A forecast has room for cuts too wide to count, so that a search can find its way out of them.
const MAX_CUT: usize = 24;

/// A join that would have too many slots or states counts as a second longer, times this.
const PENALTY: f64 = 1e4;

// Fitted to the joins of published and generated diagrams. With S states of one charge, the
// logarithm of the tables that occur is at most about `CEILING` S^`CEILING_POWER`. Tables start to
// merge at `KNEE` of the way there, and more do if the join forgets states.
const CEILING: f64 = 2.16;
const CEILING_POWER: f64 = 0.72;
const CEILING_OFFSET: f64 = -0.6;
const KNEE: f64 = 0.5;
const FORGETTING: f64 = 0.13;

/// An open run of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CutRun {
    pub run: u16,
    /// Its cells in the region.
    pub cells: u8,
    /// Whether the region has its clue.
    pub clued: bool,
}

/// What is expected of an ensemble.
#[derive(Clone, Debug, Default)]
pub(super) struct Forecast {
    /// The same for all ways to put one region together.
    pub fingerprint: u64,
    pub cut: ArrayVec<CutRun, MAX_CUT>,
    pub extent: Extent,
}

/// The clues to add to each side before a join, and to the union after it.
#[derive(Clone, Debug, Default)]
pub(super) struct ClueOrder {
    pub before: [ArrayVec<u16, MAX_CUT>; 2],
    pub after: ArrayVec<u16, MAX_CUT>,
}

pub(super) struct Forecaster<'a> {
    pub region: &'a Region,
    /// The true extents of the ensembles that have been made, by fingerprint.
    pub measured: FxHashMap<u64, Extent>,
    /// The logarithms of the binomial coefficients.
    choose: [[f64; 10]; 10],
    /// By run.
    clues: Vec<Option<Forecast>>,
}

impl<'a> Forecaster<'a> {
    pub fn new(region: &'a Region) -> Forecaster<'a> {
        let factorial = |n: usize| (1..=n).map(|it| log(it as f64)).sum::<f64>();
        let choose = |n: usize, k| factorial(n) - factorial(k) - factorial(n.saturating_sub(k));
        let choose = std::array::from_fn(|n| std::array::from_fn(|k| choose(n, k)));
        let mut forecaster =
            Forecaster { region, measured: FxHashMap::default(), choose, clues: Vec::new() };
        forecaster.clues = (0..region.ties.len()).map(|run| forecaster.new_clue(run)).collect();
        forecaster
    }

    fn new_clue(&self, run: usize) -> Option<Forecast> {
        let (graph, tied) = (&self.region.graph, &self.region.ties[run]);
        let mut cut = ArrayVec::<CutRun, MAX_CUT>::new();
        for open in tied.iter().map(|&(run, _)| CutRun { run: run as u16, cells: 0, clued: true }) {
            if !cut.contains(&open) {
                cut.try_push(open).ok()?;
            }
        }
        let sums = log(graph.sums(graph.len(run)).len() as f64);
        let entries = (self.choose[graph.digits][graph.len(run)] - sums) * cut.len() as f64;
        let tables = if tied.contains(&(run, true)) { 0.0 } else { sums };
        let extent = Extent { tables, entries, states: tables + entries, charges: tables };
        let fingerprint =
            cut.iter().fold(0, |all, open| all ^ scatter(2 * u64::from(open.run) + 1));
        (!cut.is_empty()).then_some(Forecast { fingerprint, cut, extent })
    }

    /// The clue of a run and those tied to it, if they are the region's.
    fn clue(&self, run: usize) -> Option<&Forecast> {
        self.clues[run].as_ref()
    }

    fn cell(&self, cell: usize) -> Forecast {
        let open = |&run: &usize| CutRun { run: run as u16, cells: 1, clued: false };
        let cut = self.region.graph.runs_through(cell).iter().map(open).collect();
        let digits = self.choose[self.region.graph.digits][1];
        let extent = Extent { entries: digits, states: digits, ..Extent::default() };
        Forecast { fingerprint: scatter(2 * cell as u64), cut, extent }
    }

    fn len(&self, open: CutRun) -> usize {
        self.region.graph.len(open.run.into())
    }

    /// How many digits a state has for this run.
    fn taken(&self, open: CutRun) -> usize {
        usize::from(open.cells)
            + if open.clued { self.region.graph.digits - self.len(open) } else { 0 }
    }

    /// The clue that `forecast` could still get for this run.
    fn missing_clue(&self, forecast: &Forecast, run: u16) -> Option<&Forecast> {
        self.clue(run.into()).filter(|_| forecast.cut.iter().any(|it| it.run == run && !it.clued))
    }

    /// Does to a stack of forecasts what `operation` does to one of ensembles.
    pub fn apply(&self, operation: Operation, stack: &mut Vec<Forecast>) -> Option<Expense> {
        let (made, expense) = match operation {
            Operation::Cell(cell) => (self.cell(cell), Expense::default()),
            Operation::Clue(run) => (self.clue(run)?.clone(), Expense::default()),
            Operation::Join => self.join(&stack.pop()?, &stack.pop()?)?,
            Operation::Mirror(place) => self.mirror(&stack.pop()?, &self.region.mirrors[place])?,
        };
        stack.push(made);
        Some(expense)
    }

    /// The images bring states and entries, but no choice of tables.
    fn mirror(&self, original: &Forecast, images: &[GraphSymmetry]) -> Option<(Forecast, Expense)> {
        let mut made = original.clone();
        for symmetry in images.iter().filter(|it| !it.is_identity()) {
            let moved = |&open: &CutRun| CutRun {
                run: symmetry.runs[usize::from(open.run)] as u16,
                ..open
            };
            let extent = Extent { tables: 0.0, ..original.extent };
            let image = Forecast {
                fingerprint: scatter(made.fingerprint),
                cut: original.cut.iter().map(moved).collect(),
                extent,
            };
            made = self.join(&made, &image)?.0;
        }
        let expense = price::of_mirror(made.extent);
        Some((made, expense))
    }

    /// One leaf of the region. Like each forecast, it fails if the cut is too long to describe.
    pub fn leaf(&self, leaf: usize, order: &mut ClueOrder) -> Option<(Forecast, Expense)> {
        let (mut stack, mut expense) = (Vec::new(), Expense::default());
        for &operation in &self.region.leaves[leaf] {
            expense = expense + self.apply(operation, &mut stack)?;
        }
        let made = (stack.pop()?, expense);
        self.with_ripe_clues(made, self.region.leaves.len() == 1, order)
    }

    /// The union of two regions. If it is the `last`, it gets all the clues that it still lacks.
    pub fn unite(
        &self,
        sides: [&Forecast; 2],
        last: bool,
        order: &mut ClueOrder,
    ) -> Option<(Forecast, Expense)> {
        let mut expense = Expense::default();
        let mut clued = sides.map(Forecast::clone);
        // A run that ends here needs its clue first, on the side where that is cheaper.
        for &first in &sides[0].cut {
            let ends = |it: &CutRun| {
                it.run == first.run && usize::from(it.cells + first.cells) == self.len(first)
            };
            let missing = |side: usize| self.missing_clue(&clued[side], first.run);
            if sides[1].cut.iter().any(ends)
                && let Some(clue) = missing(0).and(missing(1))
            {
                let options = [self.join(&clued[0], clue)?, self.join(&clued[1], clue)?];
                let nanos = |side: usize| {
                    let (with_clue, other) = (options[side].0.extent, clued[1 - side].extent);
                    options[side].1.nanos + price::least_nanos(with_clue, other, last)
                };
                let side = usize::from(nanos(1) < nanos(0));
                expense = expense + options[side].1;
                clued[side] = options[side].0.clone();
                order.before[side].push(first.run);
            }
        }
        let (union, joining) = self.join(&clued[0], &clued[1])?;
        self.with_ripe_clues((union, expense + joining), last, order)
    }

    /// Adds the clue of each run that is over half full, if that at most doubles the tables. A
    /// state then stands for the digits still to come, which are fewer than those so far.
    fn with_ripe_clues(
        &self,
        (mut made, mut expense): (Forecast, Expense),
        all: bool,
        order: &mut ClueOrder,
    ) -> Option<(Forecast, Expense)> {
        for open in made.cut.clone() {
            let (cells, len) = (usize::from(open.cells), self.len(open));
            if (all || 2 * cells > len)
                && let Some(clue) = self.missing_clue(&made, open.run)
            {
                let (clued, cost) = self.join(&made, clue)?;
                if all
                    || cells == len
                    || clued.extent.tables < made.extent.tables + std::f64::consts::LN_2
                {
                    (made, expense) = (clued, expense + cost);
                    order.after.push(open.run);
                }
            }
        }
        Some((made, expense))
    }

    fn join(&self, first: &Forecast, second: &Forecast) -> Option<(Forecast, Expense)> {
        let digits = self.region.graph.digits;
        let mut cut = first.cut.clone();
        // The chance that two states share no digit.
        let mut fit = 0.0;
        for &other in &second.cut {
            match cut.iter_mut().find(|open| open.run == other.run) {
                Some(open) => {
                    let taken = self.taken(other);
                    fit +=
                        self.choose[digits - self.taken(*open)][taken] - self.choose[digits][taken];
                    open.cells += other.cells;
                    open.clued |= other.clued;
                }
                None => cut.try_push(other).ok()?,
            }
        }
        let slots = cut.len();
        cut.retain(|open| self.taken(*open) < digits);
        let fingerprint = first.fingerprint ^ second.fingerprint;
        let sides = [first.extent, second.extent];
        let extent = match self.measured.get(&fingerprint) {
            _ if cut.is_empty() => Extent::default(),
            Some(&extent) => extent,
            None => self.extent(sides, &cut, fit),
        };
        let mut expense = price::of_join(sides, (!cut.is_empty()).then_some(extent));
        if slots > MAX_SLOTS || 1.5 * extent.width() > MAX_STATES as f64 {
            expense.nanos = (expense.nanos + 1e9) * PENALTY;
        }
        Some((Forecast { fingerprint, cut, extent }, expense))
    }

    fn extent(&self, [first, second]: [Extent; 2], cut: &[CutRun], fit: f64) -> Extent {
        let digits = self.region.graph.digits;
        let taken = || cut.iter().map(|&open| self.taken(open));
        let pairs = first.tables + second.tables;
        let united = first.states + second.states + fit;
        let states = taken().map(|it| self.choose[digits][it]).sum::<f64>().min(united).max(0.0);
        // A charge is a sum of many digits, so it is about normal.
        let variance =
            taken().map(|it| it * (digits - it) * (digits + 1)).sum::<usize>() as f64 / 12.0;
        let charges = (0.5 * log(1.0 + std::f64::consts::TAU * variance)).min(pairs);
        let width = (states - charges).max(0.0);
        let entries = first.entries + second.entries + fit;
        let not_empty = -log(1.0 + 0.7 * exp(-entries));
        let ceiling =
            charges + CEILING_OFFSET + (1.1 * exp(width)).min(CEILING * exp(width * CEILING_POWER));
        let unmerged = pairs + not_empty - FORGETTING * (united - states);
        // The tables of a side are distinct already, and stay so if no state is forgotten.
        let distinct = if united - states < 0.1 { first.tables.max(second.tables) } else { 0.0 };
        let knee = (KNEE * ceiling).max(distinct);
        let room = (ceiling - knee).max(0.5);
        let tables = if unmerged < knee {
            unmerged
        } else {
            knee + room * (1.0 - exp((knee - unmerged) / room))
        };
        Extent {
            tables: tables.max(0.0),
            entries: (entries - not_empty).clamp(0.0, width),
            states,
            charges,
        }
    }
}
