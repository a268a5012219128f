//! How hard the puzzles of an order are to be.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::explain::{Level, Score, ScoreError, Technique};

/// A level, a score and a technique, of which a puzzle must meet all that are given.
///
/// With none of them, puzzles are made as they come and are not graded. A [`Level`], an
/// `Option<Level>`, a [`Score`], a [`ScoreRange`] or a [`Technique`] converts into this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Difficulty {
    /// The level.
    pub level: Option<Level>,
    /// The score, to within 0.1.
    pub score: Option<ScoreRange>,
    /// The puzzle cannot be finished without this technique or a dearer one, and its walk-through
    /// uses this one.
    pub technique: Option<Technique>,
}

impl Difficulty {
    /// As in `hard puzzle with a score of 3.4 that needs naked-pair`.
    pub(super) fn described(self) -> String {
        let level = self.level.map(|it| format!("{it} ")).unwrap_or_default();
        let score = self.score.map(|it| format!(" with a score of {it}")).unwrap_or_default();
        let technique = self.technique.map(|it| format!(" that needs {it}")).unwrap_or_default();
        format!("{level}puzzle{score}{technique}")
    }
}

impl From<Option<Level>> for Difficulty {
    fn from(level: Option<Level>) -> Difficulty {
        Difficulty { level, ..Difficulty::default() }
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Difficulty {
        Some(level).into()
    }
}

impl From<ScoreRange> for Difficulty {
    fn from(scores: ScoreRange) -> Difficulty {
        Difficulty { score: Some(scores), ..Difficulty::default() }
    }
}

impl From<Score> for Difficulty {
    fn from(score: Score) -> Difficulty {
        ScoreRange::from(score).into()
    }
}

impl From<Technique> for Difficulty {
    fn from(technique: Technique) -> Difficulty {
        Difficulty { technique: Some(technique), ..Difficulty::default() }
    }
}

/// Writes what is given, as in `hard`, `3.4-naked-pair` or `any`.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.level.map(|it| it.to_string()),
            self.score.map(|it| it.to_string()),
            self.technique.map(|it| it.to_string()),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        f.pad(&if parts.is_empty() { "any".to_owned() } else { parts.join("-") })
    }
}

/// The scores of a batch, which go evenly from the first to the last.
///
/// It is written `1.5..4.5`, or `3.4` if all are the same. JSON may also give one score as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number | string"))]
pub struct ScoreRange {
    /// The score of the first puzzle.
    pub first: Score,
    /// The score of the last.
    pub last: Score,
}

impl ScoreRange {
    /// The score of puzzle `number`, from 0, among `count`; and how many thousandths it is from its
    /// neighbours', unless all are the same.
    pub(super) fn place(self, number: usize, count: usize) -> (Score, Option<u32>) {
        let [first, last] = [self.first, self.last].map(|it| i128::from(it.thousandths()));
        let steps = count.max(2) as i128 - 1;
        let score = first + (last - first) * number as i128 / steps;
        let score = Score::try_from(score as f64 / 1000.0).expect("it lies between two scores");
        (score, (first != last).then_some(((last - first).abs() / steps) as u32))
    }
}

impl From<Score> for ScoreRange {
    fn from(score: Score) -> ScoreRange {
        ScoreRange { first: score, last: score }
    }
}

impl fmt::Display for ScoreRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = [self.first, self.last].map(|score| {
            let text = score.to_string();
            format!("{}{}", &text[..3], text[3..].trim_end_matches('0'))
        });
        f.pad(&if first == last { first } else { format!("{first}..{last}") })
    }
}

impl FromStr for ScoreRange {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<ScoreRange, ScoreError> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Ok(ScoreRange { first: first.parse()?, last: last.parse()? })
    }
}

impl Serialize for ScoreRange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ScoreRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ScoreRange, D::Error> {
        struct NumberOrText;

        impl de::Visitor<'_> for NumberOrText {
            type Value = ScoreRange;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a score such as 3.4, or a range such as \"1.5..4.5\"")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<ScoreRange, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<ScoreRange, E> {
                Score::try_from(number).map(ScoreRange::from).map_err(E::custom)
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<ScoreRange, E> {
                self.visit_f64(number as f64)
            }
        }

        deserializer.deserialize_any(NumberOrText)
    }
}
