//! Walking a puzzle with one solution towards its goal, a few digits at a time.
//!
//! Grading is dear, so a move must first pass cheaper tests: it should push the right way, and
//! leave one solution. Several such moves make a stride, which the judge then weighs. A stride that
//! falls further short of the goal is mostly taken back.

use super::dice::Dice;
use super::doubt::Doubt;
use super::goal::{Goal, Shortfall};
use super::judge::Judge;
use super::moves::Mover;
use crate::explain::Level;
use crate::solve::board::Memory;
use crate::{CellId, Stopped};

/// What a move costs in the first test: for looser sums, in sixteenths, and for each further cell
/// that follows from its two sums alone.
struct Push {
    looseness: i32,
    foothold: i32,
}

/// Loose sums seldom have one solution, so even harder moves pay a little for them.
const HARDER: Push = Push { looseness: 6, foothold: 10 };
const EASIER: Push = Push { looseness: 32, foothold: -30 };

/// How far a move may go the wrong way: in that test, and in the doubt that single runs leave.
const PUSH_TEMPERATURE: i32 = 10;
const DOUBT_TEMPERATURE: i32 = 20;
/// The same for the shortfall of a stride, times the number of cells.
const STRIDE_TEMPERATURE: usize = 1000;

/// A stride has one move, and at most one more for every so many cells.
const CELLS_PER_STRIDE_MOVE: usize = 50;
/// A climb ends after this many moves for each cell have brought it no nearer.
const IDLE_MOVES: usize = 20;

pub(super) struct Climb<'a, 'b, 'c> {
    mover: Mover<'a>,
    doubt: Doubt<'a>,
    /// Whether single runs need not finish the puzzle.
    may_stall: bool,
    judge: &'b mut Judge<'c>,
    dice: &'b mut Dice,
}

impl<'a, 'b, 'c> Climb<'a, 'b, 'c> {
    pub fn new(
        mover: Mover<'a>,
        memory: &'a mut Memory,
        goal: &Goal,
        judge: &'b mut Judge<'c>,
        dice: &'b mut Dice,
    ) -> Self {
        let doubt = Doubt::new(memory, &mover, None);
        Climb { mover, doubt, may_stall: goal.ceiling() > Level::Hard, judge, dice }
    }

    /// Goes on from a puzzle with this `shortfall` until the judge `is_done`, or it gets no nearer.
    pub fn run(
        mut self,
        mut shortfall: Shortfall,
        is_done: impl Fn(&Judge) -> bool,
    ) -> Result<(), Stopped> {
        let cells = self.mover.digits().len();
        let (mut kept, mut least) = (self.mover.digits().to_vec(), shortfall.total());
        let (mut stride, mut idle) = (1, 0);
        while idle < IDLE_MOVES * cells && !is_done(self.judge) {
            let mut moved = 0;
            while moved < stride && idle < IDLE_MOVES * cells {
                moved += usize::from(self.try_move(shortfall.calls_for_harder())?);
                idle += 1;
            }
            // A move changes the score of a large grid little, so it gets less slack.
            let slack = self.dice.slack((STRIDE_TEMPERATURE / cells) as i32) as usize;
            match self.judge.weigh(&self.mover)? {
                Some(next) if next.total() <= shortfall.total() + slack => {
                    shortfall = next;
                    kept.copy_from_slice(self.mover.digits());
                    stride = (stride + 1 + stride / 2).min(1 + cells / CELLS_PER_STRIDE_MOVE);
                    self.doubt.recompute(&self.mover);
                }
                _ => {
                    stride = stride.div_ceil(2);
                    self.doubt.restore(&mut self.mover, &kept);
                }
            }
            if shortfall.total() < least {
                (least, idle) = (shortfall.total(), 0);
            }
        }
        Ok(())
    }

    /// Makes a move at random, and keeps it if it passes the cheap tests. Tells whether it does.
    fn try_move(&mut self, harder: bool) -> Result<bool, Stopped> {
        self.judge.work += 2;
        let cell = CellId::new(self.dice.below(self.mover.digits().len()));
        let before = self.mover.footholds(cell);
        let Some(loosened) = self.mover.shake(cell, self.dice) else { return Ok(false) };
        let gained = self.mover.footholds(cell) - before;
        let push = if harder { HARDER } else { EASIER };
        if loosened * push.looseness / 16 + push.foothold * gained
            > self.dice.slack(PUSH_TEMPERATURE)
        {
            self.mover.take_back();
            return Ok(false);
        }
        let growth = self.doubt.try_move(&self.mover, |_| 1);
        self.judge.work += self.doubt.reached() as u64;
        let passes = match self.may_stall {
            false => growth <= 0,
            true => {
                let against = if harder { -growth } else { growth };
                against <= self.dice.slack(DOUBT_TEMPERATURE)
                    && self.judge.prove(&self.mover)?.is_some()
            }
        };
        if passes {
            self.doubt.accept();
        } else {
            self.doubt.reject(&mut self.mover);
        }
        Ok(passes)
    }
}
