//! `kakuro manual`

use anyhow::Result;
use clap::{Arg, Command, CommandFactory};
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
        let mut program = Cli::command().disable_help_subcommand(true);
        program.build();
        let mut page = Vec::new();
        let overview = Man::new(program.clone());
        overview.render_title(&mut page)?;
        overview.render_name_section(&mut page)?;
        overview.render_synopsis_section(&mut page)?;
        overview.render_description_section(&mut page)?;
        overview.render_options_section(&mut page)?;
        overview.render_extra_section(&mut page)?;
        for command in program.get_subcommands() {
            page.extend(section(command)?.bytes());
        }
        output::print(String::from_utf8(page)?.replace(".SH EXTRA\n", ".PP\n"))?;
        Ok(Outcome::Done)
    }
}

/// What would be a command's own page, as one section.
fn section(command: &Command) -> Result<String> {
    let name = format!("kakuro {}", command.get_name());
    let is_shared = |it: &Arg| it.is_global_set() || it.get_id() == "help";
    let manual =
        Man::new(command.clone().mut_args(|it| if is_shared(&it) { it.hide(true) } else { it }));
    let (mut parts, mut examples) = (Vec::new(), Vec::new());
    manual.render_synopsis_section(&mut parts)?;
    manual.render_description_section(&mut parts)?;
    manual.render_options_section(&mut parts)?;
    manual.render_extra_section(&mut examples)?;
    let roff = format!(
        "{}{}.fi",
        str::from_utf8(&parts)?,
        str::from_utf8(&examples)?.replace(".SH EXTRA", ".PP\n.nf")
    );
    let lines = roff.lines().map(|line| if line.starts_with(".SH ") { ".PP" } else { line });
    Ok(format!(".SH \"{}\"\n{}\n", name.to_uppercase(), lines.collect::<Vec<_>>().join("\n")))
}
