//! One symmetry.

use rustc_hash::FxHashMap;

use crate::census::graph::Graph;

/// A permutation of the runs that keeps their crossings, with or without the dual.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::census) struct GraphSymmetry {
    /// Where each run goes.
    pub runs: Vec<usize>,
    pub dual: bool,
}

impl GraphSymmetry {
    pub fn identity(runs: usize) -> GraphSymmetry {
        GraphSymmetry { runs: (0..runs).collect(), dual: false }
    }

    pub fn is_identity(&self) -> bool {
        !self.dual && self.runs.iter().copied().eq(0..self.runs.len())
    }

    /// This, and then `next`.
    pub fn then(&self, next: &GraphSymmetry) -> GraphSymmetry {
        GraphSymmetry {
            runs: self.runs.iter().map(|&run| next.runs[run]).collect(),
            dual: self.dual != next.dual,
        }
    }

    /// What this becomes when the runs are renamed by `renaming`.
    pub fn renamed(&self, renaming: &[usize]) -> GraphSymmetry {
        let mut runs = vec![0; self.runs.len()];
        self.runs.iter().zip(renaming).for_each(|(&image, &name)| runs[name] = renaming[image]);
        GraphSymmetry { runs, dual: self.dual }
    }

    /// Where each cell goes.
    pub fn cells(&self, graph: &Graph) -> Vec<usize> {
        let key = |[one, other]: [usize; 2]| (one.min(other), one.max(other));
        let cell_of: FxHashMap<_, _> = graph.cells.iter().copied().map(key).zip(0..).collect();
        graph.cells.iter().map(|runs| cell_of[&key(runs.map(|run| self.runs[run]))]).collect()
    }
}

/// One member of `group` for each image of something that the subgroup `own` leaves in place. The
/// identity stands for the thing itself.
pub(in crate::census) fn coset_leaders<'a>(
    group: &[&'a GraphSymmetry],
    own: &[&GraphSymmetry],
) -> Vec<&'a GraphSymmetry> {
    let mut leaders: Vec<&GraphSymmetry> =
        group.iter().copied().filter(|it| it.is_identity()).collect();
    for &member in group {
        let gives_same = |leader: &&GraphSymmetry| own.iter().any(|it| it.then(leader) == *member);
        leaders.extend((!leaders.iter().any(gives_same)).then_some(member));
    }
    leaders
}

/// All that `next` leads to from `first`, until it comes back.
pub(super) fn cycle(first: usize, next: impl Fn(usize) -> usize) -> Vec<usize> {
    std::iter::successors(Some(first), |&it| Some(next(it)).filter(|&it| it != first)).collect()
}
