//! `kakuro census --fillings-only`

use anyhow::{Result, bail};
use kakuro::fillings::{self, FillingsError};
use kakuro::{Diagram, Digit};
use serde::Serialize;

use super::show;
use crate::cli::Shared;
use crate::{output, progress};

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

#[derive(Serialize)]
struct Line {
    diagram: String,
    digits: Digit,
    fillings: String,
}

/// The result for one diagram, as it is to be written.
pub fn run(diagram: &Diagram, digits: Digit, options: &Options, shared: &Shared) -> Result<String> {
    let memory = options.memory.unwrap_or(fillings::DEFAULT_MEMORY);
    let fillings = match fillings::count(diagram, digits, memory, &progress::bar("counting")) {
        Err(FillingsError::TooWide) => bail!(
            "counting the fillings would take more than {} GB of memory; raise --memory, or use \
             --estimate for the share that is unique",
            memory as f64 / GIGABYTE
        ),
        counted => counted?.to_string(),
    };
    Ok(if shared.json {
        output::json_line(&Line { diagram: diagram.to_string(), digits, fillings })
    } else {
        format!("{}fillings  {}\n", show::heading(diagram, digits), show::grouped(fillings))
    })
}
