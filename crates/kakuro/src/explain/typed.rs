//! What a grid with several solutions still settles, such as the corner of a puzzle.

use crate::play::Game;
use crate::solve::{Solver, Verdict};
use crate::{Budget, CellId, Digit, Digits, Filling, Puzzle, Stopped};

/// The solver gives up on a question after this many steps.
const MOST_STEPS: u64 = 200_000;

/// The search for a settled cell ends once it has solved this many cells in all.
const MOST_CELLS_SOLVED: usize = 2_000_000;

/// A puzzle with as many of the player's digits and marks as can stand together.
pub struct TypedGrid<'a> {
    puzzle: &'a Puzzle,
    solver: Solver,
    budget: &'a Budget,
    /// By cell: what those digits and marks allow.
    allowed: Vec<Digits>,
    /// A solution within `allowed`. Whatever it disagrees with is a mistake.
    pub solution: Filling,
}

impl<'a> TypedGrid<'a> {
    /// `solution` is any one of the puzzle's.
    pub fn new(game: &'a Game, solution: Filling, budget: &'a Budget) -> Result<Self, Stopped> {
        let (puzzle, solver) = (game.puzzle(), Solver::with_step_limit(MOST_STEPS));
        let cells = puzzle.diagram().cells();
        let allowed =
            puzzle.givens().iter().map(|it| it.map_or(Digits::ALL, Digits::only)).collect();
        let mut grid = TypedGrid { puzzle, solver, budget, allowed, solution };
        // A digit outranks marks, so the digits are tried first.
        let open = cells.clone().filter(|&cell| puzzle.givens()[cell].is_none());
        let digits = open.filter_map(|cell| Some((cell, game.digit(cell)?.into())));
        let marks = cells.filter(|&cell| game.digit(cell).is_none());
        let marks = marks.map(|cell| (cell, game.progress()[cell].marks));
        grid.admit(&digits.chain(marks.filter(|it| !it.1.is_empty())).collect::<Vec<_>>())?;
        Ok(grid)
    }

    /// Holds cells to what is written in them, but for those that then leave no solution.
    fn admit(&mut self, written: &[(CellId, Digits)]) -> Result<(), Stopped> {
        written.iter().for_each(|&(cell, digits)| self.allowed[cell] = digits);
        match self.solve()? {
            Verdict::Unique(found) | Verdict::Multiple(found, _) => self.solution = found,
            Verdict::Unknown => return Err(Stopped::TimedOut),
            Verdict::None => {
                written.iter().for_each(|&(cell, _)| self.allowed[cell] = Digits::ALL);
                if written.len() > 1 {
                    let (first, second) = written.split_at(written.len() / 2);
                    self.admit(first)?;
                    self.admit(second)?;
                }
            }
        }
        Ok(())
    }

    /// The first of `cells` that is the same in every solution, with its digit.
    pub fn first_settled(
        &mut self,
        cells: impl Iterator<Item = CellId>,
    ) -> Result<Option<(CellId, Digit)>, Stopped> {
        let mut varies = vec![false; self.allowed.len()];
        let mut tries = 1 + MOST_CELLS_SOLVED / varies.len();
        for cell in cells {
            if varies[cell] || tries == 0 {
                continue;
            }
            tries -= 1;
            let (digit, allowed) = (self.solution[cell], self.allowed[cell]);
            self.allowed[cell] -= digit;
            let verdict = self.solve()?;
            self.allowed[cell] = allowed;
            match verdict {
                Verdict::None => return Ok(Some((cell, digit))),
                Verdict::Unique(other) | Verdict::Multiple(other, _) => {
                    let pairs = self.solution.iter().zip(other.iter());
                    varies.iter_mut().zip(pairs).for_each(|(it, (a, b))| *it |= a != b);
                }
                Verdict::Unknown => {}
            }
        }
        Ok(None)
    }

    fn solve(&mut self) -> Result<Verdict, Stopped> {
        let verdict = self.solver.solve_within(self.puzzle, &self.allowed, self.budget);
        self.budget.check().map(|()| verdict)
    }
}
