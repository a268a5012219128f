//! A diagram as the census sees it: the runs are the nodes, and each cell joins its two runs.

use std::ops::RangeInclusive;

use super::error::CensusError;
use super::limits::{MAX_CELLS, MAX_RUNS};
use crate::{Diagram, Digit, Direction};

/// A sum for each run of a [`Graph`], and 0 for one that is not known yet.
pub(super) type Clues = [u8; MAX_RUNS];

/// The runs in clue order. A lone cell has one run here, not two: they hold the same cell, and
/// exchanging them would count as a symmetry though it moves nothing.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// The highest digit.
    pub digits: usize,
    /// For each run, a bit for each run that crosses it.
    pub crossing: Vec<u32>,
    /// For each run 1 if across, -1 if down, and 0 for a lone cell. Clues so signed add up to 0.
    pub signs: Vec<i32>,
    /// The two runs of each cell.
    pub cells: Vec<[usize; 2]>,
    /// The run here of each run of the diagram.
    pub from_diagram: Vec<usize>,
}

impl Graph {
    pub fn new(diagram: &Diagram, digits: Digit) -> Result<Graph, CensusError> {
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
        if signs.len() > MAX_RUNS || diagram.cell_count() > MAX_CELLS {
            return Err(CensusError::TooLarge);
        }
        let ends = |cell| diagram.runs_through(cell).map(|run| from_diagram[run]);
        let cells: Vec<_> = diagram.cells().map(ends).collect();
        let mut crossing = vec![0; signs.len()];
        for &[across, down] in cells.iter().filter(|[across, down]| across != down) {
            crossing[across] |= 1 << down;
            crossing[down] |= 1 << across;
        }
        Ok(Graph { digits: digits.get().into(), crossing, signs, cells, from_diagram })
    }

    pub fn run_count(&self) -> usize {
        self.signs.len()
    }

    /// How many cells a run has.
    pub fn len(&self, run: usize) -> usize {
        (self.crossing[run].count_ones() as usize).max(1)
    }

    /// The sums that this many different digits make.
    pub fn sums(&self, cells: usize) -> RangeInclusive<u8> {
        let lowest = cells * (cells + 1) / 2;
        lowest as u8..=((self.digits + 1) * cells - lowest) as u8
    }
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
