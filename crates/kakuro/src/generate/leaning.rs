//! How far the search leans towards easier or harder puzzles.
//!
//! ```text
//!   -100 .................. 0 .................. 100 .................. 200
//!     ever more footholds,    ever more runs may       ever looser sums
//!     ever tighter sums       be filtered exactly
//! ```
//!
//! A puzzle is easy when each digit can be read off its two clues and the digits already written,
//! and there are many places to begin. So the generator holds itself to such reading, but for a
//! share of the runs, which it may study.

use crate::explain::Level;

/// The pull that gives the published share of clues with one combination.
const USUAL_PULL: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Leaning(i32);

impl Leaning {
    /// A first guess; the grader corrects it. Large grids grade a little harder.
    pub fn for_level(level: Option<Level>, is_large: bool) -> Leaning {
        Leaning(match level {
            Some(Level::Easy) => -20 - 20 * i32::from(is_large),
            Some(Level::Medium) => 10 - 15 * i32::from(is_large),
            _ => 100,
        })
    }

    /// Corrects it after a miss. In a small grid a miss is mostly chance, so the step is smaller.
    pub fn shift(&mut self, harder: bool, is_large: bool) {
        let step = if is_large { 10 } else { 3 };
        self.0 = (self.0 + if harder { step } else { -step }).clamp(-100, 200);
    }

    /// The percentage of runs that may be filtered exactly.
    pub fn studied(self) -> i32 {
        self.0.clamp(0, 100)
    }

    /// After so many trials for one cell, its runs may be filtered exactly whatever the share.
    pub fn patience(self) -> u32 {
        (32 - 2 * self.0.min(0)) as u32
    }

    /// How much to shorten the runs of an easy puzzle's diagram.
    pub fn snugness(self) -> i32 {
        (6 - self.0 / 10).clamp(0, 12)
    }

    /// What a move gains by each cell that follows from its two sums alone.
    #[inline(always)]
    pub fn foothold(self) -> i32 {
        ((40 - self.0) / 3).clamp(0, 32)
    }

    /// What it costs a move to have `loosened` its sums. Where fewer runs are studied the search
    /// tightens them of itself, and is pulled less.
    #[inline(always)]
    pub fn cost(self, loosened: i32) -> i32 {
        let pull = match self.0 {
            ..0 => 12 - self.0 / 8,
            0..100 => 12 + self.0 / 25,
            _ => USUAL_PULL - (self.0 - 100) / 6,
        };
        loosened * pull / USUAL_PULL
    }
}
