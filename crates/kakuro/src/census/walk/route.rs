//! One way to go through a diagram: which run is the tail, and the order of the outer runs.
//!
//! A partial filling is one `u64`. Each open run has a *slot* in it, with a bit for each digit
//! that the run holds. The inner runs have the first slots throughout; an outer run has one from
//! its first digit until its step. With nine digits:
//!
//! ```text
//!   bit    63     62 … 54   …   17 … 9   8 … 0
//!          mark   slot 6        slot 1   slot 0
//! ```

use std::ops::{Range, RangeInclusive};

use super::group::Group;
use super::run_sets::{bits, crossing_runs};
use crate::census::graph::Graph;
use crate::census::subtotal::Clues;

/// Set in every partial filling, so that a mask with this bit fits none.
pub(super) const MARK: u64 = 1 << 63;

/// The most cells of a tail.
pub(super) const MAX_TAIL: usize = 6;

/// Fills what is left of one outer run.
#[derive(Clone, Debug)]
pub(super) struct RunStep {
    pub run: usize,
    /// The first bit of its slot, if earlier steps have put digits in it.
    pub slot: Option<usize>,
    /// For each cell that it fills, the first bit of the crossing run's slot, if one crosses.
    pub cells: Vec<Option<usize>>,
    /// The cells whose digit exceeds that of the cell before, which stands for any order of twins.
    pub ascending: Vec<usize>,
    /// The run whose clue is the least that this one's may be.
    pub earlier_twin: Option<usize>,
}

impl RunStep {
    /// The clues to try after the `earlier` ones.
    #[inline]
    pub fn clues(&self, graph: &Graph, earlier: &Clues) -> RangeInclusive<u8> {
        let (lowest, highest) = graph.sums(graph.len(self.run)).into_inner();
        self.earlier_twin.map_or(lowest, |twin| earlier[twin])..=highest
    }
}

#[derive(Clone, Debug)]
pub(super) struct Route {
    pub tail: usize,
    /// The runs that cross the tail.
    pub inner: Vec<usize>,
    /// The places in `inner` of each set of twins that the steps fill in one order only.
    pub folds: Vec<Range<usize>>,
    pub steps: Vec<RunStep>,
    /// The runs of the steps.
    pub outer: Vec<usize>,
}

impl Route {
    /// The routes with this tail that fit in a `u64`, one for each outer run to start from.
    /// `group` holds the symmetries that leave the tail in place.
    pub fn all(graph: &Graph, tail: usize, group: &Group) -> Vec<Route> {
        // A lone cell crosses nothing, and is its own inner run.
        let crossing =
            if crossing_runs(graph, tail) == 0 { 1 << tail } else { crossing_runs(graph, tail) };
        let (mut inner, mut folds) = (Vec::new(), Vec::new());
        for twins in group.twins.iter().filter(|twins| crossing >> twins[0] & 1 == 1) {
            if twins.len() > 1 && graph.len(twins[0]) > 1 {
                folds.push(inner.len()..inner.len() + twins.len());
            }
            inner.extend(twins);
        }
        let outer = (u32::MAX >> (32 - graph.run_count())) & !crossing & !(1 << tail);
        let empty = Route { tail, inner, folds, steps: Vec::new(), outer: Vec::new() };
        if outer == 0 {
            return vec![empty];
        }
        let starts = bits(outer).filter(|&run| group.earlier_twin(run).is_none());
        starts.filter_map(|first| empty.clone().with_steps(graph, group, outer, first)).collect()
    }

    /// Goes on from `first` with whichever run opens the fewest others, then fills the fewest
    /// cells.
    fn with_steps(
        mut self,
        graph: &Graph,
        group: &Group,
        mut outer: u32,
        first: usize,
    ) -> Option<Route> {
        let mut slots: Vec<Option<usize>> = vec![None; 63 / graph.digits];
        self.inner.iter().zip(&mut slots).for_each(|(&run, slot)| *slot = Some(run));
        let slot_of = |slots: &[_], run| slots.iter().position(|&it| it == run);
        let mut unordered = self.folds.clone();
        let mut closed = 0;
        let mut next = Some(first);
        while let Some(run) = next {
            let crossing = crossing_runs(graph, run) & !closed;
            // Inner runs come first and in their order, which puts twins side by side.
            let inner = self.inner.iter().copied().filter(|it| crossing >> it & 1 == 1);
            let others: Vec<usize> = inner.chain(bits(crossing & outer)).collect();
            let mut cells = Vec::new();
            for &other in &others {
                let slot = slot_of(&slots, Some(other)).or_else(|| slot_of(&slots, None))?;
                slots[slot] = Some(other);
                cells.push(Some(slot * graph.digits));
            }
            if crossing_runs(graph, run) == 0 {
                cells.push(None);
            }
            let met = unordered.extract_if(.., |fold| others.contains(&self.inner[fold.start]));
            let later_twins = met.flat_map(|fold| &self.inner[fold.start + 1..fold.end]);
            let ascending = later_twins.flat_map(|twin| others.iter().position(|it| it == twin));
            let ascending = ascending.collect();
            let slot = slot_of(&slots, Some(run)).inspect(|&slot| slots[slot] = None);
            let slot = slot.map(|slot| slot * graph.digits);
            let earlier_twin = group.earlier_twin(run);
            self.steps.push(RunStep { run, slot, cells, ascending, earlier_twin });
            self.outer.push(run);
            closed |= 1 << run;
            outer &= !closed;
            let open = slots.iter().flatten().fold(0, |open, run| open | 1u32 << run);
            next = bits(outer).min_by_key(|&run| {
                let fills = crossing_runs(graph, run) & !closed;
                ((fills & !open).count_ones() + (!open >> run & 1), fills.count_ones())
            });
        }
        Some(self)
    }

    /// How many heads each one that the steps make stands for, by shuffling inner twins.
    pub fn shuffles(&self) -> u32 {
        self.folds.iter().flat_map(|fold| 1..=fold.len() as u32).product()
    }
}
