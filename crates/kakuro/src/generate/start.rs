//! Where the search on one diagram begins: some filling that keeps the setter's clues and digits.

use super::Failure;
use super::dice::Dice;
use super::moves::Mover;
use crate::solve::board::{Board, Memory};
use crate::solve::{Solver, Verdict};
use crate::{Budget, CellId, Digit, Digits, Filling, Puzzle, Stopped};

/// How many cells are set at random before the solver fills in the rest.
const PINS: usize = 6;

pub(super) struct Start<'a> {
    puzzle: &'a Puzzle,
    /// By cell: the digits that the kept clues and digits leave it.
    allowed: Vec<Digits>,
    filling: Filling,
    fixes_every_sum: bool,
}

impl<'a> Start<'a> {
    pub fn new(puzzle: &'a Puzzle, dice: &mut Dice, budget: &Budget) -> Result<Start<'a>, Failure> {
        let diagram = puzzle.diagram();
        if puzzle.clues().iter().all(Option::is_none)
            && puzzle.entries().iter().all(Option::is_none)
        {
            // Digits that count up along both directions repeat in no run.
            let digit = |cell| {
                let at = diagram.position(cell);
                Digit::new(((at.row + at.column) % 9) as u8 + 1).expect("it is from 1 to 9")
            };
            let allowed = vec![Digits::ALL; diagram.cell_count()];
            let filling = diagram.cells().map(digit).collect();
            return Ok(Start { puzzle, allowed, filling, fixes_every_sum: false });
        }
        let mut solver = Solver::new();
        let verdict = solver.solve(puzzle, budget);
        let fixes_every_sum =
            matches!(verdict, Verdict::Unique(_)) || !puzzle.clues().contains(&None);
        let mut filling = a_solution(verdict, budget)?.ok_or(Failure::Contradictory)?;
        let mut memory = Memory::default();
        let entries = puzzle.entries().iter().map(|entry| entry.map_or(Digits::ALL, Digits::only));
        let mut board = Board::new(&mut memory, diagram, puzzle.clues(), entries);
        board.propagate().expect("it has a solution");
        let allowed = board.candidates().to_vec();

        // Among many kept clues, small moves do not lead from each filling to every other.
        let free: Vec<CellId> = diagram.cells().filter(|&it| allowed[it].has_several()).collect();
        let mut pinned = puzzle.clone();
        for _ in 0..PINS.min(free.len()) {
            let cell = dice.pick(&free);
            pinned.set_entry(cell, dice.digit(allowed[cell]));
            match a_solution(solver.solve(&pinned, budget), budget)? {
                Some(other) => filling = other,
                None => pinned.set_entry(cell, None),
            }
        }
        Ok(Start { puzzle, allowed, filling, fixes_every_sum })
    }

    /// Whether the setter has left nothing to choose.
    pub fn fixes_every_sum(&self) -> bool {
        self.fixes_every_sum
    }

    pub fn mover(&self) -> Mover<'_> {
        Mover::new(self.puzzle, &self.allowed, &self.filling)
    }
}

fn a_solution(verdict: Verdict, budget: &Budget) -> Result<Option<Filling>, Stopped> {
    match verdict {
        Verdict::Unique(filling) | Verdict::Multiple(filling, _) => Ok(Some(filling)),
        Verdict::None => Ok(None),
        Verdict::Unknown => budget.check().map(|()| None),
    }
}
