//! `kakuro combos`

use std::fmt::Write;

use anyhow::{Result, ensure};
use kakuro::combos::{Answer, Question};
use kakuro::{Digit, Digits, combos};
use serde::Serialize;

use crate::cli::Shared;
use crate::output::{self, json_line};
use crate::report::{self, Outcome};
use crate::style::{self, paint};

/// List the sets of digits that make a sum in a run
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro combos 22 3
  kakuro combos 20 4 --with 9 --without 1
  kakuro combos 15 3 --marks 12,.,789")]
pub struct Args {
    /// The clue
    sum: u32,
    /// How many cells the run has, from 1 to 9
    #[arg(value_parser = clap::value_parser!(u8).range(1..=combos::MAX_RUN as i64))]
    cells: u8,
    /// Keep the combinations that hold all these digits
    #[arg(long, value_name = "DIGITS")]
    with: Vec<Digits>,
    /// Keep the combinations that hold none of these digits
    #[arg(long, value_name = "DIGITS")]
    without: Vec<Digits>,
    /// Each cell's candidates, parted by commas, with . for any digit
    #[arg(long, value_name = "12,.,789", value_parser = combos::read_marks)]
    marks: Option<Marks>,
}

/// Named so that clap takes the list for one value.
type Marks = Vec<Digits>;

#[derive(Serialize)]
struct Json<'a> {
    sum: u32,
    cells: u8,
    combinations: &'a [Digits],
    possible: Digits,
    required: Digits,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'a [Digits]>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let cells = usize::from(self.cells);
        let question = Question {
            sum: self.sum,
            marks: self.marks.clone().unwrap_or_else(|| vec![Digits::ALL; cells]),
            with: self.with.iter().copied().collect(),
            without: self.without.iter().copied().collect(),
        };
        ensure!(
            question.marks.len() == cells,
            "--marks names {} cells, but the run has {cells}; write . for a cell with any digit",
            question.marks.len()
        );
        let answer = question.answer();
        let marks = self.marks.is_some().then_some(answer.marks.as_slice());
        if shared.json {
            let Answer { ref combinations, possible, required, .. } = answer;
            let (sum, cells) = (self.sum, self.cells);
            output::print(json_line(&Json {
                sum,
                cells,
                combinations,
                possible,
                required,
                marks,
            }))?;
        } else if !answer.combinations.is_empty() {
            output::print(text(&answer, marks))?;
        }
        if !combos::sums(cells).contains(&self.sum.try_into().unwrap_or(0)) {
            report::note(kakuro::impossible_sum(self.sum, cells));
        } else if answer.combinations.is_empty() {
            let all: Vec<String> = answer.ruled_out.iter().map(Digits::to_string).collect();
            report::note(format_args!(
                "no combination fits; without conditions there would be {}",
                all.join(", ")
            ));
        }
        Ok(Outcome::done_if(!answer.combinations.is_empty()))
    }
}

fn text(answer: &Answer, marks: Option<&[Digits]>) -> String {
    let mut text: String = answer.combinations.iter().map(|&set| spaced(set) + "\n").collect();
    let possibility = |digit: Digit| match answer.possible.contains(digit) {
        true => paint(style::GOOD, format_args!("[{digit}]")),
        false => paint(style::BAD, format_args!(" {digit} ")),
    };
    let digits: String = Digits::ALL.iter().map(possibility).collect();
    let required = if answer.required.is_empty() { "none".into() } else { spaced(answer.required) };
    let _ = writeln!(text, "\n[possible] {}\nrequired    {required}", digits.trim_end());
    if let Some(marks) = marks {
        let marks: Vec<String> = marks.iter().map(Digits::to_string).collect();
        let _ = writeln!(text, "marks       {}", marks.join(","));
    }
    text
}

fn spaced(digits: Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}
