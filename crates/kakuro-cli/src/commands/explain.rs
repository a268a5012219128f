//! `kakuro explain`

use std::fmt::Write;

use anyhow::Result;
use kakuro::Draft;
use kakuro::explain::{self, Explanation, Step};

use super::grade::Puzzles;
use crate::cli::Shared;
use crate::draw;
use crate::input::Item;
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
        self.puzzles.answer(shared, |game, budget| explain::explain(game, budget), show)
    }
}

fn show(
    item: &Item,
    puzzle: &kakuro::play::Game,
    Explanation { grade, steps, .. }: Explanation,
) -> String {
    let title = format!("{}: {}, score {}", style::printable(&item.id()), grade.level, grade.score);
    let (start, mut solved) = (draw::grid(&item.record.draft), puzzle.clone());
    for placed in steps.iter().flat_map(|step| &step.placed) {
        let cell =
            puzzle.puzzle().diagram().cell_at(placed.cell).expect("digits go in white cells");
        solved.write(cell, Some(placed.digit));
    }
    let title = paint(style::STRONG, title);
    if steps.is_empty() {
        return format!("{title}\n{start}It is solved already.\n");
    }
    format!("{title}\n{start}\n{}\n{}", numbered(&steps), draw::grid(&Draft::from(&solved)))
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
