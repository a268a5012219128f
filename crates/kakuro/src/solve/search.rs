//! Backtracking over a set of cells, with backjumping and restarts.
//!
//! It branches on the cell with the fewest candidates for the recent contradictions in its runs,
//! and tries first the digit that the cell last had, so that a restart loses little.

use super::balance::Balance;
use super::blame::{Blame, Time};
use super::board::{Board, Change, Conflict, Mark};
use crate::budget::{Budget, Stopped};
use crate::digits::Digits;
use crate::ids::{CellId, RunId};

/// Contradictions before the first restart. Each later wait is half as long again.
const FIRST_RESTART: u64 = 100;

/// How much more a contradiction weighs than the one before it.
const RECENCY: f32 = 1.01;

/// Steps between looks at the clock.
const CLOCK_INTERVAL: u64 = 64;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// [`Search::last_digit`] has a digit for each cell of the scope.
    Found,
    /// There is no way to fill the scope, and [`Search::blame`] says why.
    Exhausted,
    /// It met as many contradictions as it was allowed.
    GaveUp,
}

/// A guess, or the denial of one that failed.
struct Choice {
    mark: Mark,
    cell: CellId,
    digit: Digits,
    guessed_at: Time,
    denied: bool,
}

pub(super) struct Search<'a> {
    pub board: Board<'a>,
    pub blame: Blame,
    /// By cell: the digit that it was last settled to, if any.
    pub last_digit: Vec<Digits>,
    balance: Balance,
    budget: &'a Budget,
    steps: u64,
    step_limit: u64,
    /// By run: how many contradictions it had a part in, recent ones counting more.
    weights: Vec<f32>,
    increment: f32,
    choices: Vec<Choice>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board<'a>,
        balance: Balance,
        budget: &'a Budget,
        step_limit: u64,
    ) -> Search<'a> {
        let runs = board.diagram().run_count();
        Search {
            blame: Blame::new(runs),
            last_digit: board.candidates().to_vec(),
            weights: vec![1.0; runs],
            increment: 1.0,
            choices: Vec::new(),
            steps: 0,
            step_limit,
            board,
            balance,
            budget,
        }
    }

    /// Counts a step of work against the budget.
    pub fn step(&mut self) -> Result<(), Stopped> {
        self.steps += 1;
        match self.steps % CLOCK_INTERVAL {
            1 if self.steps > self.step_limit => Err(Stopped::TimedOut),
            1 => self.budget.check(),
            _ => Ok(()),
        }
    }

    /// Keeps only these of a cell's candidates, and draws the consequences as [`Search::settle`].
    pub fn assume(&mut self, cell: CellId, digits: Digits) -> bool {
        let mark = self.board.mark();
        self.board.restrict(cell, digits);
        self.settle(mark)
    }

    /// Draws the consequences of the changes since `mark`. On a contradiction it starts the blame
    /// and returns `false`.
    pub fn settle(&mut self, mark: Mark) -> bool {
        match self.board.propagate() {
            Err(Conflict(run)) => self.blame.start([run]),
            Ok(()) => match self.balance.mend(&self.board, mark) {
                Ok(()) => return true,
                Err(area) => self.blame.start(area.iter().copied()),
            },
        }
        self.weigh(self.blame.focus);
        false
    }

    fn weigh(&mut self, run: RunId) {
        const CEILING: f32 = 1e15;
        self.weights[run] += self.increment;
        self.increment *= RECENCY;
        if self.increment > CEILING {
            self.increment /= CEILING;
            self.weights.iter_mut().for_each(|it| *it = (*it / CEILING).max(1.0 / CEILING));
        }
    }

    /// The open cell that is most likely to lead to a contradiction soon.
    pub fn most_constrained(&self, scope: &[CellId]) -> Option<CellId> {
        let (mut best, mut best_weight, mut best_count) = (None, 0.0, 1.0);
        for &cell in scope {
            let count = self.board.candidates()[cell].len() as f32;
            let [across, down] = self.board.diagram().runs_through(cell);
            let weight = if count > 1.0 { self.weights[across] + self.weights[down] } else { 0.0 };
            if weight * best_count > best_weight * count {
                (best, best_weight, best_count) = (Some(cell), weight, count);
            }
        }
        best
    }

    fn likeliest_digit(&self, cell: CellId) -> Digits {
        let candidates = self.board.candidates()[cell];
        let remembered = (candidates & self.last_digit[cell]).single();
        let flow = self.balance.flow(cell);
        let nearest = || candidates.iter().min_by_key(|digit| digit.get().abs_diff(flow));
        remembered.or_else(nearest).expect("the cell is open").into()
    }

    /// Seeks digits for the cells of `scope`, and leaves the board as it was.
    pub fn run(&mut self, scope: &[CellId], patience: u64) -> Result<End, Stopped> {
        let (root, started) = (self.board.mark(), self.blame.now());
        let mut span = FIRST_RESTART;
        let mut restart_at = started + span;
        let mut troubled = None;
        self.choices.clear();
        let end = loop {
            if let Err(stopped) = self.step() {
                break Err(stopped);
            }
            let open = |&cell: &CellId| self.board.candidates()[cell].has_several();
            let Some(cell) = troubled.filter(open).or_else(|| self.most_constrained(scope)) else {
                scope.iter().for_each(|&it| self.last_digit[it] = self.board.candidates()[it]);
                break Ok(End::Found);
            };
            troubled = (!self.guess(cell)).then_some(cell);
            if troubled.is_some() && !self.backjump() {
                break Ok(End::Exhausted);
            }
            if self.blame.now() - started >= patience {
                break Ok(End::GaveUp);
            }
            if self.blame.now() >= restart_at {
                span += span / 2;
                restart_at = self.blame.now() + span;
                // Denials that rest on no guess hold for good.
                if let Some(first_guess) = self.choices.iter().position(|it| !it.denied) {
                    self.board.undo(self.choices[first_guess].mark);
                    self.choices.truncate(first_guess);
                }
            }
        };
        self.board.undo(root);
        end
    }

    fn guess(&mut self, cell: CellId) -> bool {
        let (mark, digit) = (self.board.mark(), self.likeliest_digit(cell));
        self.choices.push(Choice {
            mark,
            cell,
            digit,
            guessed_at: self.blame.now(),
            denied: false,
        });
        let consistent = self.assume(cell, digit);
        if consistent {
            for &Change { cell, .. } in self.board.changes_since(mark) {
                let candidates = self.board.candidates()[cell];
                if !candidates.has_several() {
                    self.last_digit[cell] = candidates;
                }
            }
        }
        consistent
    }

    /// Denies the latest guess that the contradiction rests on. Returns `false` if there is none.
    fn backjump(&mut self) -> bool {
        while let Some(choice) = self.choices.pop() {
            self.blame.trace(&self.board, &self.board.changes_since(choice.mark)[1..]);
            self.board.undo(choice.mark);
            if !self.blame.involves(&self.board, choice.cell) {
                continue;
            }
            if choice.denied {
                self.blame.widen(choice.guessed_at);
                continue;
            }
            self.choices.push(Choice { denied: true, ..choice });
            if self.assume(choice.cell, !choice.digit) {
                return true;
            }
        }
        false
    }
}
