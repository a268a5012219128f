//! Reading the table of each unit into a subtotal.

use std::ops::RangeInclusive;

use fearless_simd::Simd;

use super::index::Index;
use super::method::ClueWalk;
use super::table::InnerTable;
use crate::census::error::CensusError;
use crate::census::options::{ListedSolutions, Options};
use crate::census::subtotal::{Clues, Subtotal};

/// Numbers of solutions below this are tallied in an array, and the rarer large ones in a map.
const COMMON: usize = 1 << 16;

pub(super) struct UnitReader<'a> {
    walk: &'a ClueWalk,
    index: &'a Index,
    subtotal: Subtotal,
    /// The commonest parts of `subtotal`, kept where they are quicker to reach.
    asymmetric: u128,
    histogram: Vec<u128>,
}

impl<'a> UnitReader<'a> {
    pub fn new(walk: &'a ClueWalk, index: &'a Index) -> UnitReader<'a> {
        let histogram = vec![0; if walk.options.histogram { COMMON } else { 0 }];
        UnitReader { walk, index, subtotal: Subtotal::default(), asymmetric: 0, histogram }
    }

    /// Counts the unit with these outer clues, and the others of its class, and empties its table.
    #[inline(always)]
    pub fn add_unit<S: Simd>(
        &mut self,
        simd: S,
        outer: &Clues,
        table: &mut InnerTable,
    ) -> Result<(), CensusError> {
        let ClueWalk { options, group, .. } = self.walk;
        let copies = self.walk.copies(outer);
        let unique_singly = group.may_be_symmetric(outer);
        let narrow = |solutions: &u64| u32::try_from(*solutions).unwrap_or(u32::MAX);
        let listed = self.listed().map(|it| narrow(it.start())..=narrow(it.end()));
        let rest = table.drain(simd, unique_singly, listed, |entry, solutions, ties| {
            let copies = if ties == 1 { copies } else { copies / u128::from(ties) };
            self.subtotal.clue_sets += copies;
            let is_listed = self.listed().is_some_and(|it| it.contains(&solutions));
            if solutions == 1 || is_listed {
                let clues = self.clues_of(*outer, entry);
                if solutions == 1 {
                    self.add_unique(&clues, copies);
                }
                if is_listed {
                    self.add_to_list(&clues, solutions);
                }
            }
            if options.histogram {
                self.add_to_histogram(solutions, copies);
            }
        })?;
        self.subtotal.clue_sets += copies * rest.entries as u128;
        self.asymmetric += copies * u128::from(rest.unique);
        for &solutions in rest.solutions.iter().filter(|_| options.histogram) {
            self.add_to_histogram(solutions.into(), copies);
        }
        self.subtotal.limit_list()
    }

    #[inline(always)]
    fn add_to_histogram(&mut self, solutions: u64, clue_sets: u128) {
        match usize::try_from(solutions).ok().and_then(|place| self.histogram.get_mut(place)) {
            Some(count) => *count += clue_sets,
            None => *self.subtotal.histogram.entry(solutions).or_default() += clue_sets,
        }
    }

    /// The numbers of solutions that the list takes for now.
    fn listed(&self) -> Option<RangeInclusive<u64>> {
        let Options { list, solutions, .. } = self.walk.options;
        list.then_some(match solutions {
            ListedSolutions::Exactly(solutions) => solutions.get()..=solutions.get(),
            ListedSolutions::Most => self.subtotal.most_solutions..=u64::MAX,
        })
    }

    fn add_to_list(&mut self, clues: &Clues, solutions: u64) {
        if self.walk.options.solutions == ListedSolutions::Most {
            self.subtotal.raise_most_solutions(solutions);
        }
        self.subtotal.classes.push(self.walk.group.least(clues));
    }

    /// All the clues of an entry of the unit with these outer ones, sorted.
    fn clues_of(&self, mut clues: Clues, entry: usize) -> Clues {
        let ClueWalk { graph, group, route, .. } = self.walk;
        self.index.read(entry, &mut clues);
        if graph.signs[route.tail] != 0 {
            let signed = graph.signs.iter().zip(&clues).map(|(sign, &clue)| sign * i32::from(clue));
            clues[route.tail] = signed.sum::<i32>().unsigned_abs() as u8;
        }
        group.sort(&mut clues);
        clues
    }

    /// A unique filling has the symmetries of its clues, since each gives a solution of them.
    fn add_unique(&mut self, clues: &Clues, copies: u128) {
        match self.walk.group.symmetries_of(clues) {
            1 => self.asymmetric += copies,
            more => *self.subtotal.unique_by_symmetries.entry(more).or_default() += copies,
        }
    }

    pub fn finish(self) -> Subtotal {
        let UnitReader { mut subtotal, asymmetric, histogram, .. } = self;
        if asymmetric > 0 {
            subtotal.unique_by_symmetries.insert(1, asymmetric);
        }
        subtotal.histogram.extend((0..).zip(histogram).filter(|&(_, clue_sets)| clue_sets > 0));
        subtotal
    }
}
