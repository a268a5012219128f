//! The symmetries of a diagram, found from how its runs cross.
//!
//! *Twins* are runs that cross the same runs, such as the rows of a rectangle. They can be shuffled
//! at will, which is where large groups come from, and sorting their clues undoes any shuffle. So
//! a group is kept as its sets of twins and a short list of the *maps* that keep sorted clues
//! sorted. Each symmetry is one shuffle followed by one map.

use super::error::CensusError;
use super::graph::{Clues, Graph, bits};
use super::limits::{MAX_MAPS, MAX_RUNS};

/// For each run, the run whose clue it takes.
pub(super) type Permutation = [u8; MAX_RUNS];

#[derive(Clone, Debug)]
pub(super) struct Map {
    pub sources: Permutation,
    pub dual: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Group {
    /// Each set ascending. A run without a twin is a set by itself.
    pub twins: Vec<Vec<usize>>,
    /// The identity comes first.
    pub maps: Vec<Map>,
    /// Whether it shuffles lone cells. No other shuffle leaves a filling alone.
    has_lone_twins: bool,
    /// Each run that has an earlier twin, after the nearest such.
    neighbours: Vec<[usize; 2]>,
    /// What a clue and its dual add up to, for each run.
    dual_totals: Vec<u8>,
}

impl Group {
    /// All the symmetries, or those that leave the run `fixed` in place.
    pub fn new(graph: &Graph, fixed: Option<usize>) -> Result<Group, CensusError> {
        let shape = Shape::new(graph, fixed);
        let mut maps = Vec::new();
        let finished = shape.each_match(&shape, &mut Vec::new(), &mut |images| {
            for dual in [false, true] {
                let mut sources = [0; MAX_RUNS];
                for (runs, &image) in shape.twins.iter().zip(images) {
                    for (place, &source) in shape.twins[image].iter().enumerate() {
                        // The dual turns ascending clues into descending ones.
                        let place = if dual { runs.len() - 1 - place } else { place };
                        sources[runs[place]] = source as u8;
                    }
                }
                maps.push(Map { sources, dual });
            }
            maps.len() <= MAX_MAPS
        });
        if !finished {
            return Err(CensusError::TooManyLikeParts);
        }
        let pairs = shape.twins.iter().flat_map(|runs| runs.windows(2));
        let dual_total = |run| (graph.len(run) * (graph.digits + 1)) as u8;
        Ok(Group {
            neighbours: pairs.clone().map(|pair| [pair[0], pair[1]]).collect(),
            dual_totals: (0..graph.run_count()).map(dual_total).collect(),
            has_lone_twins: pairs.clone().any(|pair| graph.crossing[pair[0]] == 0),
            twins: shape.twins,
            maps,
        })
    }

    /// How many symmetries there are: at most twice 32!, which fits.
    pub fn order(&self) -> u128 {
        let shuffles: u128 = self.twins.iter().map(|runs| factorial(runs.len())).product();
        shuffles * self.maps.len() as u128
    }

    pub fn earlier_twin(&self, run: usize) -> Option<usize> {
        self.neighbours.iter().find(|pair| pair[1] == run).map(|pair| pair[0])
    }

    /// Sorts the clues of each set of twins.
    #[inline]
    pub fn sort(&self, clues: &mut Clues) {
        for (index, &[_, run]) in self.neighbours.iter().enumerate() {
            let mut moving = run;
            for &[earlier, later] in self.neighbours[..=index].iter().rev() {
                if later != moving || clues[earlier] <= clues[later] {
                    break;
                }
                clues.swap(earlier, later);
                moving = earlier;
            }
        }
    }

    /// The clue that `map` gives to `run`.
    #[inline]
    fn image(&self, map: &Map, clues: &Clues, run: usize) -> u8 {
        let clue = clues[usize::from(map.sources[run]) % MAX_RUNS];
        if map.dual && clue != 0 { self.dual_totals[run] - clue } else { clue }
    }

    /// How many symmetries leave sorted clues as they are. Unknown clues count as equal.
    #[inline]
    pub fn symmetries_of(&self, clues: &Clues) -> u128 {
        let runs = 0..self.dual_totals.len();
        let keeps = |map: &&Map| runs.clone().all(|run| self.image(map, clues, run) == clues[run]);
        let mut count = self.maps.iter().filter(keeps).count() as u128;
        let (mut tied, mut previous) = (1, usize::MAX);
        for &[earlier, later] in &self.neighbours {
            if clues[earlier] == clues[later] {
                tied = if earlier == previous { tied + 1 } else { 2 };
                previous = later;
                count *= tied;
            }
        }
        count
    }

    /// Whether clues that are sorted, as far as they are known, may be those of a unique filling
    /// that some symmetry besides the identity leaves alone.
    pub fn may_be_symmetric(&self, clues: &Clues) -> bool {
        let mut clues = *clues;
        for twins in self.twins.iter().filter(|twins| twins.len() > 1) {
            if twins.iter().any(|&run| clues[run] == 0) {
                twins.iter().for_each(|&run| clues[run] = 0);
            }
        }
        let may_keep = |map| {
            let mut pairs =
                (0..self.dual_totals.len()).map(|run| (self.image(map, &clues, run), clues[run]));
            pairs.all(|(image, clue)| image == clue || image == 0 || clue == 0)
        };
        self.has_lone_twins || self.maps[1..].iter().any(may_keep)
    }

    /// The least clues, in clue order, of the class of these sorted ones.
    pub fn least(&self, clues: &Clues) -> Clues {
        let image = |map| {
            let known = |run| run < self.dual_totals.len();
            std::array::from_fn(|run| if known(run) { self.image(map, clues, run) } else { 0 })
        };
        self.maps.iter().map(image).min().expect("the identity is a map")
    }

    /// Whether sorted clues, known for the runs in `order`, may yet be the least of their class
    /// when compared in that order.
    #[inline]
    pub fn may_be_least(&self, clues: &Clues, order: &[usize]) -> bool {
        self.maps.iter().all(|map| {
            let mut pairs = order.iter().map(|&run| (self.image(map, clues, run), clues[run]));
            let difference = pairs.find(|(image, clue)| image != clue);
            difference.is_none_or(|(image, clue)| image == 0 || image > clue)
        })
    }
}

pub(super) fn factorial(count: usize) -> u128 {
    (1..=count as u128).product()
}

/// Whether one graph is the other with its runs renumbered.
pub(super) fn are_equivalent(first: &Graph, second: &Graph) -> bool {
    let (first, second) = (Shape::new(first, None), Shape::new(second, None));
    first.twins.len() == second.twins.len()
        && !first.each_match(&second, &mut Vec::new(), &mut |_| false)
}

/// A graph with each set of twins as one node.
struct Shape<'a> {
    graph: &'a Graph,
    fixed: Option<usize>,
    /// In breadth-first order, so that a wrong match soon contradicts itself.
    twins: Vec<Vec<usize>>,
}

impl<'a> Shape<'a> {
    fn new(graph: &'a Graph, fixed: Option<usize>) -> Shape<'a> {
        let mut order: Vec<usize> = Vec::new();
        for visited in 0..graph.run_count() {
            let new = |order: &[usize], runs| bits(runs).find(|run| !order.contains(run));
            if visited == order.len() {
                order.extend(new(&order, u32::MAX));
            }
            while let Some(run) = new(&order, graph.crossing[order[visited]]) {
                order.push(run);
            }
        }
        let kind = |run: usize| (graph.crossing[run], Some(run) == fixed);
        let mut twins: Vec<Vec<usize>> = Vec::new();
        for run in order {
            match twins.iter_mut().find(|runs| kind(runs[0]) == kind(run)) {
                Some(runs) => runs.push(run),
                None => twins.push(vec![run]),
            }
        }
        twins.iter_mut().for_each(|runs| runs.sort_unstable());
        Shape { graph, fixed, twins }
    }

    /// What a node must share with its image.
    fn kind(&self, node: usize) -> (usize, u32, bool) {
        let runs = &self.twins[node];
        (runs.len(), self.graph.crossing[runs[0]].count_ones(), Some(runs[0]) == self.fixed)
    }

    fn cross(&self, first: usize, second: usize) -> bool {
        self.graph.crossing[self.twins[first][0]] >> self.twins[second][0] & 1 == 1
    }

    /// Hands `found` each way to complete `images`, the nodes of `other` that the first nodes here
    /// go to. Returns false as soon as `found` does.
    fn each_match(
        &self,
        other: &Shape,
        images: &mut Vec<usize>,
        found: &mut impl FnMut(&[usize]) -> bool,
    ) -> bool {
        let node = images.len();
        if node == self.twins.len() {
            return found(images);
        }
        (0..other.twins.len()).all(|image| {
            let agrees = |(earlier, &its): (usize, &usize)| {
                its != image && self.cross(earlier, node) == other.cross(its, image)
            };
            if self.kind(node) != other.kind(image) || !images.iter().enumerate().all(agrees) {
                return true;
            }
            images.push(image);
            let go_on = self.each_match(other, images, found);
            images.pop();
            go_on
        })
    }
}
