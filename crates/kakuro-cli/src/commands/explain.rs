//! `kakuro explain`

use std::fmt::Write;

use anyhow::Result;
use kakuro::explain::{Explanation, Step};
use kakuro_api::About;
use kakuro_api::explaining::{Explain, Explained};

use super::reasoning::Puzzles;
use super::solve::filled;
use crate::cli::Shared;
use crate::draw;
use crate::report::Outcome;
use crate::style::{self, paint};

/// Walk through a puzzle as a person would solve it
///
/// The steps start from any digits that are written in the grid. Each is one deduction, and none
/// is given that no digit needs.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kakuro explain 'https://puzz.link/p?kakuro/2/2/n4637'")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        self.puzzles.answer(shared, |puzzle| Explain { puzzle }, show)
    }
}

fn show(explained: &About<Explained>) -> String {
    let (grid, Explanation { grade, steps, .. }) =
        (&explained.puzzle.grid, &explained.result.explanation);
    let id = draw::one_line(explained.id.as_deref().unwrap_or_default());
    let title = paint(style::STRONG, format_args!("{id}: {}, score {}", grade.level, grade.score));
    let start = draw::grid(grid);
    if steps.is_empty() {
        return format!("{title}\n{start}It is solved already.\n");
    }
    format!(
        "{title}\n{start}\n{}\n{}",
        numbered(steps),
        draw::grid(&filled(grid, &explained.result.solution))
    )
}

/// Steps one under another, with each line of a what-if indented under its supposition.
pub fn numbered(steps: &[Step]) -> String {
    let (width, mut text) = (steps.len().to_string().len(), String::new());
    for (number, step) in (1..).zip(steps) {
        let name = paint(style::STRONG, format_args!("{}.", step.name));
        let first = step.chain.first().map_or(&step.text, |link| &link.text);
        let _ = writeln!(text, "{number:width$}. {name} {first}");
        for link in step.chain.iter().skip(1) {
            let _ = writeln!(text, "{:1$}{2}", "", width + 2 + 2 * link.depth, link.text);
        }
    }
    text
}
