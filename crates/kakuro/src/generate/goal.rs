//! What one puzzle is to be: what was promised, and what would make it a good one of its kind.
//!
//! Scores are in thousandths here, and every other shortfall is priced in the same units.

use std::ops::RangeInclusive;

use super::difficulty::Difficulty;
use super::drawing::design::Density;
use super::error::GenerateError;
use crate::explain::{Course, Level, Technique};
use crate::{Puzzle, combos};

/// A score that is asked for is met within this much,
const PROMISED_MARGIN: u32 = 100;
/// but is sought within this much, or closer where that keeps a range in order.
const SOUGHT_MARGINS: RangeInclusive<u32> = 8..=50;

/// The scores that are sought for each level. Players mind most when a hard puzzle is not.
const SOUGHT: [RangeInclusive<u32>; 5] =
    [1000..=1999, 2000..=2999, 3150..=3999, 4450..=4750, 5000..=5600];

/// An easy puzzle should have this percentage of clues with one combination, as Nikoli's have.
const GENTLE_CLUES: usize = 71;

/// An expert puzzle should give at most this percentage of its digits without pencil marks,
const MOST_UNMARKED: usize = 9;
/// stall once for every so many cells,
const CELLS_PER_STALL: usize = 28;
/// up to this many times, since one stall of a large grid is many places to the player,
const MOST_STALLS: usize = 10;
/// and never run on through more than this percentage of its cells,
const LONGEST_STRETCH: usize = 35;
/// though this many cells are never a long way.
const SHORT_STRETCH: usize = 20;

/// What falling short costs: for each percentage point, each stall, and each rung of the ladder.
const POINT_COST: usize = 8;
const STALL_COST: usize = 60;
const RUNG_COST: usize = 30;
/// What it costs that the grader has no use for the technique.
const ABSENCE_COST: usize = 100;

/// What a level should be like, beyond its score.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Character {
    Plain,
    Gentle,
    HardThroughout,
}

pub(super) struct Goal {
    /// What was asked for, with this puzzle's own score in place of a range.
    pub difficulty: Difficulty,
    pub promised: RangeInclusive<u32>,
    pub sought: RangeInclusive<u32>,
    character: Character,
}

fn scores_of(level: Level) -> RangeInclusive<u32> {
    let lowest = 1000 * (level as u32 + 1);
    lowest..=lowest + 999
}

fn level_of(score: u32) -> Level {
    Level::ALL[(score as usize / 1000).clamp(1, 5) - 1]
}

fn overlap(a: &RangeInclusive<u32>, b: &RangeInclusive<u32>) -> RangeInclusive<u32> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

impl Goal {
    /// The goal of puzzle `number`, from 0, among `count`; none if it is not to be graded.
    pub fn new(
        mut difficulty: Difficulty,
        number: usize,
        count: usize,
    ) -> Result<Option<Goal>, GenerateError> {
        let Difficulty { level, score, technique } = difficulty;
        if difficulty == Difficulty::default() {
            return Ok(None);
        }
        let mut promised = level.map_or(1000..=5999, scores_of);
        let mut sought = level.map_or(1000..=5999, |level| SOUGHT[level as usize].clone());
        if let Some(technique) = technique {
            promised = overlap(&promised, &(*scores_of(technique.level()).start()..=5999));
            sought =
                overlap(&promised, &(0..=*scores_of(technique.level().max(Level::Hard)).end()));
        }
        if let Some((score, step)) = score.map(|scores| scores.place(number, count)) {
            difficulty.score = Some(score.into());
            let score = score.thousandths();
            let half_step = step.map_or(u32::MAX, |step| step.saturating_sub(1) / 2);
            let margin = half_step.clamp(*SOUGHT_MARGINS.start(), *SOUGHT_MARGINS.end());
            promised =
                overlap(&promised, &(score + 1 - PROMISED_MARGIN..=score - 1 + PROMISED_MARGIN));
            sought = overlap(&(score - margin..=score + margin), &scores_of(level_of(score)));
        }
        sought = Some(overlap(&sought, &promised))
            .filter(|it| !it.is_empty())
            .unwrap_or(promised.clone());
        if promised.is_empty() || technique == Some(Technique::Mistake) {
            return Err(GenerateError::Impossible(difficulty));
        }
        let character = match level.filter(|_| score.is_none() && technique.is_none()) {
            Some(Level::Easy) => Character::Gentle,
            Some(Level::Expert | Level::Extreme) => Character::HardThroughout,
            _ => Character::Plain,
        };
        Ok(Some(Goal { difficulty, promised, sought, character }))
    }

    /// A score that such puzzles usually have, to start the search near.
    pub fn usual_score(&self) -> u32 {
        let (low, high) = (*self.sought.start(), *self.sought.end());
        match self.difficulty.technique {
            Some(technique) if technique < Technique::Mirror => 2000.clamp(low, high),
            Some(_) => 3500.clamp(low, high),
            None if self.character == Character::Gentle => 1600,
            None => low.midpoint(high),
        }
    }

    /// The highest level that is worth grading to the end.
    pub fn ceiling(&self) -> Level {
        level_of(*self.sought.end()).max(Level::Hard)
    }

    pub fn density(&self) -> Density {
        let needs_long_runs = self.difficulty.technique >= Some(Technique::HiddenPair);
        match self.usual_score() {
            _ if needs_long_runs => Density::Open,
            ..2000 => Density::Snug,
            2000..3600 | 3950..4300 => Density::Usual,
            _ => Density::Open,
        }
    }

    /// How far a puzzle is from a good one: what harder moves would mend, and what easier ones would.
    pub fn shortfall(&self, puzzle: &Puzzle, score: u32, course: &Course) -> Shortfall {
        let mut too_easy = self.sought.start().saturating_sub(score) as usize;
        let mut too_hard = score.saturating_sub(*self.sought.end()) as usize;
        match self.character {
            Character::Plain => {}
            Character::Gentle => {
                too_hard += POINT_COST * GENTLE_CLUES.saturating_sub(gentle_clues(puzzle));
            }
            Character::HardThroughout => too_easy += slack_stretches(puzzle, course),
        }
        let dearest_wanted = match self.difficulty.technique {
            None => Technique::LongWhatIf,
            // A last mark is read off the grid, but only once something has left marks.
            Some(Technique::LastMark) => Technique::Bounds,
            Some(technique) => technique.max(Technique::RestOfRun),
        };
        // Dearer techniques may be just what a score takes, or a level beside a technique.
        let Difficulty { level, score: scores, technique } = self.difficulty;
        if scores.is_none() && (level.is_none() || technique.is_none()) {
            too_hard +=
                RUNG_COST * (course.hardest() as usize).saturating_sub(dearest_wanted as usize);
        }
        if let Some(technique) = technique.filter(|&it| it >= Technique::Mirror) {
            let rungs = (technique as usize).saturating_sub(course.hardest() as usize);
            too_easy += RUNG_COST * rungs + ABSENCE_COST * usize::from(!course.has_used(technique));
        }
        Shortfall { too_easy, too_hard }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Shortfall {
    pub too_easy: usize,
    pub too_hard: usize,
}

impl Shortfall {
    pub fn total(self) -> usize {
        self.too_easy + self.too_hard
    }

    pub fn calls_for_harder(self) -> bool {
        self.too_easy > self.too_hard
    }
}

/// The percentage of clues that have one combination.
fn gentle_clues(puzzle: &Puzzle) -> usize {
    let runs = puzzle.diagram().runs().iter().zip(puzzle.clues());
    let ways = runs.filter_map(|(run, &clue)| Some(combos::combinations(clue?, run.len()).len()));
    100 * ways.filter(|&ways| ways == 1).count() / puzzle.clues().len()
}

/// What it costs that parts of a solve go by with no hard work.
fn slack_stretches(puzzle: &Puzzle, course: &Course) -> usize {
    let cells = puzzle.diagram().cell_count();
    let excess = |part: usize, most: usize| (100 * part / cells).saturating_sub(most);
    let longest = LONGEST_STRETCH.max(100 * SHORT_STRETCH / cells);
    let stalls = course.stalls.iter().copied();
    let stretches = [cells].into_iter().chain(stalls.clone()).zip(stalls.chain([0]));
    let points = excess(course.unmarked.unwrap_or(0), MOST_UNMARKED)
        + stretches.map(|(from, to)| excess(from - to, longest)).sum::<usize>();
    let missing =
        cells.div_ceil(CELLS_PER_STALL).min(MOST_STALLS).saturating_sub(course.stalls.len());
    POINT_COST * points + STALL_COST * missing
}
