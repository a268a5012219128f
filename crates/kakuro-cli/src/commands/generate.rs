//! `kakuro generate`

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use kakuro::explain::{Grade, Level};
use kakuro::format::{Format, PuzzleObject};
use kakuro::generate::{Batch, GenerateError, Generated, Layout, Symmetry};
use kakuro::{Draft, Position, Size};
use serde::Serialize;

use crate::cli::{self, Shared};
use crate::input::{self, Inputs};
use crate::output::{self, Output, Unfinished};
use crate::progress;
use crate::report::{self, Outcome};

/// Make puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("inputs", |inputs| inputs.requires("complete").conflicts_with_all(["size", "layout"])))]
pub struct Args {
    /// Draw diagrams with a play area of this size, from 3x3 to 100x100
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "10x10", group = "source")]
    size: Size,
    /// How their black squares repeat: turn, mirror or none
    #[arg(long, value_name = "KIND", default_value = "turn", conflicts_with_all = ["layout", "complete"])]
    symmetry: Symmetry,
    /// Fill this diagram, or each diagram of a file in turn; any clues in it are ignored
    #[arg(long, value_name = "DIAGRAM", group = "source")]
    layout: Option<PathBuf>,
    /// Complete the half-made puzzles of INPUT in turn: their clues stay, and their digits stay in
    /// the solution
    #[arg(long, group = "source")]
    complete: bool,
    #[command(flatten)]
    drafts: Inputs,
    /// easy, medium, hard or expert; any is fastest, and skips the grading
    #[arg(long, default_value = "medium", value_parser = level)]
    level: Wanted,
    /// How many puzzles to make; no two are alike [default: 1, or with --complete one for each draft]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// The same seed gives the same puzzles [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The format to write: text, json, url or pzprv3 [default: text]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Write to this file; after an interruption the finished puzzles are in FILE.partial
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stop after this long, with the puzzles finished by then
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    timeout: Option<Duration>,
}

const EXAMPLES: &str = "Examples:
  kakuro generate --size 15x15 --level hard
  kakuro generate --level easy --count 30 --seed 1 -o easy.txt
  kakuro generate --layout '..#/.../#..' --level any --json
  kakuro generate --complete draft.txt";

/// A level, or none for `any`.
#[derive(Clone, Copy)]
struct Wanted(Option<Level>);

fn level(name: &str) -> Result<Wanted, &'static str> {
    match name.parse() {
        _ if name.eq_ignore_ascii_case("any") => Ok(Wanted(None)),
        Ok(level) if level <= Level::Expert => Ok(Wanted(Some(level))),
        _ => Err("the levels are easy, medium, hard, expert and any"),
    }
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    puzzle: PuzzleObject<'a>,
    solution: &'a kakuro::Filling,
    #[serde(flatten)]
    grade: Option<Grade>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let format = match (self.to, shared.json) {
            (None | Some(Format::Json), true) => Format::Json,
            (Some(other), true) => bail!("--json and --to {other} disagree; give one of them"),
            (to, false) => to.unwrap_or(Format::Text),
        };
        let (layouts, reading) = self.layouts()?;
        if layouts.is_empty() {
            return Ok(reading);
        }
        let usual_count = if self.complete { layouts.len() } else { 1 };
        let count = self.count.map_or(usual_count, NonZeroUsize::get);
        let inputs: Vec<_> = self.layout.iter().chain(&self.drafts.inputs).collect();
        let mut output = Output::create(self.output.as_deref(), &inputs, Unfinished::Keep)?;
        let seed = self.seed.map_or_else(announced_seed, Ok)?;
        let batch = Batch { layouts: &layouts, level: self.level.0, count, seed };
        let budget =
            progress::bar("generating").with_timeout(self.timeout.unwrap_or(Duration::MAX));

        let (mut written, mut outcome) = (0, Outcome::Done);
        let prepare = |made| write(format, made);
        let ending = batch.run(&budget, prepare, |number, result| match result {
            Ok(text) => {
                written += 1;
                let wrote = text.and_then(|text| output.write(text));
                wrote.map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)
            }
            Err(failure @ (GenerateError::SizeOutOfRange(_) | GenerateError::NoDiagram(_))) => {
                ControlFlow::Break(Err(failure.into()))
            }
            Err(GenerateError::Stopped(why)) => ControlFlow::Break(Ok(why)),
            Err(failure) => {
                let turn = number % layouts.len();
                let place = (layouts.len() > 1).then(|| format!("diagram {}: ", turn + 1));
                report::error(place.unwrap_or_default() + &self.word(&failure, &layouts[turn]));
                outcome = Outcome::No;
                ControlFlow::Continue(())
            }
        });
        if let Some(why) = ending.break_value().transpose()? {
            report::error(why);
            outcome = Outcome::No;
        }
        if outcome == Outcome::Done {
            output.finish()?;
        } else if batch.count > 1 {
            report::note(format_args!("made {written} of {} puzzles", batch.count));
        }
        Ok(outcome.max(reading))
    }

    /// The outcome is bad input if some drafts could not be read. Those have been reported.
    fn layouts(&self) -> Result<(Vec<Layout>, Outcome)> {
        if let Some(layout) = &self.layout {
            return Ok((
                input::diagrams(layout)?.into_iter().map(Layout::from).collect(),
                Outcome::Done,
            ));
        }
        if !self.complete {
            return Ok((vec![Layout::Drawn(self.size, self.symmetry)], Outcome::Done));
        }
        let (mut layouts, mut outcome) = (Vec::new(), Outcome::Done);
        for pending in self.drafts.stream() {
            match pending.read().and_then(|item| item.puzzle().and(Ok(item))) {
                Ok(item) => layouts.push(Layout::Given((&item.record.draft).try_into()?)),
                Err(error) => {
                    report::error(format_args!("{error:#}"));
                    outcome = Outcome::BadInput;
                }
            }
        }
        Ok((layouts, outcome))
    }

    /// A failure with its way out.
    fn word(&self, failure: &GenerateError, layout: &Layout) -> String {
        match (failure, layout) {
            (GenerateError::Resists(cells), Layout::Given(start)) => {
                let freeing = if self.complete { ", or free a clue or a digit" } else { "" };
                let picture = picture(&Draft::from(start.puzzle()), cells);
                format!(
                    "{failure}, marked ? below; add a black square among them{freeing}\n{picture}"
                )
            }
            (GenerateError::Contradictory, _) => {
                format!("{failure}; `kakuro check` shows where they clash")
            }
            (GenerateError::LevelMissed { .. }, _) => {
                format!("{failure}; try another diagram or size, or --level any")
            }
            (GenerateError::OnlyRepeats, _) => format!("{failure}; a larger diagram has more"),
            _ => failure.to_string(),
        }
    }
}

fn announced_seed() -> Result<u64> {
    let seed = cli::random_seed()?;
    report::note(format_args!("--seed {seed} repeats this run"));
    Ok(seed)
}

fn write(format: Format, made: Generated) -> Result<String> {
    let draft = Draft::from(&made.puzzle);
    Ok(match format {
        Format::Json => output::json_line(&Object {
            puzzle: PuzzleObject { id: Some(&made.id), draft: &draft },
            solution: &made.solution,
            grade: made.grade,
        }),
        _ => format.write(Some(&made.id), &draft)?,
    })
}

/// The play area, a character to a square, with its rows numbered.
fn picture(draft: &Draft, marked: &[Position]) -> String {
    let marked: HashSet<_> = marked.iter().collect();
    let size = draft.size();
    let square = |at: Position| match draft.is_white(at) {
        true if marked.contains(&at) => " ?",
        true => " .",
        false => " #",
    };
    let row = |row| {
        let squares: String = size.row(row).skip(1).map(square).collect();
        format!("{:>6}{squares}", format!("r{row}"))
    };
    (1..=size.rows()).map(row).collect::<Vec<_>>().join("\n")
}
