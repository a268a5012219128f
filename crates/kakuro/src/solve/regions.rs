//! Splitting the open cells into regions that share no run, and so are independent.

use std::ops::Range;

use super::board::Board;
use crate::ids::CellId;

pub(super) struct Splitter {
    /// By run: the split that last reached it.
    reached: Vec<u64>,
    splits: u64,
    sorted: Vec<CellId>,
}

impl Splitter {
    pub fn new(board: &Board) -> Splitter {
        Splitter { reached: vec![0; board.diagram().run_count()], splits: 0, sorted: Vec::new() }
    }

    /// Reorders `cells` so that each region's are together, nearest its first cell first, and the
    /// settled ones last. Returns the range of each region. No open cell outside `cells` may share
    /// a run with one of them.
    pub fn split(&mut self, board: &Board, cells: &mut [CellId]) -> Vec<Range<usize>> {
        let diagram = board.diagram();
        let is_open = |cell: CellId| board.candidates()[cell].has_several();
        let mut regions = Vec::new();
        self.splits += 1;
        self.sorted.clear();
        for &first in cells.iter().filter(|&&cell| is_open(cell)) {
            if self.reached[diagram.runs_through(first)[0]] == self.splits {
                continue;
            }
            let start = self.sorted.len();
            self.sorted.push(first);
            let mut visited = start;
            while let Some(&cell) = self.sorted.get(visited) {
                visited += 1;
                for run in diagram.runs_through(cell) {
                    if self.reached[run] == self.splits {
                        continue;
                    }
                    // A cell is listed by whichever of its runs is reached first.
                    let unlisted = |&other: &CellId| {
                        let runs = diagram.runs_through(other);
                        other != first && runs.iter().all(|&it| self.reached[it] != self.splits)
                    };
                    self.sorted.extend(board.open_cells(run).filter(unlisted));
                    self.reached[run] = self.splits;
                }
            }
            regions.push(start..visited);
        }
        self.sorted.extend(cells.iter().filter(|&&cell| !is_open(cell)));
        cells.copy_from_slice(&self.sorted);
        regions
    }
}
