//! `kakuro manual`

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::output;
use crate::report::Outcome;

/// Print the manual page, in roff
#[derive(clap::Args)]
#[command(after_help = "Example:
  kakuro manual > kakuro.1")]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut page = Vec::new();
        Man::new(Cli::command()).render(&mut page)?;
        output::print(page)?;
        Ok(Outcome::Done)
    }
}
