//! The census by its definitions: every filling, and every permutation of cells that keeps runs.

use std::collections::{BTreeMap, BTreeSet};

use kakuro::{CellId, Diagram};
use rustc_hash::FxHashMap;

/// For each cell, the cell whose digit it takes; and whether it takes the dual of that.
type Symmetry = (Vec<usize>, bool);

pub struct Plain<'a> {
    diagram: &'a Diagram,
    digits: u8,
    /// For each clue set, its number of solutions and one of them.
    solutions: FxHashMap<Vec<u8>, (u64, Vec<u8>)>,
    pub fillings: u128,
    pub symmetries: Vec<Symmetry>,
    /// The fillings that are the least of their class.
    pub filling_classes: u128,
}

impl Plain<'_> {
    pub fn new(diagram: &Diagram, digits: u8) -> Plain<'_> {
        let (solutions, symmetries) = Default::default();
        let mut plain =
            Plain { diagram, digits, solutions, fillings: 0, symmetries, filling_classes: 0 };
        plain.permute(&mut Vec::new());
        plain.fill(&mut Vec::new());
        plain
    }

    fn share_a_run(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|cell| self.diagram.runs_through(CellId::new(cell)));
        one[0] == other[0] || one[1] == other[1]
    }

    fn permute(&mut self, sources: &mut Vec<usize>) {
        let cell = sources.len();
        if cell == self.diagram.cell_count() {
            let runs = |image: &dyn Fn(usize) -> usize| -> BTreeSet<BTreeSet<usize>> {
                let runs = self.diagram.runs().iter();
                runs.map(|run| run.cells().iter().map(|it| image(it.index())).collect()).collect()
            };
            if runs(&|cell| sources[cell]) == runs(&|cell| cell) {
                self.symmetries.extend([(sources.clone(), false), (sources.clone(), true)]);
            }
            return;
        }
        for source in 0..self.diagram.cell_count() {
            let agrees = |(earlier, &its): (usize, &usize)| {
                its != source && self.share_a_run(earlier, cell) == self.share_a_run(its, source)
            };
            if sources.iter().enumerate().all(agrees) {
                sources.push(source);
                self.permute(sources);
                sources.pop();
            }
        }
    }

    fn fill(&mut self, filling: &mut Vec<u8>) {
        let cell = filling.len();
        if cell == self.diagram.cell_count() {
            let least = |symmetry| self.image(symmetry, filling).ge(filling.iter().copied());
            self.filling_classes += u128::from(self.symmetries.iter().all(least));
            self.fillings += 1;
            self.solutions.entry(self.clues(filling)).or_insert_with(|| (0, filling.clone())).0 +=
                1;
            return;
        }
        for digit in 1..=self.digits {
            if (0..cell).all(|other| filling[other] != digit || !self.share_a_run(other, cell)) {
                filling.push(digit);
                self.fill(filling);
                filling.pop();
            }
        }
    }

    fn image(&self, (sources, dual): &Symmetry, filling: &[u8]) -> impl Iterator<Item = u8> {
        sources.iter().map(|&it| if *dual { self.digits + 1 - filling[it] } else { filling[it] })
    }

    fn clues(&self, filling: &[u8]) -> Vec<u8> {
        let runs = self.diagram.runs().iter();
        runs.map(|run| run.cells().iter().map(|&cell| filling[cell]).sum()).collect()
    }

    pub fn histogram(&self) -> BTreeMap<u64, u128> {
        let mut histogram = BTreeMap::new();
        self.solutions.values().for_each(|(count, _)| *histogram.entry(*count).or_default() += 1);
        histogram
    }

    /// The least clues of each class with so many solutions, and how many symmetries they have.
    pub fn classes(&self, solutions: u64) -> BTreeMap<Vec<u8>, u128> {
        let class = |(clues, (_, filling)): (&Vec<u8>, &(u64, Vec<u8>))| {
            let mut own = 0;
            for symmetry in &self.symmetries {
                let image = self.clues(&self.image(symmetry, filling).collect::<Vec<_>>());
                if image < *clues {
                    return None;
                }
                own += u128::from(image == *clues);
            }
            Some((clues.clone(), own))
        };
        self.solutions
            .iter()
            .filter(|(_, (count, _))| *count == solutions)
            .filter_map(class)
            .collect()
    }
}
