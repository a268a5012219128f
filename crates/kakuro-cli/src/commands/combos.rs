//! `kakuro combos`

use std::fmt::Write;

use anyhow::Result;
use kakuro::combos::{self, Answer};
use kakuro::format::json_line;
use kakuro::{Budget, Digit, Digits};
use kakuro_api::Job;
use kakuro_api::combos::{Combinations, Combos};

use crate::cli::Shared;
use crate::output;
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
    #[arg(long, value_name = "12,.,789")]
    marks: Option<String>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let [with, without] =
            [self.with, self.without].map(|sets| Some(sets.into_iter().collect()));
        let (sum, cells, marks) = (self.sum, self.cells.into(), self.marks);
        let job = Combos { sum, cells, with, without, marks, partial: None };
        let found = job.run(&Budget::unlimited())?;
        let Combinations { answer, impossible, .. } = &found;
        if shared.json {
            output::print(json_line(&found))?;
        } else if !answer.combinations.is_empty() {
            output::print(text(answer))?;
        }
        if let Some(impossible) = impossible {
            report::note(impossible);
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

fn text(answer: &Answer) -> String {
    let mut text: String = answer.combinations.iter().map(|&set| spaced(set) + "\n").collect();
    let possibility = |digit: Digit| match answer.possible.contains(digit) {
        true => paint(style::GOOD, format_args!("[{digit}]")),
        false => paint(style::BAD, format_args!(" {digit} ")),
    };
    let digits: String = Digits::ALL.iter().map(possibility).collect();
    let required = if answer.required.is_empty() { "none".into() } else { spaced(answer.required) };
    let _ = writeln!(text, "\n[possible] {}\nrequired    {required}", digits.trim_end());
    if !answer.marks.is_empty() {
        let marks: Vec<String> = answer.marks.iter().map(Digits::to_string).collect();
        let _ = writeln!(text, "marks       {}", marks.join(","));
    }
    text
}

fn spaced(digits: Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}
