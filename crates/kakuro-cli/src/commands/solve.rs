//! `kakuro solve`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use kakuro::solve::Status;
use kakuro::{Draft, Filling, Position, Square};
use kakuro_api::solving::{Solve, Solved};
use kakuro_api::{About, Job};

use crate::cli::{self, Shared};
use crate::input::{self, Inputs};
use crate::output::Output;
use crate::report::Outcome;
use crate::{batch, draw, style};

/// Find a puzzle's solution and prove it unique, or show a second one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro solve 'https://puzz.link/p?kakuro/2/2/n4637'
  kakuro solve --diagram knuth-a '5 19 6/6 10 14'
  kakuro solve --diagram 3x3 '15 15 15/15 15 15' --count")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Read clue lists for this diagram: the across clues, /, then the down clues
    #[arg(long)]
    diagram: Option<PathBuf>,
    /// Also count the solutions, exactly
    #[arg(long)]
    count: bool,
    /// Print every solution, as it is found
    #[arg(long)]
    all: bool,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    timeout: Option<Duration>,
    /// Also give the time from parsed puzzle to verdict
    #[arg(long)]
    stats: bool,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let Args { mut inputs, diagram, count, all, timeout, stats } = self;
        if let Some(diagram) = diagram {
            inputs = inputs.of_clue_lists(input::diagram(diagram)?);
        }
        batch::each(&inputs, shared, Output::Stdout, |record, place, reply| {
            let (job, budget) =
                (Solve { puzzle: place.name(record), count, stats }, cli::budget(timeout));
            let mut gap = if place.number > 1 { "\n" } else { "" };
            let mut show = |solved: &About<Solved>| match shared.json {
                true => kakuro::format::json_line(solved),
                false => std::mem::take(&mut gap).to_owned() + &text(solved),
            };
            let status = if all {
                job.each(&budget, |solved| {
                    reply.text(show(solved));
                    reply.stream()
                })?
            } else {
                let solved = job.run(&budget)?;
                reply.text(show(&solved));
                solved.result.status
            };
            Ok(Outcome::done_if(status == Status::Unique))
        })
    }
}

fn text(solved: &About<Solved>) -> String {
    let Solved { solution, other, micros, .. } = &solved.result;
    let time = micros.map(|micros| format!(" ({micros:.1} µs)")).unwrap_or_default();
    let differs = |at: Position| {
        solution.as_ref().zip(other.as_ref()).is_some_and(|(one, other)| one.at(at) != other.at(at))
    };
    let grids = solution.iter().chain(other).map(|filling| {
        let relabel =
            |at, label: draw::Label| if differs(at) { label.marked(style::NOTABLE) } else { label };
        draw::grid_with(&filled(&solved.puzzle.grid, filling), relabel)
    });
    format!(
        "{}: {}{time}\n{}",
        draw::name(solved),
        headline(&solved.result),
        grids.collect::<String>()
    )
}

/// The grid with a solution in its cells, and its givens still marked.
pub fn filled(grid: &Draft, solution: &Filling) -> Draft {
    Draft::from_fn(grid.size(), |at| match grid[at] {
        Square::White { .. } => solution.at(at).map_or(Square::WHITE, Square::written),
        printed => printed,
    })
}

fn headline(solved: &Solved) -> String {
    let two = "the two below differ in the bracketed cells";
    match (solved.status, solved.number, &solved.count) {
        (_, Some(number), Some(count)) => format!("solution {number} of {count}"),
        (_, Some(number), None) => format!("solution {number}"),
        (Status::Unique, ..) => "exactly one solution".into(),
        (Status::Multiple, _, Some(count)) => format!("{count} solutions; {two}"),
        (Status::Multiple, _, None) => format!("more than one solution; {two}"),
        (Status::None, ..) => "no solution; `kakuro check` finds out why".into(),
        (Status::Unknown, ..) if solved.other.is_some() => {
            format!("timed out while counting the solutions; {two}")
        }
        (Status::Unknown, ..) => "timed out".into(),
    }
}
