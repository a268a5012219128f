//! Finding the permutations of the runs that keep their crossings.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::element::cycle;
use super::multisets::factorial;
use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::limits::MAX_MAPS;
use crate::fillings::{partitions, scatter};

/// The most kinds of permutation that are gone through one by one.
const MAX_KINDS: usize = 1 << 15;

/// The symmetries of a graph, apart from the dual.
pub(in crate::census) struct Automorphisms {
    /// Each set ascending. A run without a twin is a set by itself.
    pub twins: Vec<Vec<usize>>,
    /// For each map, where each set of twins goes. The identity comes first.
    pub maps: Vec<Vec<usize>>,
}

impl Automorphisms {
    /// All of them, or those that leave the run `fixed` in place.
    pub fn new(graph: &Graph, fixed: Option<usize>) -> Result<Automorphisms, CensusError> {
        let shape = TwinGraph::new(graph, fixed);
        let mut maps = Vec::new();
        let finished = shape.each_match(&shape, &mut Vec::new(), &mut |images| {
            maps.push(images.to_vec());
            maps.len() <= MAX_MAPS && maps.len() * images.len() <= 32 * MAX_MAPS
        });
        finished
            .then_some(Automorphisms { twins: shape.twins, maps })
            .ok_or(CensusError::TooManyLikeParts)
    }

    pub fn order(&self) -> BigUint {
        self.twins.iter().map(|runs| factorial(runs.len())).product::<BigUint>() * self.maps.len()
    }

    /// Where a map takes each run.
    fn runs_of(&self, map: &[usize]) -> Vec<usize> {
        let mut images = vec![0; self.twins.iter().map(Vec::len).sum()];
        for (runs, &image) in self.twins.iter().zip(map) {
            runs.iter().zip(&self.twins[image]).for_each(|(&run, &image)| images[run] = image);
        }
        images
    }

    /// Permutations of the runs whose products are all the others.
    pub(super) fn generators(&self) -> Vec<Vec<usize>> {
        let exchange = |pair: &[usize]| {
            let mut runs = self.runs_of(&self.maps[0]);
            runs.swap(pair[0], pair[1]);
            runs
        };
        let exchanges = self.twins.iter().flat_map(|runs| runs.windows(2)).map(exchange);
        self.maps[1..].iter().map(|map| self.runs_of(map)).chain(exchanges).collect()
    }

    /// One permutation of each kind, with the number of that kind; none if there are too many.
    ///
    /// A map moves sets of twins in cycles. Up to renaming, all that matters of a shuffle is the
    /// cycle type of what it does to one set in going once round such a cycle.
    pub fn kinds(&self) -> Option<Vec<(Vec<usize>, BigUint)>> {
        let mut all = Vec::new();
        for map in &self.maps {
            let mut kinds = vec![(self.runs_of(map), BigUint::from(1u8))];
            for (node, twins) in self.twins.iter().enumerate().filter(|(_, runs)| runs.len() > 1) {
                let round = cycle(node, |node| map[node]);
                if round.iter().all(|&other| other >= node) {
                    let orders = factorial(twins.len()).pow(round.len() as u32);
                    let types = partitions(twins.len(), twins.len());
                    if all.len() + kinds.len() * types.len() > MAX_KINDS {
                        return None;
                    }
                    let of_types = |(runs, alike): &(Vec<usize>, BigUint)| -> Vec<_> {
                        let of_type = |lengths: &Vec<usize>| {
                            (shuffled(runs, twins, lengths), alike * &orders / commuting(lengths))
                        };
                        types.iter().map(of_type).collect()
                    };
                    kinds = kinds.iter().flat_map(of_types).collect();
                }
            }
            all.extend(kinds);
        }
        Some(all)
    }
}

/// `runs` after a shuffle of `twins` in cycles of these lengths.
fn shuffled(runs: &[usize], mut twins: &[usize], lengths: &[usize]) -> Vec<usize> {
    let mut runs = runs.to_vec();
    for &length in lengths {
        let moved = twins.split_off(..length).expect("the lengths add up to the twins");
        moved.windows(2).for_each(|pair| runs.swap(pair[0], pair[1]));
    }
    runs
}

/// How many shuffles commute with one whose cycles have these lengths.
fn commuting(lengths: &[usize]) -> BigUint {
    let of_equal = |same: &[usize]| factorial(same.len()) * same[0].pow(same.len() as u32);
    lengths.chunk_by(usize::eq).map(of_equal).product()
}

/// Whether one graph is the other with its runs renumbered.
pub(in crate::census) fn are_equivalent(first: &Graph, second: &Graph) -> bool {
    if (first.cells.len(), first.run_count()) != (second.cells.len(), second.run_count()) {
        return false;
    }
    let (first, second) = (TwinGraph::new(first, None), TwinGraph::new(second, None));
    first.twins.len() == second.twins.len()
        && !first.each_match(&second, &mut Vec::new(), &mut |_| false)
}

/// A graph with each set of twins as one node.
struct TwinGraph {
    /// In breadth-first order, so that a wrong match soon contradicts itself.
    twins: Vec<Vec<usize>>,
    /// Ascending.
    neighbours: Vec<Vec<usize>>,
    /// What a node must share with its image. It sums up ever wider surroundings.
    colours: Vec<u64>,
}

impl TwinGraph {
    fn new(graph: &Graph, fixed: Option<usize>) -> TwinGraph {
        let mut order = Vec::new();
        let mut is_listed = vec![false; graph.run_count()];
        for visited in 0..graph.run_count() {
            let mut is_new = |&run: &usize| !std::mem::replace(&mut is_listed[run], true);
            if visited == order.len() {
                order.extend((0..graph.run_count()).find(&mut is_new));
            }
            order.extend(graph.neighbours[order[visited]].iter().copied().filter(is_new));
        }
        let mut nodes = FxHashMap::default();
        let mut node_of = vec![0; graph.run_count()];
        for run in order {
            let next = nodes.len();
            node_of[run] =
                *nodes.entry((&graph.neighbours[run], Some(run) == fixed)).or_insert(next);
        }
        let mut twins = vec![Vec::new(); nodes.len()];
        node_of.iter().enumerate().for_each(|(run, &node)| twins[node].push(run));
        let around = |runs: &Vec<usize>| {
            let mut nodes: Vec<_> =
                graph.neighbours[runs[0]].iter().map(|&run| node_of[run]).collect();
            nodes.sort_unstable();
            nodes.dedup();
            nodes
        };
        let neighbours: Vec<_> = twins.iter().map(around).collect();
        let own = |runs: &Vec<usize>| 2 * runs.len() as u64 + u64::from(Some(runs[0]) == fixed);
        let colours = refined(twins.iter().map(own).collect(), &neighbours);
        TwinGraph { twins, neighbours, colours }
    }

    /// Hands `found` each way to complete `images`, the nodes of `other` that the first nodes here
    /// go to. Returns false as soon as `found` does.
    fn each_match(
        &self,
        other: &TwinGraph,
        images: &mut Vec<usize>,
        found: &mut impl FnMut(&[usize]) -> bool,
    ) -> bool {
        let node = images.len();
        if node == self.twins.len() {
            return found(images);
        }
        let earlier: Vec<_> =
            self.neighbours[node].iter().filter_map(|&it| images.get(it).copied()).collect();
        let everywhere = || (0..other.twins.len()).collect();
        let candidates =
            earlier.first().map_or_else(everywhere, |&it| other.neighbours[it].clone());
        let size = |graph: &TwinGraph, node: usize| {
            (graph.colours[node], graph.twins[node].len(), graph.neighbours[node].len())
        };
        candidates.into_iter().all(|image| {
            let fits = size(self, node) == size(other, image)
                && earlier.iter().all(|it| other.neighbours[image].contains(it))
                && !images.contains(&image);
            if !fits {
                return true;
            }
            images.push(image);
            let go_on = self.each_match(other, images, found);
            images.pop();
            go_on
        })
    }
}

/// Mixes each colour with its neighbours', until that tells no more nodes apart.
fn refined(mut colours: Vec<u64>, neighbours: &[Vec<usize>]) -> Vec<u64> {
    let distinct = |colours: &[u64]| colours.iter().collect::<rustc_hash::FxHashSet<_>>().len();
    loop {
        let mixed = |(&own, around): (&u64, &Vec<usize>)| {
            around.iter().fold(own, |sum, &it| sum.wrapping_add(scatter(!colours[it])))
        };
        let next: Vec<_> = colours.iter().zip(neighbours).map(mixed).map(scatter).collect();
        if distinct(&next) <= distinct(&colours) {
            return next;
        }
        colours = next;
    }
}
