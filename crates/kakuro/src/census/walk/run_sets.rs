//! Sets of runs as bits, which a walk has few enough runs for.

use crate::census::graph::Graph;

/// The runs that cross this one.
pub(super) fn crossing_runs(graph: &Graph, run: usize) -> u32 {
    graph.neighbours[run].iter().map(|other| 1u32 << other).sum()
}

/// The places of the set bits, ascending.
#[inline(always)]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
