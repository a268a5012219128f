//! Reading the table of each unit into a subtotal.

use fearless_simd::Simd;

use super::index::Index;
use super::method::ClueWalk;
use super::table::InnerTable;
use crate::census::error::CensusError;
use crate::census::graph::Clues;
use crate::census::subtotal::Subtotal;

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
        let unique_singly = options.list || group.may_be_symmetric(outer);
        let rest = table.drain(simd, unique_singly, |entry, solutions, ties| {
            let copies = if ties == 1 { copies } else { copies / u128::from(ties) };
            self.subtotal.clue_sets += copies;
            if solutions == 1 {
                self.add_unique(*outer, entry, copies);
            }
            if options.histogram {
                self.add_to_histogram(solutions, copies);
            }
        })?;
        self.subtotal.clue_sets += copies * rest.entries as u128;
        self.asymmetric += copies * u128::from(rest.unique);
        for &solutions in rest.solutions {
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

    /// A unique filling has the symmetries of its clues, since each gives a solution of them.
    fn add_unique(&mut self, mut clues: Clues, entry: usize, copies: u128) {
        let ClueWalk { graph, group, options, .. } = self.walk;
        let tail = self.walk.route.tail;
        self.index.read(entry, &mut clues);
        if graph.signs[tail] != 0 {
            let signed = graph.signs.iter().zip(&clues).map(|(sign, &clue)| sign * i32::from(clue));
            clues[tail] = signed.sum::<i32>().unsigned_abs() as u8;
        }
        group.sort(&mut clues);
        match group.symmetries_of(&clues) {
            1 => self.asymmetric += copies,
            more => *self.subtotal.unique_by_symmetries.entry(more).or_default() += copies,
        }
        if options.list {
            self.subtotal.classes.push(group.least(&clues));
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
