//! From a layout to a puzzle at the level asked for, within a limit of work.
//!
//! Each round fills a diagram and asks the grader. A puzzle that is too hard or too easy turns the
//! [`Dial`] for the next round, so nothing here depends on where the levels' bounds lie.

use super::dial::Dial;
use super::dice::Dice;
use super::fill::{self, Filler};
use super::moves::Mover;
use super::start::Start;

use super::{Failure, Layout, shape};
use crate::explain::{Grade, Grader, Level};
use crate::solve::board::Memory;
use crate::solve::{Solver, Verdict};
use crate::{Budget, Filling, Position, Puzzle, Stopped};

/// An amount of [`Filler::work`]: so much, and so much more for each cell. A cell usually takes 25.
#[derive(Clone, Copy)]
struct Effort(u64, u64);

impl Effort {
    fn on(self, puzzle: &Puzzle) -> u64 {
        self.0 + self.1 * puzzle.diagram().cell_count() as u64
    }
}

/// All that one puzzle may take.
const LIMIT: Effort = Effort(20_000_000, 2_000);
/// What the first round may take. Each round that runs out gives the next a half more.
const ROUND: Effort = Effort(1_000, 150);
/// The budget is checked after this much.
const SLICE: Effort = Effort(500, 50);
/// What a call of the solver and the grader counts as,
const JUDGING: Effort = Effort(50, 3);
/// and what it takes to set up a round.
const SETTING_UP: Effort = Effort(100, 40);

/// The percentage of misses of the level after which a new diagram is drawn.
const REDRAWING: i32 = 25;

/// Players mind most when a hard puzzle is not. So on new diagrams, which never run out, this many
const PASSES: u8 = 3;
/// are passed over if their scores are less than so many thousandths into the level.
const BARELY: u32 = 150;

/// The solver is asked about a filling that has not settled, if no more cells than this are open.
const FEW_OPEN: usize = 100;

/// An expert puzzle gets a place where single runs stall, and one more for every so many cells,
const CELLS_PER_STALL: usize = 300;
/// up to this many: each takes some dozens of calls of the solver on the whole grid.
const MOST_STALLS: usize = 4;
/// How many moves a round may try for them, per cell.
const STALLING_MOVES: usize = 4;

/// A puzzle, its one solution, and its grade if a level is wanted.
pub(super) type Proved = (Puzzle, Filling, Option<Grade>);

pub(super) struct Search<'a> {
    wanted: Option<Level>,
    budget: &'a Budget,
    dice: Dice,
    dial: Dial,
    solver: Solver,
    grader: Grader,
    /// How many more puzzles may be passed over for being barely hard.
    passes: u8,
    /// The level closest to the wanted one that a puzzle has had.
    nearest: Option<Level>,
    /// What stayed open in the last round that ran out of work.
    resisting: Vec<Position>,
}

impl<'a> Search<'a> {
    pub fn new(wanted: Option<Level>, dice: Dice, budget: &'a Budget) -> Search<'a> {
        let (solver, grader, dial) = (Solver::new(), Grader::new(), Dial::for_level(wanted));
        Search {
            wanted,
            budget,
            dice,
            dial,
            solver,
            grader,
            passes: 0,
            nearest: None,
            resisting: Vec::new(),
        }
    }

    pub fn run(mut self, layout: &Layout) -> Result<Proved, Failure> {
        self.passes = if matches!(layout, Layout::Drawn(..)) { PASSES } else { 0 };
        let mut memory = Memory::default();
        let (mut spent, mut round, mut drawn) = (0, ROUND, None);
        loop {
            let puzzle = match (layout, &mut drawn) {
                (Layout::Given(puzzle), _) => puzzle,
                (_, Some(puzzle)) => &*puzzle,
                (&Layout::Drawn(size, symmetry), none) => {
                    none.insert(Puzzle::unclued(shape::draw(size, symmetry, &mut self.dice)?))
                }
            };
            let start = Start::new(puzzle, &mut self.dice, self.budget)?;
            let mut mover = start.mover();
            fill::shuffle(&mut mover, self.dial, &mut self.dice);
            let mut filler = Filler::new(mover, self.dial, &mut memory, &mut self.dice);
            let limit = round.on(puzzle);
            if let Some(proved) = self.round(&mut filler, puzzle.erased(), limit)? {
                return Ok(proved);
            }
            let ran_out = filler.work >= limit;
            if ran_out {
                round = Effort(round.0 + round.0 / 2, round.1 + round.1 / 2);
            }
            spent += filler.work + SETTING_UP.on(puzzle);
            if start.fixes_every_sum() || spent + round.on(puzzle) > LIMIT.on(puzzle) {
                return Err(match self.wanted.zip(self.nearest) {
                    Some((wanted, nearest)) => Failure::LevelMissed { wanted, nearest },
                    None => Failure::Resists(self.resisting),
                });
            }
            if ran_out || self.dice.chance(REDRAWING) {
                drawn = None;
            }
        }
    }

    /// Settles one filling. `puzzle` is its diagram, to write clues on.
    fn round(
        &mut self,
        filler: &mut Filler,
        mut puzzle: Puzzle,
        limit: u64,
    ) -> Result<Option<Proved>, Stopped> {
        let diagram = filler.mover.diagram();
        loop {
            self.budget.check()?;
            let is_settled = filler.settle(filler.work + SLICE.on(&puzzle), &mut self.dice);
            let is_last = is_settled || filler.work >= limit;
            // A setter's clues may call for more than filtering, and still have one solution.
            let open = diagram.cells().filter(|&cell| filler.outlook.is_open(cell));
            if is_last || open.count() <= FEW_OPEN {
                filler.work += JUDGING.on(&puzzle);
                if let Some((solution, grade)) = self.judge(&filler.mover, &mut puzzle)? {
                    return Ok(Some((puzzle, solution, grade)));
                }
            }
            if is_settled {
                return match self.wanted {
                    Some(Level::Expert) => self.add_stalls(filler, puzzle),
                    _ => Ok(None),
                };
            }
            if is_last {
                self.resisting = filler.resisting().map(|cell| diagram.position(cell)).collect();
                return Ok(None);
            }
        }
    }

    /// Looks for moves after which single runs no longer finish the puzzle, but an expert does.
    fn add_stalls(
        &mut self,
        filler: &mut Filler,
        mut puzzle: Puzzle,
    ) -> Result<Option<Proved>, Stopped> {
        let cells = puzzle.diagram().cell_count();
        let mut missing = MOST_STALLS.min(1 + cells / CELLS_PER_STALL);
        let mut best = None;
        for _ in 0..STALLING_MOVES * cells {
            if !filler.try_stalling(&mut self.dice) {
                continue;
            }
            filler.work += JUDGING.on(&puzzle);
            let Some((solution, grade)) = self.judge(&filler.mover, &mut puzzle)? else {
                filler.outlook.reject(&mut filler.mover);
                continue;
            };
            filler.outlook.accept();
            best = Some((puzzle.clone(), solution, grade));
            missing -= 1;
            if missing == 0 {
                break;
            }
        }
        Ok(best)
    }

    /// Writes the filling's sums on `puzzle`. Returns its solution and grade, if the solver finds
    /// just one and the level is the wanted one.
    fn judge(
        &mut self,
        mover: &Mover,
        puzzle: &mut Puzzle,
    ) -> Result<Option<(Filling, Option<Grade>)>, Stopped> {
        for run in mover.diagram().run_ids() {
            puzzle.set_clue(run, Some(mover.sum(run).into())).expect("the run has this sum");
        }
        let Verdict::Unique(solution) = self.solver.solve(puzzle, self.budget) else {
            return self.budget.check().map(|()| None);
        };
        let Some(wanted) = self.wanted else { return Ok(Some((solution, None))) };
        let grade = self.grader.grade(puzzle, Level::Expert);
        let level = grade.map_or(Level::Extreme, |grade| grade.level);
        let is_barely_hard =
            |grade: Grade| level == Level::Hard && grade.score.thousandths() % 1000 < BARELY;
        if level == wanted && self.passes > 0 && grade.is_some_and(is_barely_hard) {
            self.passes -= 1;
            return Ok(None);
        }
        if level == wanted {
            return Ok(Some((solution, grade)));
        }
        let distance = |level: &Level| (*level as u8).abs_diff(wanted as u8);
        self.nearest = self.nearest.into_iter().chain([level]).min_by_key(distance);
        self.dial.turn(level < wanted, puzzle.diagram().cell_count());
        Ok(None)
    }
}
