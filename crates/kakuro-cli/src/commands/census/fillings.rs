//! `kakuro census --fillings-only`

use anyhow::{Result, anyhow};
use kakuro::fillings::DEFAULT_MEMORY;
use kakuro::format::json_line;
use kakuro::{Diagram, Digit};
use kakuro_api::census::CountFillings;
use kakuro_api::{Code, Job};

use super::show;
use crate::cli::Shared;
use crate::progress;

const GIGABYTE: f64 = 1e9;

#[derive(clap::Args)]
#[group(id = "fillings")]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Count only the fillings, which is quick at the size of real puzzles
    #[arg(long, conflicts_with_all = ["histogram", "list", "shard", "estimate"])]
    pub fillings_only: bool,
    /// With --fillings-only, stop at this many gigabytes of memory [default: 4]
    #[arg(long, value_name = "GB", requires = "fillings_only", value_parser = gigabytes)]
    memory: Option<u64>,
}

fn gigabytes(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse().ok().map(|gigabytes: f64| (gigabytes * GIGABYTE) as u64);
    bytes.filter(|&bytes| bytes > 0).ok_or("give a number of gigabytes, such as 16 or 0.5")
}

/// The result for one diagram, as it is to be written.
pub fn run(diagram: Diagram, digits: Digit, options: &Options, shared: &Shared) -> Result<String> {
    let job = CountFillings { diagram, digits, memory: options.memory.unwrap_or(DEFAULT_MEMORY) };
    let counted = job.run(&progress::bar("counting")).map_err(|error| match error.code {
        Code::TooLarge => {
            anyhow!("{error}; raise --memory, or use --estimate for the share that is unique")
        }
        _ => error.into(),
    })?;
    Ok(if shared.json {
        json_line(&counted)
    } else {
        format!(
            "{}fillings  {}\n",
            show::heading(counted.diagram, digits),
            show::grouped(counted.fillings)
        )
    })
}
