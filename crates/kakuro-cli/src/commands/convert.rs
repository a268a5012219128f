//! `kakuro convert`

use std::path::PathBuf;

use anyhow::Result;
use kakuro::format::Format;

use crate::batch;
use crate::cli::Shared;
use crate::input::Inputs;
use crate::output::{Output, Unfinished};
use crate::report::Outcome;

/// Write puzzles in another format
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The format to write: text, json, url or pzprv3
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let output = Output::create(self.output.as_deref(), &self.inputs.inputs, Unfinished::Keep)?;
        batch::puzzles(
            &self.inputs,
            shared,
            output,
            || (),
            |(), item, _, reply| {
                reply.text(self.to.write(item.record.id.as_deref(), &item.record.draft)?);
                Ok(Outcome::Done)
            },
        )
    }
}
