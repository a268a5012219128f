//! The symmetries, in the form in which a walk applies them to clues.
//!
//! Sorting the clues of twins undoes any shuffle of them. So a group is kept as its sets of twins
//! and the maps that keep sorted clues sorted.

use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::limits::{MAX_CELLS, MAX_RUNS};
use crate::census::subtotal::Clues;
use crate::census::symmetry::Automorphisms;

/// For each run, the run whose clue it takes.
pub(super) type Permutation = [u8; MAX_RUNS];

#[derive(Clone, Debug)]
pub(in crate::census) struct Map {
    pub sources: Permutation,
    pub dual: bool,
}

#[derive(Clone, Debug)]
pub(in crate::census) struct Group {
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
        if graph.run_count() > MAX_RUNS || graph.cells.len() > MAX_CELLS {
            return Err(CensusError::TooLargeToWalk);
        }
        let shape = Automorphisms::new(graph, fixed)?;
        let mut maps = Vec::new();
        for images in &shape.maps {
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
        }
        let pairs = shape.twins.iter().flat_map(|runs| runs.windows(2));
        let dual_total = |run| (graph.len(run) * (graph.digits + 1)) as u8;
        Ok(Group {
            neighbours: pairs.clone().map(|pair| [pair[0], pair[1]]).collect(),
            dual_totals: (0..graph.run_count()).map(dual_total).collect(),
            has_lone_twins: pairs.clone().any(|pair| graph.neighbours[pair[0]].is_empty()),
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
