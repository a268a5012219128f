//! The classes of fillings, by Burnside's lemma: the mean number that a symmetry leaves alone.

use num_bigint::BigUint;

use super::graph::Graph;
use super::symmetry::{Group, Permutation, factorial};
use crate::fillings::partitions;

/// How many classes the `fillings` of `graph` fall into.
pub(super) fn filling_classes(graph: &Graph, group: &Group, fillings: u128) -> u128 {
    if fillings == 0 {
        return 0;
    }
    let mut total = BigUint::ZERO;
    for map in group.maps.iter().filter(|map| !map.dual) {
        for (runs, alike) in shuffles(group, map.sources) {
            let identity = (0..graph.run_count()).all(|run| usize::from(runs[run]) == run);
            let plain = if identity { fillings } else { left_alone(graph, &runs, false) };
            total += (BigUint::from(plain) + left_alone(graph, &runs, true)) * alike;
        }
    }
    (total / group.order()).try_into().expect("there are no more classes than fillings")
}

/// `map` after each kind of shuffle of twins, with the number of shuffles of that kind.
///
/// The map moves sets of twins in cycles. Up to conjugacy, all that matters of a shuffle is the
/// cycle type of what it does to one set in going once round such a cycle.
fn shuffles(group: &Group, map: Permutation) -> Vec<(Permutation, u128)> {
    let mut kinds = vec![(map, 1)];
    for twins in &group.twins {
        let round = cycle(twins[0], |run| map[run].into());
        if round.iter().any(|&run| run < twins[0]) {
            continue;
        }
        let orders = factorial(twins.len()).pow(round.len() as u32);
        let shuffle = |(mut runs, alike): (Permutation, u128), lengths: &[usize]| {
            let mut rest = twins.as_slice();
            for &length in lengths {
                let moved = rest.split_off(..length).expect("the lengths add up to the twins");
                moved.windows(2).for_each(|pair| runs.swap(pair[0], pair[1]));
            }
            let centraliser =
                |same: &[usize]| (same[0] as u128).pow(same.len() as u32) * factorial(same.len());
            let commuting: u128 = lengths.chunk_by(usize::eq).map(centraliser).product();
            (runs, alike * (orders / commuting))
        };
        let types = partitions(twins.len(), twins.len());
        let by_type = |&kind| types.iter().map(move |lengths| shuffle(kind, lengths));
        kinds = kinds.iter().flat_map(by_type).collect();
    }
    kinds
}

fn cycle(first: usize, next: impl Fn(usize) -> usize) -> Vec<usize> {
    std::iter::successors(Some(first), |&it| Some(next(it)).filter(|&it| it != first)).collect()
}

/// A cycle of cells under a symmetry. Its first cell's digit settles the rest.
#[derive(Default)]
struct Orbit {
    /// The cycles, this one among them, whose digit (or, if true, its dual) it cannot have.
    conflicts: Vec<(usize, bool)>,
    /// An odd cycle under the dual: its digit is its own dual.
    must_be_middle: bool,
}

/// How many fillings the symmetry leaves as they are.
fn left_alone(graph: &Graph, runs: &Permutation, dual: bool) -> u128 {
    let moved = |cell: usize| {
        let [one, other] = graph.cells[cell].map(|run| usize::from(runs[run]));
        let image = graph.cells.iter().position(|&it| it == [one, other] || it == [other, one]);
        image.expect("a symmetry carries cells to cells")
    };
    let mut orbits = Vec::new();
    let mut places = vec![None; graph.cells.len()];
    for first in 0..graph.cells.len() {
        if places[first].is_none() {
            let cells = cycle(first, moved);
            for (step, &cell) in cells.iter().enumerate() {
                places[cell] = Some((orbits.len(), dual && step % 2 == 1));
            }
            orbits.push(Orbit { must_be_middle: dual && cells.len() % 2 == 1, ..Orbit::default() });
        }
    }
    let places: Vec<_> = places.into_iter().flatten().collect();
    for (cell, &(orbit, flipped)) in places.iter().enumerate() {
        for (peer, &(other, other_flipped)) in places.iter().enumerate() {
            let share_a_run = graph.cells[cell].iter().any(|run| graph.cells[peer].contains(run));
            let conflict = (other, flipped != other_flipped);
            if peer != cell && share_a_run && !orbits[orbit].conflicts.contains(&conflict) {
                orbits[orbit].conflicts.push(conflict);
            }
        }
    }
    if (0..orbits.len()).any(|orbit| orbits[orbit].conflicts.contains(&(orbit, false))) {
        return 0;
    }
    let block = if dual { 2 } else { 1 };
    let mut walk =
        OrbitFiller { labels: vec![None; orbits.len()], orbits, digits: graph.digits, block };
    walk.parts().iter().map(|part| walk.count(part, 0)).product()
}

/// Counts digits for the orbits up to renaming, which saves a factor of up to 9!.
///
/// Labels stand for digits in the order of first use. Under the dual they come in blocks of two,
/// a digit and its dual, and the label after all blocks is the middle digit.
struct OrbitFiller {
    orbits: Vec<Orbit>,
    labels: Vec<Option<usize>>,
    digits: usize,
    block: usize,
}

impl OrbitFiller {
    /// The sets of orbits that conflicts join.
    fn parts(&self) -> Vec<Vec<usize>> {
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for (index, orbit) in self.orbits.iter().enumerate() {
            let joined = |part: &mut Vec<_>| orbit.conflicts.iter().any(|it| part.contains(&it.0));
            let part = parts.extract_if(.., joined).flatten().chain([index]).collect();
            parts.push(part);
        }
        parts
    }

    fn count(&mut self, orbits: &[usize], used: usize) -> u128 {
        let Some((&orbit, rest)) = orbits.split_first() else { return 1 };
        let middle = self.digits - self.digits % self.block;
        let unused = (used < middle).then_some((used, middle - used, used + self.block));
        let choices = (0..used).chain(middle..self.digits).map(|label| (label, 1, used));
        let mut count = 0;
        for (label, ways, used) in choices.chain(unused) {
            self.labels[orbit] = Some(label);
            let clashes = |&(other, flipped): &(usize, bool)| {
                self.labels[other] == Some(label ^ usize::from(flipped && label != middle))
            };
            let Orbit { conflicts, must_be_middle } = &self.orbits[orbit];
            if (label == middle || !must_be_middle) && !conflicts.iter().any(clashes) {
                count += ways as u128 * self.count(rest, used);
            }
        }
        self.labels[orbit] = None;
        count
    }
}
