//! Where each choice of the inner clues lies in a unit's table.

use std::ops::Range;

use super::route::{MAX_TAIL, Route};
use crate::census::graph::Graph;
use crate::census::subtotal::Clues;

/// The entries in a vector.
pub(super) const LANES: usize = 16;

/// The sums of one inner run.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    run: usize,
    pub lowest: usize,
    pub stride: usize,
}

/// The axes, and how many entries they span.
fn axes(graph: &Graph, route: &Route) -> (Vec<Axis>, usize) {
    let mut axes = Vec::new();
    let mut stride = 1usize;
    for &run in route.inner.iter().rev() {
        let sums = graph.sums(graph.len(run));
        axes.insert(0, Axis { run, lowest: (*sums.start()).into(), stride });
        // Rows narrower than a vector would overlap, and each load would wait for the last store.
        stride = stride.saturating_mul(sums.len()).max(LANES);
    }
    (axes, stride)
}

pub(super) fn table_len(graph: &Graph, route: &Route) -> usize {
    axes(graph, route).1
}

/// Where each choice of inner clues lies. All threads share it.
pub(super) struct Index {
    pub axes: Vec<Axis>,
    pub len: usize,
    /// For each entry, the one with the same clues and the twins sorted. It is never a later one.
    pub sorted: Vec<u32>,
    /// For each entry, how many shuffles of twins leave it alone.
    pub ties: Vec<u16>,
    /// For each vector of entries, the lanes that are not sorted, and those that have ties.
    pub special: Vec<[u16; 2]>,
}

impl Index {
    pub fn new(graph: &Graph, route: &Route) -> Index {
        let (axes, span) = axes(graph, route);
        let len = span.next_multiple_of(LANES);
        let special = vec![[0; 2]; len / LANES];
        let (sorted, ties) = (vec![0; len], vec![1; len]);
        let mut index = Index { axes, len, sorted, ties, special };
        if !route.folds.is_empty() {
            let counts = route.inner.iter().map(|&run| graph.sums(graph.len(run)).len());
            index.fold(&route.folds, &counts.collect::<Vec<_>>());
        }
        index
    }

    fn fold(&mut self, folds: &[Range<usize>], counts: &[usize]) {
        let mut sums = [0; MAX_TAIL];
        loop {
            let mut sorted = sums;
            let mut ties = 1;
            for fold in folds {
                let twins = &mut sorted[fold.clone()];
                twins.sort_unstable();
                let tied = twins.chunk_by(usize::eq).flat_map(|same| 1..=same.len() as u16);
                ties *= tied.product::<u16>();
            }
            let [entry, sorted] = [sums, sorted].map(|sums| {
                self.axes.iter().zip(sums).map(|(axis, sum)| axis.stride * sum).sum::<usize>()
            });
            (self.sorted[entry], self.ties[entry]) = (sorted as u32, ties);
            let [unsorted, tied] = &mut self.special[entry / LANES];
            *unsorted |= u16::from(sorted != entry) << (entry % LANES);
            *tied |= u16::from(ties > 1) << (entry % LANES);
            let Some(axis) = (0..counts.len()).rfind(|&axis| sums[axis] + 1 < counts[axis]) else {
                return;
            };
            sums[axis] += 1;
            sums[axis + 1..].fill(0);
        }
    }

    /// Writes the inner clues of an entry.
    #[inline]
    pub fn read(&self, entry: usize, clues: &mut Clues) {
        let mut rest = entry as u32;
        for axis in &self.axes {
            clues[axis.run] = (rest / axis.stride as u32) as u8 + axis.lowest as u8;
            rest %= axis.stride as u32;
        }
    }
}
