//! `kakuro grade`

use std::time::{Duration, Instant};

use anyhow::Result;
use kakuro::explain::{self, ExplainError};
use kakuro::play::Game;
use kakuro::solve::Status;
use kakuro::{Budget, Puzzle};
use serde::Serialize;
use serde_json::json;

use super::check;
use crate::batch::{self, Reply};
use crate::cli::{self, Shared};
use crate::input::{Inputs, Item};
use crate::output::Output;
use crate::report::Outcome;
use crate::style;

/// Say how hard puzzles are for a person
///
/// The level is easy, medium, hard, expert or extreme. The score rises with it, from 1 to under 6.
/// Both are of the clues alone, whatever is written in the grid.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kakuro grade 'https://puzz.link/p?kakuro/2/2/n4637'")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        self.puzzles.answer(
            shared,
            |game, budget| explain::grade(game.puzzle(), budget),
            |item, _, grade| {
                format!("{:7} {}  {}\n", grade.level, grade.score, style::printable(&item.id()))
            },
        )
    }
}

/// The puzzles that `grade`, `explain` and `hint` are asked about.
#[derive(clap::Args)]
pub struct Puzzles {
    #[command(flatten)]
    inputs: Inputs,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    timeout: Option<Duration>,
}

#[derive(Serialize)]
struct Line<T> {
    id: String,
    #[serde(flatten)]
    answer: T,
}

impl Puzzles {
    /// Prints what `ask` says of each, as JSON or as `show` words it.
    pub fn answer<T: Serialize>(
        &self,
        shared: &Shared,
        ask: impl Fn(&Game, &Budget) -> Result<T, ExplainError> + Sync,
        show: impl Fn(&Item, &Game, T) -> String + Sync,
    ) -> Result<Outcome> {
        let work = |(): &mut (), item: &Item, _: Puzzle, reply: &mut Reply| {
            let started = Instant::now();
            let budget = cli::budget(self.timeout);
            let puzzle = Game::from_draft(&item.record.draft, &budget)?;
            match ask(&puzzle, &budget) {
                Ok(answer) if shared.json => reply.json(&Line { id: item.id(), answer }),
                Ok(answer) => reply.text(show(item, &puzzle, answer)),
                Err(ExplainError::NotUnique) => {
                    let left = self.timeout.map(|all| all.saturating_sub(started.elapsed()));
                    return Ok(check::answer(item, shared, reply, left).max(Outcome::No));
                }
                Err(why) => {
                    reply.warn(format_args!("{item}: {why}"));
                    if shared.json {
                        reply.json(&Line {
                            id: item.id(),
                            answer: json!({"status": Status::Unknown}),
                        });
                    }
                    return Ok(Outcome::No);
                }
            }
            Ok(Outcome::Done)
        };
        batch::puzzles(&self.inputs, shared, Output::Stdout, || (), work)
    }
}
