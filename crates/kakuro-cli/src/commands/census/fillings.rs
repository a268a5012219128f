//! `kakuro census --fillings-only`

use anyhow::{Result, anyhow};
use kakuro::format::json_line;
use kakuro::{Diagram, Digit};
use kakuro_api::census::CountFillings;
use kakuro_api::{Code, Job};

use super::show;
use crate::cli::Shared;
use crate::progress;

#[derive(clap::Args)]
#[group(id = "fillings")]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Count only the fillings, which is quick at the size of real puzzles
    #[arg(long, conflicts_with_all = ["histogram", "list", "solutions", "unique_only", "method", "shard", "estimate"])]
    pub fillings_only: bool,
}

/// The result for one diagram, as it is to be written.
pub fn run(diagram: Diagram, digits: Digit, memory: u64, shared: &Shared) -> Result<String> {
    let job = CountFillings { diagram, digits, memory };
    let counted = job.run(&progress::bar("counting")).map_err(|error| match error.code {
        Code::OutOfMemory => {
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
