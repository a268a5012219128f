//! `kakuro census`

mod estimate;
pub mod exact;
mod fillings;
mod plot;
pub mod show;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kakuro::census::{
    Census, CensusMethod, ListedSolutions, Plan, Shard, ShardResult, ShardResultError,
};
use kakuro::fillings::DEFAULT_MEMORY;
use kakuro::{Diagram, Digit};
use kakuro_api::census::TakeCensus;

use self::show::Destination;
use crate::cli::Shared;
use crate::output::{Output, Unfinished};
use crate::report::{self, Outcome};
use crate::{input, progress};

/// A shard looks at this many files beside its own, of up to this size, for others of its census.
const NEIGHBOURS: usize = 256;
const NEIGHBOUR_BYTES: u64 = 1 << 20;

const EXAMPLES: &str = "Examples:
  kakuro census knuth-a
  kakuro census '...#../...#../##...#/#...##/..#.../..#...' --unique-only
  kakuro census 4x3 --histogram
  kakuro census 3x3 --list --solutions most
  kakuro census '..#/.../...' --digits 6 --list
  kakuro census 5x5 --fillings-only
  kakuro census 4x4 --estimate --seconds 10
  kakuro census 5x4 --shard 3/8 -o part3.json";

/// Count the fillings of a diagram, and those that their sums determine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// knuth-a, knuth-b, a rectangle such as 4x3, rows such as ..#/.../#.., or a file of diagrams
    /// or puzzles
    diagram: PathBuf,
    /// Fill with the digits from 1 to D
    #[arg(long, value_name = "D", default_value = "9", value_parser = digit)]
    digits: Digit,
    /// Count only the fillings and the unique ones, which takes half the time or less
    #[arg(long, conflicts_with_all = ["histogram", "list", "solutions"])]
    unique_only: bool,
    /// Also count the clue sets that have each number of solutions
    #[arg(long)]
    histogram: bool,
    /// Draw the histogram in this .svg, .png or .pdf file
    #[arg(long, value_name = "FILE", requires = "histogram", conflicts_with = "shard")]
    plot: Option<PathBuf>,
    /// Print one puzzle of each class of unique ones, in place of the counts
    #[arg(long)]
    list: bool,
    /// List the clue sets with this many solutions, or with the most, in place of the unique ones
    #[arg(long, value_name = "N|most")]
    solutions: Option<ListedSolutions>,
    /// walk or tables; never changes a count [default: whichever should be quicker]
    #[arg(long)]
    method: Option<CensusMethod>,
    /// Stop at this many gigabytes of memory [default: 4]
    #[arg(long, value_name = "GB", value_parser = gigabytes)]
    memory: Option<u64>,
    #[command(flatten)]
    fillings: fillings::Options,
    #[command(flatten)]
    estimate: estimate::Options,
    /// Do only part I of N, for `kakuro merge`; nothing is done if the file of -o has it already
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Go ahead even if it would take over ten minutes
    #[arg(long)]
    force: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

enum Answer {
    Census(Box<Census>),
    Text(String),
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    text.parse().ok().and_then(Digit::new).ok_or("give the highest digit, from 1 to 9")
}

fn gigabytes(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse().ok().map(|gigabytes: f64| (gigabytes * 1e9) as u64);
    bytes.filter(|&bytes| bytes > 0).ok_or("give a number of gigabytes, such as 16 or 0.5")
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        if let Some(shard) = self.shard {
            return self.run_shard(shard, shared);
        }
        let (diagrams, mut outcome) = input::diagrams(&self.diagram)?;
        if self.plot.is_some() && diagrams.len() > 1 {
            bail!(
                "--plot takes one diagram, and {} has {}",
                self.diagram.display(),
                diagrams.len()
            );
        }
        let inputs = std::slice::from_ref(&self.diagram);
        let mut destination =
            Destination::open(self.output.as_deref(), self.plot.as_deref(), inputs, shared)?;
        let is_alone = diagrams.len() == 1;
        for diagram in diagrams {
            let name = exact::name(&diagram);
            match self.answer(diagram, shared) {
                Ok(Answer::Census(census)) => destination.write(&census)?,
                Ok(Answer::Text(text)) => destination.write_text(&text)?,
                Err(error) if is_alone => return Err(error),
                Err(error) => {
                    report::error(format_args!("{name}: {error:#}"));
                    outcome = Outcome::BadInput;
                }
            }
        }
        if outcome == Outcome::Done {
            destination.finish()?;
        }
        Ok(outcome)
    }

    fn job(&self, diagram: Diagram, shared: &Shared) -> TakeCensus {
        let Args { unique_only, histogram, list, solutions, method, memory, .. } = *self;
        let (digits, patience) =
            (Some(self.digits), (!self.force).then(|| exact::patience(shared)));
        TakeCensus {
            diagram,
            digits,
            unique_only,
            histogram,
            list,
            solutions,
            method,
            memory,
            patience,
        }
    }

    fn answer(&self, diagram: Diagram, shared: &Shared) -> Result<Answer> {
        if self.fillings.fillings_only {
            let memory = self.memory.unwrap_or(DEFAULT_MEMORY);
            return fillings::run(diagram, self.digits, memory, shared).map(Answer::Text);
        }
        if self.estimate.estimate {
            return estimate::run(diagram, self.digits, &self.estimate, shared).map(Answer::Text);
        }
        let job = self.job(diagram, shared);
        let plan = job.plan().map_err(|error| exact::word(error, &job, None, shared))?;
        let census = plan.run(&progress::bar("counting"));
        Ok(Answer::Census(Box::new(
            census.map_err(|it| exact::word(it.into(), &job, None, shared))?,
        )))
    }

    fn run_shard(&self, shard: Shard, shared: &Shared) -> Result<Outcome> {
        let job = self.job(input::diagram(&self.diagram)?, shared);
        let word = |error| exact::word(error, &job, Some(shard), shared);
        let plan_of = |job: &TakeCensus| {
            job.plan_shard(shard, self.output.iter().flat_map(|it| shards_beside(it))).map_err(word)
        };
        if let Some(path) = self.output.as_deref().filter(|path| path.is_file()) {
            let plan = plan_of(&TakeCensus { patience: None, ..job.clone() })?;
            let cannot_write = || format!("cannot write {}", path.display());
            if is_complete(path, &plan, shard).with_context(cannot_write)? {
                report::note(format_args!("{} has shard {shard} already", path.display()));
                return Ok(Outcome::Done);
            }
        }
        let plan = plan_of(&job)?;
        let mut output =
            Output::create(self.output.as_deref(), &[&self.diagram], Unfinished::Discard)?;
        let part =
            plan.run_shard(shard, &progress::bar("counting")).map_err(|it| word(it.into()))?;
        output.write(part.to_string())?;
        output.finish()?;
        Ok(Outcome::Done)
    }
}

/// The shard in `path` and those in files like it, so that a census goes on as it was begun.
fn shards_beside(path: &Path) -> impl Iterator<Item = ShardResult> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let alike = files.filter(move |file| file.extension() == path.extension()).take(NEIGHBOURS);
    let is_small = |file: &PathBuf| {
        file.metadata().is_ok_and(|it| it.is_file() && it.len() <= NEIGHBOUR_BYTES)
    };
    let files = std::iter::once(path.to_owned()).chain(alike).filter(is_small);
    files.filter_map(|file| input::shard_text(&file).ok()?.parse().ok())
}

/// Whether the file has this shard. Another shard is an error, since it may have taken hours.
fn is_complete(path: &Path, plan: &Plan, shard: Shard) -> Result<bool> {
    match input::shard_text(path)?.parse::<ShardResult>() {
        Ok(part) if plan.gives(shard, &part) => Ok(true),
        Ok(part) => {
            bail!("it holds other work, {}; remove it or choose another name", part.describe())
        }
        Err(error @ ShardResultError::Version(_)) => Err(error.into()),
        Err(_) => Ok(false),
    }
}
