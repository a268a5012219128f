//! The combination helper: a clue's combinations, narrowed by what the player knows.

use serde::Serialize;

use crate::combos;
use crate::digits::{Digits, NotADigit};
use crate::filter;

/// What a player asks about one run.
///
/// ```
/// use kakuro::helper::Question;
///
/// let answer = Question { without: "8".parse()?, ..Question::new(22, 3) }.answer();
/// assert_eq!(answer.combinations, ["679".parse()?]);
/// # Ok::<(), kakuro::NotADigit>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The clue.
    pub sum: u8,
    /// The candidates of each cell of the run.
    pub marks: Vec<Digits>,
    /// Digits that the run is known to hold.
    pub with: Digits,
    /// Digits that it is known to lack.
    pub without: Digits,
}

/// What is left for a run. Every part is empty if no combination is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    /// The combinations that fit, in lexicographic order.
    pub combinations: Vec<Digits>,
    /// The digits that occur in one of them.
    pub possible: Digits,
    /// The digits that occur in all of them.
    pub required: Digits,
    /// For each cell, the digits that it takes in some arrangement of one of them.
    pub marks: Vec<Digits>,
}

/// Reads each cell's candidates, as in `12,.,789`. A dot or an empty field is any digit. Where
/// there is no comma, spaces part the cells.
pub fn read_marks(text: &str) -> Result<Vec<Digits>, NotADigit> {
    let cell =
        |word: &str| if matches!(word.trim(), "." | "") { Ok(Digits::ALL) } else { word.parse() };
    if text.contains(',') {
        text.split(',').map(cell).collect()
    } else {
        text.split_whitespace().map(cell).collect()
    }
}

impl Question {
    /// Asks about an empty run.
    pub fn new(sum: u8, cells: usize) -> Question {
        Question { sum, marks: vec![Digits::ALL; cells], with: Digits::NONE, without: Digits::NONE }
    }

    /// Keeps the combinations that agree with the question and can be arranged in its cells.
    pub fn answer(&self) -> Answer {
        let mut combinations = Vec::new();
        let mut marks = vec![Digits::NONE; self.marks.len()];
        for &set in combos::combinations(self.sum, self.marks.len()) {
            let mut cells: Vec<Digits> = self.marks.iter().map(|&marks| marks & set).collect();
            let agrees = set.contains_all(self.with) && !set.intersects(self.without);
            if agrees && filter::narrow_run(Some(self.sum), &mut cells) {
                combinations.push(set);
                marks.iter_mut().zip(cells).for_each(|(marks, left)| *marks |= left);
            }
        }
        Answer {
            possible: combinations.iter().copied().collect(),
            required: combos::common_digits(&combinations),
            combinations,
            marks,
        }
    }
}
