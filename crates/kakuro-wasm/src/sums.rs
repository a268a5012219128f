//! The combination calculator and the table.

use kakuro::combos::Question;
use kakuro::{Digits, combos, impossible_sum};
use serde::{Deserialize, Serialize};

use crate::Answer;

#[derive(Serialize)]
pub struct Combination {
    digits: Digits,
    fits: bool,
}

pub fn all(answer: &combos::Answer) -> Vec<Combination> {
    let all = combos::combinations(answer.sum as u8, answer.cells).iter();
    all.map(|&digits| Combination { digits, fits: answer.combinations.contains(&digits) }).collect()
}

#[derive(Deserialize)]
pub struct Request {
    sum: u8,
    cells: usize,
    with: String,
    without: String,
    /// Blank, or each cell's candidates, as in `12, ., 789`.
    marks: String,
}

#[derive(Serialize)]
pub struct Sums {
    combinations: Vec<Combination>,
    possible: Digits,
    required: Digits,
    marks: Vec<Digits>,
}

pub fn combinations(Request { sum, cells, with, without, marks }: Request) -> Answer<Sums> {
    if !combos::sums(cells).contains(&sum) {
        return Err(impossible_sum(sum.into(), cells).into());
    }
    let mut question = Question {
        with: with.parse()?,
        without: without.parse()?,
        ..Question::new(sum.into(), cells)
    };
    let marks = combos::read_marks(marks.trim_end_matches([',', ' ']))?;
    if marks.len() > cells {
        return Err(format!("these are candidates for {} cells, not {cells}", marks.len()).into());
    }
    question.marks[..marks.len()].copy_from_slice(&marks);
    let answer = question.answer();
    Ok(Sums {
        combinations: all(&answer),
        possible: answer.possible,
        required: answer.required,
        marks: answer.marks,
    })
}

#[derive(Serialize)]
pub struct Row {
    cells: usize,
    sum: u8,
    combinations: &'static [Digits],
}

pub fn table((): ()) -> Answer<Vec<Row>> {
    let rows = |cells| {
        combos::sums(cells).map(move |sum| Row {
            cells,
            sum,
            combinations: combos::combinations(sum, cells),
        })
    };
    Ok((combos::SHORTEST_LISTED..=combos::MAX_RUN).flat_map(rows).collect())
}
