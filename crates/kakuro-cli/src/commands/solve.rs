//! `kakuro solve`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use kakuro::solve::{Solver, Status, Verdict};
use kakuro::{Budget, Filling, Position, Puzzle, Stopped};
use serde::Serialize;

use crate::batch::{self, Reply};
use crate::cli::{self, Shared};
use crate::input::{self, Inputs};
use crate::output::Output;
use crate::report::Outcome;
use crate::{draw, style};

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

/// One line of output: a verdict, or with `--all` one solution.
#[derive(Serialize)]
struct Answer<'a> {
    id: &'a str,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Filling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<&'a Filling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    micros: Option<f64>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let Args { mut inputs, diagram, count, all, timeout, stats } = self;
        if let Some(diagram) = diagram {
            inputs = inputs.of_clue_lists(input::diagram(diagram)?);
        }
        batch::puzzles(
            &inputs,
            shared,
            Output::Stdout,
            Solver::new,
            |solver, item, puzzle, reply| {
                let budget = cli::budget(timeout);
                let started = Instant::now();
                let verdict = solver.solve(&puzzle, &budget);
                let micros = stats.then(|| started.elapsed().as_nanos() as f64 / 1000.0);
                let counted =
                    count.then(|| count_solutions(solver, &puzzle, &verdict, &budget)).transpose();

                let id = item.id();
                let rows = |filling| Some(filling);
                let (solution, other) = match &verdict {
                    Verdict::Unique(only) => (rows(only), None),
                    Verdict::Multiple(first, second) => (rows(first), rows(second)),
                    Verdict::None | Verdict::Unknown => (None, None),
                };
                let count = counted.as_ref().ok().and_then(Option::as_deref);
                let status = if counted.is_ok() { verdict.status() } else { Status::Unknown };
                let answer =
                    Answer { id: &id, status, number: None, solution, other, count, micros };
                let mut printer = Printer { puzzle: &puzzle, json: shared.json, reply };
                if item.number > 1 && !shared.json {
                    printer.reply.text("\n");
                }
                if all && status == Status::Multiple {
                    printer.list(answer, solver.solutions(&puzzle, &budget))?;
                } else {
                    printer.print(&answer);
                }
                Ok(Outcome::done_if(status == Status::Unique))
            },
        )
    }
}

fn count_solutions(
    solver: &mut Solver,
    puzzle: &Puzzle,
    verdict: &Verdict,
    budget: &Budget,
) -> Result<String, Stopped> {
    match verdict {
        Verdict::None => Ok("0".into()),
        Verdict::Unique(_) => Ok("1".into()),
        Verdict::Multiple(..) => Ok(solver.count(puzzle, budget)?.to_string()),
        Verdict::Unknown => Err(Stopped::TimedOut),
    }
}

struct Printer<'a, 'b> {
    puzzle: &'a Puzzle,
    json: bool,
    reply: &'a mut Reply<'b>,
}

impl Printer<'_, '_> {
    /// Prints each solution. A list that time cuts short ends with an answer of "unknown".
    fn list(
        &mut self,
        verdict: Answer,
        solutions: impl Iterator<Item = Result<Filling, Stopped>>,
    ) -> Result<()> {
        for (number, solution) in (1..).zip(solutions) {
            let solution = solution.as_ref().ok();
            let (status, number) = match solution {
                Some(_) => (verdict.status, Some(number)),
                None => (Status::Unknown, None),
            };
            self.print(&Answer { status, number, solution, other: None, ..verdict });
            self.reply.stream()?;
        }
        Ok(())
    }

    fn print(&mut self, answer: &Answer) {
        if self.json {
            return self.reply.json(answer);
        }
        let name = draw::name(answer.id);
        let time = answer.micros.map(|micros| format!(" ({micros:.1} µs)")).unwrap_or_default();
        self.reply.text(format!("{name}: {}{time}\n", headline(answer)));
        let (first, second) = (answer.solution.as_ref(), answer.other.as_ref());
        for filling in first.into_iter().chain(second) {
            let differs = |at: Position| match (filling.diagram().cell_at(at), first, second) {
                (Some(cell), Some(first), Some(second)) => first[cell] != second[cell],
                _ => false,
            };
            self.reply.text(draw::grid_with(&self.puzzle.filled(filling), |at, label| {
                if differs(at) { label.marked(style::NOTABLE) } else { label }
            }));
        }
    }
}

fn headline(answer: &Answer) -> String {
    let two = "the two below differ in the bracketed cells";
    match (answer.status, answer.number, answer.count) {
        (_, Some(number), Some(count)) => format!("solution {number} of {count}"),
        (_, Some(number), None) => format!("solution {number}"),
        (Status::Unique, ..) => "exactly one solution".into(),
        (Status::Multiple, _, Some(count)) => format!("{count} solutions; {two}"),
        (Status::Multiple, _, None) => format!("more than one solution; {two}"),
        (Status::None, ..) => "no solution; `kakuro check` finds out why".into(),
        (Status::Unknown, ..) if answer.other.is_some() => {
            format!("timed out while counting the solutions; {two}")
        }
        (Status::Unknown, ..) => "timed out".into(),
    }
}
