//! Finding a puzzle's solution, and proving that it is the only one.

use crate::{Budget, Digits, Filling, Puzzle, filter};

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly this one.
    Unique(Filling),
    /// These two, and perhaps more.
    Multiple(Filling, Filling),
    /// None.
    None,
    /// The budget ran out first.
    Unknown,
}

/// Solves puzzles one after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    found: Vec<Filling>,
}

/// Solves one puzzle. Its written digits count as given.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    Solver::new().solve(puzzle, budget)
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// As [`solve`].
    pub fn solve(&mut self, puzzle: &Puzzle, budget: &Budget) -> Verdict {
        self.found.clear();
        let start = puzzle.entries().iter().map(|entry| entry.map_or(Digits::ALL, Digits::only));
        let mut stack = vec![start.collect::<Vec<_>>()];
        while let Some(mut candidates) = stack.pop().filter(|_| self.found.len() < 2) {
            if budget.check().is_err() {
                return Verdict::Unknown;
            }
            if !propagate(puzzle, &mut candidates) {
                continue;
            }
            let open = puzzle.diagram().cells().filter(|&cell| candidates[cell].has_several());
            let Some(cell) = open.min_by_key(|&cell| candidates[cell].len()) else {
                self.found.push(candidates.iter().filter_map(|cell| cell.single()).collect());
                continue;
            };
            for digit in candidates[cell] {
                candidates[cell] = digit.into();
                stack.push(candidates.clone());
            }
        }
        match (self.found.pop(), self.found.pop()) {
            (Some(second), Some(first)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            _ => Verdict::None,
        }
    }
}

fn propagate(puzzle: &Puzzle, candidates: &mut [Digits]) -> bool {
    loop {
        let mut changed = false;
        for (run, &clue) in puzzle.diagram().runs().iter().zip(puzzle.clues()) {
            let mut cells: Vec<Digits> = run.cells().iter().map(|&cell| candidates[cell]).collect();
            if !filter::narrow_run(clue, &mut cells) {
                return false;
            }
            for (&cell, left) in run.cells().iter().zip(cells) {
                changed |= std::mem::replace(&mut candidates[cell], left) != left;
            }
        }
        if !changed {
            return true;
        }
    }
}
