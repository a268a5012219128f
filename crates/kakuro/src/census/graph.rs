//! A diagram as the census sees it: the runs are the nodes, and each cell joins its two runs.

use std::ops::RangeInclusive;

use crate::{Diagram, Digit, Direction};

/// The runs in clue order. A lone cell has one run here, not two: they hold the same cell, and
/// exchanging them would count as a symmetry though it moves nothing.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// The highest digit.
    pub digits: usize,
    /// For each run, the runs that cross it, ascending.
    pub neighbours: Vec<Vec<usize>>,
    /// For each run 1 if across, -1 if down, and 0 for a lone cell. Clues so signed add up to 0.
    pub signs: Vec<i32>,
    /// The two runs of each cell.
    pub cells: Vec<[usize; 2]>,
    /// The run here of each run of the diagram.
    pub from_diagram: Vec<usize>,
}

impl Graph {
    pub fn new(diagram: &Diagram, digits: Digit) -> Graph {
        let mut signs = Vec::new();
        let mut from_diagram: Vec<usize> = Vec::new();
        for run in diagram.runs() {
            let runs = diagram.runs_through(run.cells()[0]);
            let lone = runs.iter().all(|&it| diagram.run(it).len() == 1);
            let across = run.direction() == Direction::Across;
            if lone && !across {
                from_diagram.push(from_diagram[runs[0]]);
            } else {
                from_diagram.push(signs.len());
                signs.push(if across { i32::from(!lone) } else { -1 });
            }
        }
        let ends = |cell| diagram.runs_through(cell).map(|run| from_diagram[run]);
        let cells: Vec<_> = diagram.cells().map(ends).collect();
        let mut neighbours = vec![Vec::new(); signs.len()];
        for &[across, down] in cells.iter().filter(|[across, down]| across != down) {
            neighbours[across].push(down);
            neighbours[down].push(across);
        }
        neighbours.iter_mut().for_each(|runs| runs.sort_unstable());
        Graph { digits: digits.get().into(), neighbours, signs, cells, from_diagram }
    }

    pub fn run_count(&self) -> usize {
        self.signs.len()
    }

    /// How many cells a run has.
    pub fn len(&self, run: usize) -> usize {
        self.neighbours[run].len().max(1)
    }

    /// The runs of a cell: two, or one if it is a lone cell.
    pub fn runs_through(&self, cell: usize) -> &[usize] {
        let runs = &self.cells[cell];
        &runs[..if runs[0] == runs[1] { 1 } else { 2 }]
    }

    /// The sums that this many different digits make.
    pub fn sums(&self, cells: usize) -> RangeInclusive<u8> {
        let lowest = cells * (cells + 1) / 2;
        lowest as u8..=((self.digits + 1) * cells - lowest) as u8
    }
}
