//! From a layout to a puzzle at the level asked for, within a limit of work.
//!
//! Each round fills a diagram and asks the grader. A puzzle that is too hard or too easy shifts the
//! [`Leaning`] for the next round. If misses go on, the puzzle is also walked towards the level a move
//! at a time. So nothing here depends on where the levels' bounds lie.

use super::dice::Dice;
use super::error::GenerateError;
use super::fill::{self, Filler};
use super::judge::{Judge, Proved};
use super::layout::Layout;
use super::leaning::Leaning;
use super::shape;
use super::start::Start;
use super::wishes::Wishes;
use crate::explain::Level;
use crate::solve::board::Memory;
use crate::{Budget, CellId, Diagram, Stopped};

/// An amount of [`Filler::work`]: so much, and so much more for each cell. A cell usually takes 25.
#[derive(Clone, Copy)]
struct Allowance(u64, u64);

impl Allowance {
    fn on(self, diagram: &Diagram) -> u64 {
        self.0 + self.1 * diagram.cell_count() as u64
    }
}

/// All that one puzzle may take.
const LIMIT: Allowance = Allowance(20_000_000, 2_000);
/// What the first round may take. After one that is stuck, a fresh filling gets a half more.
const ROUND: Allowance = Allowance(500, 100);
/// The budget is checked after this much.
const SLICE: Allowance = Allowance(500, 50);
/// What a call of the solver and the grader counts as.
const JUDGING: Allowance = Allowance(50, 3);
/// What setting up a round counts as.
const SETTING_UP: Allowance = Allowance(100, 40);

/// From this many squares on, chance has little say in a puzzle's level.
const LARGE: usize = 1000;
/// The solver is asked about a filling that has not settled, if no more cells than this are open.
const FEW_OPEN: usize = 100;
/// How many fillings of a small new diagram may miss the level before another is drawn.
const MISSES_PER_DIAGRAM: u32 = 3;
/// After this many misses, puzzles are walked towards the level.
const MISSES_BEFORE_WALKING: u32 = 3;
/// A walk ends after this many moves for each cell bring nothing,
const IDLE_WALKING: usize = 10;
/// and a search for stalls after this many.
const IDLE_STALLING: usize = 3;

/// Players mind most when a hard puzzle is not. So a new diagram's first few fillings count as
/// misses if their scores are less than this many thousandths into that level.
const BARELY_HARD: u32 = 150;

/// An expert puzzle gets a place where single runs stall, and one more for every so many cells,
const CELLS_PER_STALL: usize = 300;
/// up to this many: each takes some dozens of calls of the solver on the whole grid.
const MOST_STALLS: usize = 4;
/// A stall that leaves less doubt than this is nearly always a second solution.
const LEAST_STALL: i32 = 160;

fn is_large(layout: &Layout) -> bool {
    layout.size().square_count() >= LARGE
}

pub(super) struct Steering<'a> {
    layout: &'a Layout,
    wanted: Option<Level>,
    budget: &'a Budget,
    dice: Dice,
    leaning: Leaning,
    judge: Judge<'a>,
    /// The work of the rounds so far, and what the next may take.
    spent: u64,
    round: Allowance,
    misses: u32,
    /// The level closest to the wanted one that a puzzle has had.
    nearest: Option<Level>,
    /// What stayed open in the last round that ran out of work.
    resisting: Vec<CellId>,
}

impl<'a> Steering<'a> {
    pub fn new(layout: &'a Layout, wanted: Option<Level>, dice: Dice, budget: &'a Budget) -> Self {
        let leaning = Leaning::for_level(wanted, is_large(layout));
        let (judge, resisting) = (Judge::new(wanted.is_some(), budget), Vec::new());
        Steering {
            layout,
            wanted,
            budget,
            dice,
            leaning,
            judge,
            spent: 0,
            round: ROUND,
            misses: 0,
            nearest: None,
            resisting,
        }
    }

    pub fn run(mut self) -> Result<Proved, GenerateError> {
        loop {
            let drawn;
            let wishes = match *self.layout {
                Layout::Given(ref wishes) => wishes,
                Layout::Drawn(size, symmetry) => {
                    let is_easy = self.wanted == Some(Level::Easy);
                    let snugness = if is_easy { self.leaning.snugness() } else { 0 };
                    drawn = Wishes::from(shape::draw(size, symmetry, snugness, &mut self.dice)?);
                    &drawn
                }
            };
            if let Some(proved) = self.rounds_on(wishes)? {
                return Ok(proved);
            }
        }
    }

    /// Fills one diagram again and again. Returns none if a new one should be drawn.
    fn rounds_on(&mut self, wishes: &Wishes) -> Result<Option<Proved>, GenerateError> {
        let (diagram, mut memory) = (wishes.puzzle().diagram(), Memory::default());
        let mut start = Start::new(wishes, self.budget)?;
        let mut is_refilled = false;
        loop {
            let mut mover = start.mover();
            if !is_refilled {
                fill::shuffle(&mut mover, self.leaning, &mut self.dice);
            }
            let mut filler = Filler::new(mover, self.leaning, &mut memory, &mut self.dice);
            let found = self.settle(&mut filler, self.round.on(diagram))?;
            let is_stuck = found.is_none();
            if let Some(proved) = found
                && let Some(proved) = self.bring_to_level(&mut filler, proved)?
            {
                return Ok(Some(proved));
            }
            self.spent += filler.work + SETTING_UP.on(diagram);
            if start.fixes_every_sum() || self.spent + self.round.on(diagram) > LIMIT.on(diagram) {
                let resisting = self.resisting.iter().map(|&cell| diagram.position(cell));
                return Err(match self.wanted.zip(self.nearest) {
                    Some((wanted, nearest)) => GenerateError::LevelMissed { wanted, nearest },
                    None => GenerateError::Resists(resisting.collect()),
                });
            }
            is_refilled =
                is_stuck && wishes.keep_anything() && filler.doubt.open_cells().next().is_some();
            if is_refilled {
                let (last, open) =
                    (filler.mover.digits().to_vec(), filler.doubt.open_cells().collect());
                start.refill(last, open, &mut self.dice, self.budget)?;
            } else if is_stuck {
                self.round = Allowance(self.round.0 * 3 / 2, self.round.1 * 3 / 2);
            }
            let is_spent = is_stuck || self.misses.is_multiple_of(MISSES_PER_DIAGRAM);
            if matches!(self.layout, Layout::Drawn(..)) && (is_spent || is_large(self.layout)) {
                return Ok(None);
            }
        }
    }

    /// A puzzle of any level, unless the work reaches `limit` first.
    fn settle(&mut self, filler: &mut Filler, limit: u64) -> Result<Option<Proved>, Stopped> {
        let diagram = filler.mover.diagram();
        loop {
            self.budget.check()?;
            let is_settled = filler.settle(filler.work + SLICE.on(diagram), &mut self.dice);
            let is_last = is_settled || filler.work >= limit;
            // A tight diagram or a setter's clues may call for more than filtering. But a wide open
            // grid of random sums is never unique, and the solver may take very long to say so.
            let is_half_made = matches!(self.layout, Layout::Given(it) if it.keep_anything());
            if (is_last && is_half_made || filler.doubt.open_cells().count() <= FEW_OPEN)
                && let Some(proved) = self.prove(filler)?
                && (is_last || self.is_wanted(&proved))
            {
                return Ok(Some(proved));
            }
            if is_last {
                self.resisting = filler.resisting().collect();
                return Ok(None);
            }
        }
    }

    fn prove(&mut self, filler: &mut Filler) -> Result<Option<Proved>, Stopped> {
        filler.work += JUDGING.on(filler.mover.diagram());
        let proved = self.judge.prove(&filler.mover)?;
        if let Some((wanted, proved)) = self.wanted.zip(proved.as_ref()) {
            let distance = |level: &Level| (*level as u8).abs_diff(wanted as u8);
            self.nearest = self.nearest.into_iter().chain([proved.level()]).min_by_key(distance);
        }
        Ok(proved)
    }

    fn is_wanted(&self, proved: &Proved) -> bool {
        let is_fussy = matches!(self.layout, Layout::Drawn(..)) && self.misses < MISSES_PER_DIAGRAM;
        let is_barely_hard = proved.grade.is_some_and(|grade| {
            grade.level == Level::Hard && grade.score.thousandths() % 1000 < BARELY_HARD
        });
        self.wanted.is_none_or(|wanted| wanted == proved.level()) && !(is_fussy && is_barely_hard)
    }

    /// `proved`, or a puzzle that moves make of it.
    fn bring_to_level(
        &mut self,
        filler: &mut Filler,
        proved: Proved,
    ) -> Result<Option<Proved>, Stopped> {
        let Some(wanted) = self.wanted.filter(|_| !self.is_wanted(&proved)) else {
            return Ok(Some(proved));
        };
        let harder = proved.level() <= wanted;
        self.misses += 1;
        self.leaning.shift(harder, is_large(self.layout));
        match wanted {
            Level::Expert => self.add_stalls(filler),
            _ if self.misses > MISSES_BEFORE_WALKING => self.walk(filler, proved, harder),
            _ => Ok(None),
        }
    }

    /// Keeps each move that leaves the puzzle unique and its score no further from the level.
    fn walk(
        &mut self,
        filler: &mut Filler,
        from: Proved,
        harder: bool,
    ) -> Result<Option<Proved>, Stopped> {
        let progress = |proved: &Proved| {
            proved.grade.map(|it| i64::from(it.score.thousandths()) * if harder { 1 } else { -1 })
        };
        let limit = LIMIT.on(filler.mover.diagram()).saturating_sub(self.spent);
        let (mut best, mut idle) = (progress(&from), 0);
        while idle < IDLE_WALKING * from.solution.len() && filler.work < limit {
            idle += 1;
            if !filler.try_any_move(i32::MIN..=0, &mut self.dice) {
                continue;
            }
            match self.prove(filler)? {
                Some(proved) if self.is_wanted(&proved) => return Ok(Some(proved)),
                Some(proved)
                    if progress(&proved) >= best
                        && (Some(proved.level()) < self.wanted) == harder =>
                {
                    idle *= usize::from(progress(&proved) == best);
                    best = progress(&proved);
                    filler.doubt.accept();
                }
                _ => filler.doubt.reject(&mut filler.mover),
            }
        }
        Ok(None)
    }

    /// Looks for moves after which single runs no longer finish the puzzle, but an expert does.
    fn add_stalls(&mut self, filler: &mut Filler) -> Result<Option<Proved>, Stopped> {
        let cells = filler.mover.diagram().cell_count();
        let mut missing = MOST_STALLS.min(1 + cells / CELLS_PER_STALL);
        let (mut best, mut idle) = (None, 0);
        // Each try costs a solve of the whole grid, so a large one gets no more tries than this.
        while missing > 0 && idle < IDLE_STALLING * cells.min(LARGE) {
            idle += 1;
            if !filler.try_any_move(LEAST_STALL..=i32::MAX, &mut self.dice) {
                continue;
            }
            match self.prove(filler)? {
                Some(proved) if self.is_wanted(&proved) => {
                    (best, idle, missing) = (Some(proved), 0, missing - 1);
                    filler.doubt.accept();
                }
                _ => filler.doubt.reject(&mut filler.mover),
            }
        }
        Ok(best)
    }
}
