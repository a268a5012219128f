//! Reading the table of each unit into a tally.

use fearless_simd::Simd;

use super::Error;
use super::graph::Clues;
use super::index::Index;
use super::plan::{Method, Plan};
use super::table::Table;
use super::tally::Tally;

/// Numbers of solutions below this are tallied in an array, and the rarer large ones in a map.
const COMMON: usize = 1 << 16;

pub(super) struct Counter<'a> {
    plan: &'a Plan,
    method: &'a Method,
    index: &'a Index,
    tally: Tally,
    /// The commonest parts of `tally`, kept where they are quicker to reach.
    asymmetric: u128,
    histogram: Vec<u128>,
}

impl<'a> Counter<'a> {
    pub fn new(plan: &'a Plan, method: &'a Method, index: &'a Index) -> Counter<'a> {
        let histogram = vec![0; if plan.options.histogram { COMMON } else { 0 }];
        Counter { plan, method, index, tally: Tally::default(), asymmetric: 0, histogram }
    }

    /// Counts the unit with these outer clues, and the others of its class, and empties its table.
    #[inline(always)]
    pub fn add_unit<S: Simd>(
        &mut self,
        simd: S,
        outer: &Clues,
        table: &mut Table,
    ) -> Result<(), Error> {
        let Plan { options, group, .. } = self.plan;
        let copies = self.method.copies(outer);
        let unique_singly = options.list || group.may_be_symmetric(outer);
        let rest = table.drain(simd, unique_singly, |entry, solutions, ties| {
            let copies = if ties == 1 { copies } else { copies / u128::from(ties) };
            self.tally.clue_sets += copies;
            if solutions == 1 {
                self.add_unique(*outer, entry, copies);
            }
            if options.histogram {
                self.add_to_histogram(solutions, copies);
            }
        })?;
        self.tally.clue_sets += copies * rest.entries as u128;
        self.asymmetric += copies * u128::from(rest.unique);
        for &solutions in rest.solutions {
            self.add_to_histogram(solutions.into(), copies);
        }
        self.tally.limit_list()
    }

    #[inline(always)]
    fn add_to_histogram(&mut self, solutions: u64, clue_sets: u128) {
        match usize::try_from(solutions).ok().and_then(|place| self.histogram.get_mut(place)) {
            Some(count) => *count += clue_sets,
            None => *self.tally.histogram.entry(solutions).or_default() += clue_sets,
        }
    }

    /// A unique filling has the symmetries of its clues, since each gives a solution of them.
    fn add_unique(&mut self, mut clues: Clues, entry: usize, copies: u128) {
        let Plan { graph, group, options, .. } = self.plan;
        let tail = self.method.layout.tail;
        self.index.read(entry, &mut clues);
        if graph.signs[tail] != 0 {
            let signed = graph.signs.iter().zip(&clues).map(|(sign, &clue)| sign * i32::from(clue));
            clues[tail] = signed.sum::<i32>().unsigned_abs() as u8;
        }
        group.sort(&mut clues);
        match group.symmetries_of(&clues) {
            1 => self.asymmetric += copies,
            more => *self.tally.unique_by_symmetries.entry(more).or_default() += copies,
        }
        if options.list {
            self.tally.classes.push(group.least(&clues));
        }
    }

    pub fn finish(self) -> Tally {
        let Counter { mut tally, asymmetric, histogram, .. } = self;
        if asymmetric > 0 {
            tally.unique_by_symmetries.insert(1, asymmetric);
        }
        tally.histogram.extend((0..).zip(histogram).filter(|&(_, clue_sets)| clue_sets > 0));
        tally
    }
}
