//! Levels, and the score that orders puzzles within and across them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::names::{self, NameError};

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Level {
    /// Reasoning within single runs finishes it, with little effort for each cell.
    Easy,
    /// The same, with more effort.
    Medium,
    /// The same, with much effort.
    Hard,
    /// Single runs do not finish it; area sums, fish, chains or short what-ifs do.
    Expert,
    /// It takes long or nested what-ifs.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Level, NameError> {
        names::choose(&Level::ALL, name)
    }
}

/// A number that rises with difficulty: from 1 to under 2 for easy, and so on to 5 for extreme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Score(u32);

impl Score {
    /// The score times 1,000, which is exact.
    pub fn thousandths(self) -> u32 {
        self.0
    }
}

/// A number that is no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a score is a number from 1 to under 6, such as 3.4; a range is written 1.5..4.5")]
#[non_exhaustive]
pub struct ScoreError;

impl TryFrom<f64> for Score {
    type Error = ScoreError;

    fn try_from(number: f64) -> Result<Score, ScoreError> {
        let thousandths = (number * 1000.0).round();
        (1000.0..6000.0)
            .contains(&thousandths)
            .then_some(Score(thousandths as u32))
            .ok_or(ScoreError)
    }
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Score, ScoreError> {
        text.trim().parse::<f64>().map_err(|_| ScoreError)?.try_into()
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Score, D::Error> {
        f64::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{:03}", self.0 / 1000, self.0 % 1000))
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 1000.0)
    }
}

/// A puzzle's level and score. Grades sort from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// The score, whose whole part is the level's number.
    pub score: Score,
}

/// The effort for each cell at which medium and hard begin, in thousandths.
const MEDIUM_FROM: u64 = 11_000;
const HARD_FROM: u64 = 17_000;

/// The levels with no upper bound are halfway to the next score at this much above their lowest:
/// of effort for hard, and of hard work for expert and extreme.
const HALFWAY: [u64; 3] = [20_000, 3_500, 40_000];

/// Beyond hard, this much effort counts as one of hard work. It mostly breaks ties.
const EFFORT_PER_HARD_WORK: u64 = 1000;

impl Grade {
    /// The grade for techniques that imply `least`, with this much effort and this much work beyond
    /// single runs. Both are in thousandths, for each cell.
    pub(super) fn new(least: Level, effort: u64, hard_work: u64) -> Grade {
        let (level, above) = match least {
            Level::Expert | Level::Extreme => (least, hard_work + effort / EFFORT_PER_HARD_WORK),
            _ if effort >= HARD_FROM => (Level::Hard, effort - HARD_FROM),
            _ if effort >= MEDIUM_FROM => (Level::Medium, effort - MEDIUM_FROM),
            _ => (Level::Easy, effort),
        };
        let span = match level {
            Level::Easy => MEDIUM_FROM,
            Level::Medium => HARD_FROM - MEDIUM_FROM,
            _ => above + HALFWAY[level as usize - Level::Hard as usize],
        };
        Grade { level, score: Score((level as u32 + 1) * 1000 + (above * 1000 / span) as u32) }
    }
}
