//! `kakuro explain`

use std::fmt::Write;

use anyhow::Result;
use kakuro::explain::{Content, Explanation, Passage, Scene, Step};
use kakuro::play::Game;
use kakuro::{Budget, Draft};
use kakuro_api::About;
use kakuro_api::explaining::{Explain, Explained};

use super::reasoning::Puzzles;
use super::solve::filled;
use crate::cli::Shared;
use crate::draw::{self, Label};
use crate::report::Outcome;
use crate::style::{self, paint};

/// Walk through a puzzle as a person would solve it
///
/// The steps start from any digits that are written in the grid. Each is one deduction, and none
/// is given that no digit needs. Each hard step comes with the candidates around it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kakuro explain 'https://puzz.link/p?kakuro/2/2/n4637'")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Show only the steps that matter
    #[arg(long)]
    summary: bool,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        // The text of a summary also says what lies between the key steps, so it needs them all.
        let ask = |puzzle| Explain { puzzle, summary: self.summary && shared.json };
        self.puzzles.answer(shared, ask, |explained| show(explained, self.summary))
    }
}

fn show(explained: &About<Explained>, is_summary: bool) -> String {
    let (grid, explanation) = (&explained.puzzle.grid, &explained.result.explanation);
    let Explanation { grade, steps, .. } = explanation;
    let id = draw::one_line(explained.id.as_deref().unwrap_or_default());
    let title = paint(style::STRONG, format_args!("{id}: {}, score {}", grade.level, grade.score));
    let start = draw::grid(grid);
    if steps.is_empty() {
        return format!("{title}\n{start}It is solved already.\n");
    }
    let game = Game::from_draft(grid, &Budget::unlimited()).expect("it has been explained");
    let passages = if is_summary { explanation.summary(&game) } else { explanation.outline(&game) };
    format!(
        "{title}\n{start}\n{}\n{}",
        numbered(grid, &passages),
        draw::grid(&filled(grid, &explained.result.solution))
    )
}

/// Passages one under another, with each line of a what-if indented under its supposition.
pub fn numbered(grid: &Draft, passages: &[Passage]) -> String {
    let width = passages.last().map_or(0, |last| last.numbers.end().to_string().len());
    let mut text = String::new();
    for Passage { numbers, content, scene, .. } in passages {
        let (name, first, later) = match content {
            Content::Folded { name, text } => (name, text, &[][..]),
            Content::Step(step) => match step.chain.split_first() {
                Some((first, later)) => (&step.name, &first.text, later),
                None => (&step.name, &step.text, &[][..]),
            },
        };
        if let (Some(scene), Content::Step(step)) = (scene, content) {
            let _ = write!(text, "\n{}", candidates(grid, scene, step));
        }
        let (from, to) = (numbers.start(), numbers.end());
        let range = if from == to { String::new() } else { format!("–{to}") };
        let name = paint(style::STRONG, format_args!("{name}."));
        let _ = writeln!(text, "{from:width$}{range}. {name} {first}");
        for line in later {
            let _ = writeln!(text, "{:1$}{2}", "", width + 2 + 2 * line.depth, line.text);
        }
    }
    text
}

/// A part of the grid with its candidates. The cells that the step speaks of are marked.
fn candidates(grid: &Draft, scene: &Scene, step: &Step) -> String {
    draw::part(grid, scene.corners, |at, label| {
        let Ok(place) = scene.cells.binary_search_by_key(&at, |it| it.cell) else { return label };
        let digits = scene.cells[place].digits;
        let style = if digits.has_several() { style::PLAIN } else { style::STRONG };
        let label = Label { text: digits.to_string(), style };
        if step.cells.contains(&at) { label.marked(style::NOTABLE) } else { label }
    })
}
