//! A clue's combinations, narrowed by what is known of its run.

use serde::{Deserialize, Serialize};

use super::filter::narrow_run;
use super::sets::{self, MAX_RUN, SHORTEST_LISTED};
use crate::digits::{DigitError, Digits};

/// What a player asks about one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The clue.
    pub sum: u32,
    /// The candidates of each cell of the run.
    pub marks: Vec<Digits>,
    /// Digits that the run is known to hold.
    pub with: Digits,
    /// Digits that it is known to lack.
    pub without: Digits,
}

/// What is left for a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Answer {
    /// The clue.
    pub sum: u32,
    /// How many cells the run has.
    pub cells: usize,
    /// The combinations that fit, in lexicographic order.
    pub combinations: Vec<Digits>,
    /// The digits that occur in one of them.
    pub possible: Digits,
    /// The digits that occur in all of them.
    pub required: Digits,
    /// For each cell, the digits that it takes in some arrangement of one of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Digits>,
    /// The clue's other combinations.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ruled_out: Vec<Digits>,
}

/// Reads each cell's candidates, as in `12,.,789`. A dot or an empty field is any digit. Where
/// there is no comma, spaces part the cells.
pub fn read_marks(text: &str) -> Result<Vec<Digits>, DigitError> {
    let cell =
        |word: &str| if matches!(word.trim(), "." | "") { Ok(Digits::ALL) } else { word.parse() };
    if text.contains(',') {
        text.split(',').map(cell).collect()
    } else {
        text.split_whitespace().map(cell).collect()
    }
}

/// The answer for every clue of two cells or more, by length and then by sum, without `marks`.
pub fn table() -> impl Iterator<Item = Answer> {
    (SHORTEST_LISTED..=MAX_RUN).flat_map(|cells| {
        let answer = move |sum: u8| Question::new(sum.into(), cells).answer();
        sets::sums(cells).map(move |sum| Answer { marks: Vec::new(), ..answer(sum) })
    })
}

impl Question {
    /// Asks about an empty run.
    pub fn new(sum: u32, cells: usize) -> Question {
        Question { sum, marks: vec![Digits::ALL; cells], with: Digits::NONE, without: Digits::NONE }
    }

    /// Keeps the combinations that agree with the question and can be arranged in its cells.
    pub fn answer(&self) -> Answer {
        let (sum, cells) = (u8::try_from(self.sum).unwrap_or(u8::MAX), self.marks.len());
        let (mut combinations, mut ruled_out) = (Vec::new(), Vec::new());
        let mut marks = vec![Digits::NONE; cells];
        for &set in sets::combinations(sum, cells) {
            let mut left: Vec<Digits> = self.marks.iter().map(|&marks| marks & set).collect();
            let agrees = set.contains_all(self.with) && !set.intersects(self.without);
            if agrees && narrow_run(Some(sum), &mut left) {
                combinations.push(set);
                marks.iter_mut().zip(left).for_each(|(marks, left)| *marks |= left);
            } else {
                ruled_out.push(set);
            }
        }
        Answer {
            sum: self.sum,
            cells,
            possible: combinations.iter().copied().collect(),
            required: sets::common_digits(&combinations),
            combinations,
            marks,
            ruled_out,
        }
    }
}
