//! `kakuro grade`

use anyhow::Result;
use kakuro::explain::{self, Unexplained};
use kakuro::{Budget, Puzzle};
use serde::Serialize;

use crate::batch::{self, Reply};
use crate::cli::Shared;
use crate::input::{Inputs, Item};
use crate::output::Output;
use crate::report::Outcome;
use crate::style;

/// Say how hard puzzles are for a person
///
/// The level is easy, medium, hard, expert or extreme. The score rises with it, from 1 to under 6.
/// Both are of the clues alone, whatever is written in the grid.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kakuro grade book.txt")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        answer_each(&self.inputs, shared, explain::grade, |item, _, grade| {
            format!("{:7} {}  {}\n", grade.level, grade.score, style::printable(&item.id()))
        })
    }
}

#[derive(Serialize)]
struct Line<T> {
    id: String,
    #[serde(flatten)]
    answer: T,
}

/// Prints what `ask` says of each puzzle, as JSON or as `show` words it.
pub fn answer_each<T: Serialize>(
    inputs: &Inputs,
    shared: &Shared,
    ask: impl Fn(&Puzzle, &Budget) -> Result<T, Unexplained> + Sync,
    show: impl Fn(&Item, &Puzzle, T) -> String + Sync,
) -> Result<Outcome> {
    let work = |(): &mut (), item: &Item, puzzle: Puzzle, reply: &mut Reply| {
        match ask(&puzzle, &Budget::unlimited()) {
            Ok(answer) if shared.json => reply.json(&Line { id: item.id(), answer }),
            Ok(answer) => reply.text(show(item, &puzzle, answer)),
            Err(why) => {
                reply.warn(format_args!("{item}: {why}"));
                return Ok(Outcome::No);
            }
        }
        Ok(Outcome::Done)
    };
    batch::puzzles(inputs, shared, Output::Stdout, || (), work)
}
