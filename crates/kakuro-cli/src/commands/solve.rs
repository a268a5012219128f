//! `kakuro solve`

use anyhow::{Result, bail};

use crate::cli::Shared;
use crate::report::Outcome;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _shared: &Shared) -> Result<Outcome> {
        bail!("solve is not built yet")
    }
}
