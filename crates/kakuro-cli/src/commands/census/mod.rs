//! `kakuro census`

mod estimate;
pub mod exact;
mod fillings;
mod plot;
pub mod show;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kakuro::census::{Census, Plan, Shard, ShardResult, ShardResultError};
use kakuro::{Diagram, Digit};
use kakuro_api::census::TakeCensus;

use self::show::Destination;
use crate::cli::Shared;
use crate::output::{Output, Unfinished};
use crate::report::{self, Outcome};
use crate::{input, progress};

const EXAMPLES: &str = "Examples:
  kakuro census knuth-a
  kakuro census 4x3 --histogram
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
    /// Also count the clue sets that have each number of solutions
    #[arg(long)]
    histogram: bool,
    /// Draw the histogram in this .svg, .png or .pdf file
    #[arg(long, value_name = "FILE", requires = "histogram", conflicts_with = "shard")]
    plot: Option<PathBuf>,
    /// Print one puzzle of each class of unique ones, in place of the counts
    #[arg(long)]
    list: bool,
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
        let patience = (!self.force).then(|| exact::patience(self.shard, shared));
        let (digits, histogram, list) = (Some(self.digits), self.histogram, self.list);
        TakeCensus { diagram, digits, histogram, list, patience }
    }

    fn plan(&self, job: &TakeCensus, shared: &Shared) -> Result<Plan> {
        job.plan().map_err(|error| exact::word(error, self.shard, shared))
    }

    fn answer(&self, diagram: Diagram, shared: &Shared) -> Result<Answer> {
        if self.fillings.fillings_only {
            return fillings::run(diagram, self.digits, &self.fillings, shared).map(Answer::Text);
        }
        if self.estimate.estimate {
            return estimate::run(diagram, self.digits, &self.estimate, shared).map(Answer::Text);
        }
        let plan = self.plan(&self.job(diagram, shared), shared)?;
        Ok(Answer::Census(Box::new(plan.run(&progress::bar("counting"))?)))
    }

    fn run_shard(&self, shard: Shard, shared: &Shared) -> Result<Outcome> {
        let job = self.job(input::diagram(&self.diagram)?, shared);
        if let Some(path) = self.output.as_deref().filter(|path| path.is_file()) {
            let plan = self.plan(&TakeCensus { patience: None, ..job.clone() }, shared)?;
            let cannot_write = || format!("cannot write {}", path.display());
            if is_complete(path, &plan, shard).with_context(cannot_write)? {
                report::note(format_args!("{} has shard {shard} already", path.display()));
                return Ok(Outcome::Done);
            }
        }
        let plan = self.plan(&job, shared)?;
        let mut output =
            Output::create(self.output.as_deref(), &[&self.diagram], Unfinished::Discard)?;
        let part = plan.run_shard(shard, &progress::bar("counting"))?;
        output.write(part.to_string())?;
        output.finish()?;
        Ok(Outcome::Done)
    }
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
