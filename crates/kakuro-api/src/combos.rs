//! Which digits make a sum.

use kakuro::combos::{self, Answer, MAX_RUN, Question};
use kakuro::{Budget, Digits};
use serde::Deserialize;

use crate::error::Error;
use crate::job::Job;

/// The combinations of one clue, narrowed by what is known of its run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Combos {
    /// The clue.
    pub sum: u32,
    /// How many cells the run has.
    pub cells: usize,
    /// Digits that the run is known to hold.
    pub with: Option<Digits>,
    /// Digits that it is known to lack.
    pub without: Option<Digits>,
    /// Each cell's candidates, as in `12,.,789`. A dot is any digit.
    pub marks: Option<String>,
    /// Whether `marks` may stop short of the last cell, as it does while someone types it.
    pub partial: Option<bool>,
}

impl Job for Combos {
    type Output = Combinations;

    fn run(self, _: &Budget) -> Result<Combinations, Error> {
        let Combos { sum, cells, with, without, marks, partial } = self;
        if !(1..=MAX_RUN).contains(&cells) {
            return Err(Error::bad_request(format!("a run has 1 to {MAX_RUN} cells")));
        }
        let read = |text: &str| match partial {
            Some(true) => combos::read_marks(text.trim_end_matches([',', ' '])).map(|mut known| {
                known.resize(cells.max(known.len()), Digits::ALL);
                known
            }),
            _ => combos::read_marks(text),
        };
        let known = marks.as_deref().map(read).transpose().map_err(Error::bad_request)?;
        if let Some(named) = known.as_ref().map(Vec::len).filter(|&named| named != cells) {
            return Err(Error::bad_request(format!(
                "the marks are for {named} cells, but the run has {cells}; write . for a cell with \
                 any digit"
            )));
        }
        let question = Question {
            sum,
            marks: known.unwrap_or_else(|| vec![Digits::ALL; cells]),
            with: with.unwrap_or_default(),
            without: without.unwrap_or_default(),
        };
        let mut answer = question.answer();
        if marks.is_none() {
            answer.marks.clear();
        }
        let is_impossible = answer.combinations.is_empty() && answer.ruled_out.is_empty();
        Ok(Combinations {
            answer,
            impossible: is_impossible.then(|| kakuro::impossible_sum(sum, cells)),
        })
    }
}

/// What is left for a run.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Combinations {
    /// The combinations.
    #[serde(flatten)]
    pub answer: Answer,
    /// If no run of that length has that sum, a clause that says which sums it can have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub impossible: Option<String>,
}

/// The combinations of every clue of two cells or more.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table;

impl Job for Table {
    type Output = Vec<Answer>;

    fn run(self, _: &Budget) -> Result<Vec<Answer>, Error> {
        Ok(combos::table().collect())
    }
}
