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

/// The pull that gives the published share of clues with one combination.
const USUAL_PULL: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Leaning(i32);

impl Leaning {
    /// A first guess at what gives a score, in thousandths. The grader corrects it.
    /// Large grids grade a little harder.
    pub fn for_score(score: Option<u32>, is_large: bool) -> Leaning {
        Leaning(match score.map_or(3500, |it| it as i32 - 200 * i32::from(is_large)) {
            ..1700 => -100,
            score @ ..2500 => (score - 2400) / 10,
            score => (10 + (score - 2500) / 8).min(100),
        })
    }

    /// Lets the search use more than sight, after it has got stuck on a setter's diagram.
    pub fn loosen(&mut self) {
        self.0 += (100 - self.0).clamp(0, 10);
    }

    /// Corrects it after a miss: upwards for harder puzzles.
    pub fn shift(&mut self, step: i32) {
        self.0 = (self.0 + step).clamp(-100, 200);
    }

    /// The percentage of runs that may be filtered exactly.
    pub fn studied(self) -> i32 {
        self.0.clamp(0, 100)
    }

    /// After so many trials for one cell, its runs may be filtered exactly whatever the share.
    pub fn patience(self) -> u32 {
        (32 - 2 * self.0.min(0)) as u32
    }

    /// How often the first filling is shuffled. Each time tightens its sums further.
    pub fn sweeps(self) -> usize {
        (5 - self.0.min(0) / 7) as usize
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
            ..0 => 12 - self.0 / 3,
            0..100 => 12 + self.0 / 25,
            _ => USUAL_PULL - (self.0 - 100) / 6,
        };
        loosened * pull / USUAL_PULL
    }
}
