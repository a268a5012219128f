//! `kakuro convert`

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use kakuro::format::Format;
use kakuro::{Draft, Filling, Puzzle};

use crate::batch;
use crate::cli::Shared;
use crate::input::Inputs;
use crate::output::{Output, Unfinished};
use crate::report::{self, Outcome};

/// Write puzzles as text grids, JSON, puzz.link URLs or pzprv3 files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The format to write: text, json, url or pzprv3
    #[arg(long, value_name = "FORMAT", required_unless_present = "json")]
    to: Option<Format>,
    /// Turn each filled grid into the empty puzzle that its sums make
    #[arg(long)]
    derive_clues: bool,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

const EXAMPLES: &str = "Examples:
  kakuro convert 'https://puzz.link/p?kakuro/2/2/n4637' --to text
  kakuro convert filled.txt --derive-clues --to url";

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let format = self.to.unwrap_or(Format::Json);
        if shared.json && format != Format::Json {
            bail!("--json and --to {format} ask for different formats; give one of them");
        }
        let output = Output::create(self.output.as_deref(), &self.inputs.inputs, Unfinished::Keep)?;
        // A format has one kind of loss, which is said once however long the batch.
        let loss = OnceLock::new();
        let outcome = batch::drafts(
            &self.inputs,
            shared,
            output,
            || (),
            |(), item, reply| {
                let derived;
                let draft = if self.derive_clues {
                    derived = derive_clues(&item.record.draft)?;
                    &derived
                } else if let Err(error) = item.puzzle() {
                    return Ok(reply.refuse(error));
                } else {
                    &item.record.draft
                };
                if let Some(lost) = format.loss(draft) {
                    loss.get_or_init(|| lost);
                }
                reply.text(format.write(item.record.id.as_deref(), draft)?);
                Ok(Outcome::Done)
            },
        )?;
        loss.into_inner().into_iter().for_each(report::warning);
        Ok(outcome)
    }
}

/// The empty puzzle whose clues are the sums of a filled grid. Any clues that it had are ignored.
fn derive_clues(filled: &Draft) -> Result<Draft> {
    Ok(Draft::from(&Puzzle::from_filling(&Filling::try_from(filled)?)))
}
