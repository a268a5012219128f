//! `kakuro completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;
use crate::output;
use crate::report::Outcome;

/// Print the script that completes this program's arguments in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:
  kakuro completions bash > kakuro.bash")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "kakuro", &mut script);
        output::print(script)?;
        Ok(Outcome::Done)
    }
}
