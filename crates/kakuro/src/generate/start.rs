//! Where a round of the search begins: some filling that keeps the setter's clues and digits.
//!
//! With nothing to keep, any filling will do, since it is shuffled next. Otherwise the solver finds
//! one. Kept clues can also trap the search, because its small moves must preserve them. A round
//! that gets stuck is therefore followed by a refill: the solver fills a small area anew.

use super::dice::Dice;
use super::error::GenerateError;
use super::moves::Mover;
use super::wishes::Wishes;
use crate::solve::board::{Board, Memory};
use crate::solve::{Solver, Verdict};
use crate::{Budget, CellId, Digit, Digits, Stopped};

/// How many cells are set at random before the solver fills in the rest.
const PINS: usize = 6;
/// How many squares around an open cell may be filled anew.
const MARGINS: [u16; 6] = [1, 2, 3, 4, 7, 15];
/// The percentage of refills that go on from a filling with more open cells than the one before.
const RELAPSES: i32 = 5;

pub(super) struct Start<'a> {
    wishes: &'a Wishes,
    /// By cell: the digits that the kept clues and digits leave it.
    allowed: Vec<Digits>,
    /// What the next round starts from.
    filling: Vec<Digit>,
    /// Whether the kept clues and digits leave only one puzzle to be made.
    fixes_every_sum: bool,
    /// The filling that refills go on from, and its open cells.
    best: Option<(Vec<Digit>, Vec<CellId>)>,
}

impl<'a> Start<'a> {
    pub fn new(wishes: &'a Wishes, budget: &Budget) -> Result<Start<'a>, GenerateError> {
        let puzzle = wishes.pinned();
        let diagram = puzzle.diagram();
        if !wishes.keep_anything() {
            // Digits that count up along both directions repeat in no run.
            let digit = |cell| {
                let at = diagram.position(cell);
                Digit::new(((at.row + at.column) % 9) as u8 + 1).expect("it is from 1 to 9")
            };
            let allowed = vec![Digits::ALL; diagram.cell_count()];
            let filling = diagram.cells().map(digit).collect();
            return Ok(Start { wishes, allowed, filling, fixes_every_sum: false, best: None });
        }
        let verdict = Solver::new().solve(puzzle, budget);
        let fixes_every_sum =
            matches!(verdict, Verdict::Unique(_)) || !puzzle.clues().contains(&None);
        let filling = a_solution(verdict, budget)?.ok_or(GenerateError::Contradictory)?;
        // Filtering tells which digits each cell can never take, so that no move need try them.
        let mut memory = Memory::default();
        let pinned = puzzle.givens().iter().map(|digit| digit.map_or(Digits::ALL, Digits::only));
        let mut board = Board::new(&mut memory, diagram, puzzle.clues(), pinned);
        board.propagate().expect("it has a solution");
        Ok(Start {
            wishes,
            allowed: board.candidates().to_vec(),
            filling,
            fixes_every_sum,
            best: None,
        })
    }

    /// Whether the setter has left nothing to choose.
    pub fn fixes_every_sum(&self) -> bool {
        self.fixes_every_sum
    }

    pub fn mover(&self) -> Mover<'_> {
        Mover::new(self.wishes.puzzle(), &self.allowed, &self.filling)
    }

    /// Prepares the next round after one that got stuck at the filling `last`, with some cells `open`.
    ///
    /// It takes the most promising filling so far, and replaces the digits around one open cell.
    pub fn refill(
        &mut self,
        last: Vec<Digit>,
        open: Vec<CellId>,
        dice: &mut Dice,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let diagram = self.wishes.puzzle().diagram();
        // Fewer open cells are more promising. Now and then a worse filling is taken all the same,
        // or the search would circle one dead end for good.
        self.best.take_if(|(_, fewest)| open.len() <= fewest.len() || dice.chance(RELAPSES));
        let (last, open) = self.best.get_or_insert((last, open));
        let (centre, margin) = (diagram.position(dice.pick(open)), dice.pick(&MARGINS));
        // Cells outside the area are pinned to their digits, as givens of a puzzle for the solver.
        let (mut pinned, mut free) = (self.wishes.pinned().clone(), Vec::new());
        for cell in diagram.cells() {
            let at = diagram.position(cell);
            let distance = at.row.abs_diff(centre.row).max(at.column.abs_diff(centre.column));
            if distance <= margin && self.allowed[cell].has_several() {
                free.push(cell);
            } else {
                pinned.set_given(cell, Some(last[cell]));
            }
        }
        self.filling = last.clone();
        let mut solver = Solver::new();
        // The solver always finds the same solution first. To get a random one, a few free cells are
        // pinned to other digits, one at a time. A pin that leaves no solution is taken out again.
        for _ in 0..PINS.min(free.len()) {
            let cell = dice.pick(&free);
            pinned.set_given(cell, dice.digit(self.allowed[cell] - self.filling[cell]));
            match a_solution(solver.solve(&pinned, budget), budget)? {
                Some(other) => self.filling = other,
                None => pinned.set_given(cell, None),
            }
        }
        Ok(())
    }
}

fn a_solution(verdict: Verdict, budget: &Budget) -> Result<Option<Vec<Digit>>, Stopped> {
    match verdict {
        Verdict::Unique(filling) | Verdict::Multiple(filling, _) => Ok(Some(filling.to_vec())),
        Verdict::None => Ok(None),
        Verdict::Unknown => budget.check().map(|()| None),
    }
}
