//! `kakuro hint`

use anyhow::Result;
use kakuro::explain::{self, Hint, Technique};
use kakuro::{Draft, Position};
use kakuro_api::explaining::{self, Help};

use super::explain::numbered;
use super::reasoning::Puzzles;
use crate::cli::Shared;
use crate::report::Outcome;
use crate::{draw, style};

/// Get help with the next digit, a little at a time
///
/// A hint starts from the digits and pencil marks in the grid, and points out any mistake first.
/// It is enough to type the corner where you are stuck, with no clue on the runs that it cuts.
/// With --json it has all three stages.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro hint 'https://puzz.link/p?kakuro/2/2/n4637'
  kakuro hint --cell r2c1 --stage 3 'https://puzz.link/p?kakuro/2/2/n4637'")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// How much to give away: 1 where to look, 2 the technique too, 3 the digit and why
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    stage: u8,
    /// Help with this cell, such as r3c4, and with any others that it needs first
    #[arg(long, value_name = "CELL", value_parser = cell)]
    cell: Option<Position>,
}

fn cell(text: &str) -> Result<Position, &'static str> {
    let numbers = text.strip_prefix(['r', 'R']).and_then(|it| it.split_once(['c', 'C']));
    let position = numbers
        .and_then(|(row, column)| Some(Position::new(row.parse().ok()?, column.parse().ok()?)));
    position.ok_or("a cell is written as its row and its column, such as r3c4")
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let ask = |puzzle| explaining::Hint {
            puzzle,
            notes: None,
            near: None,
            cell: self.cell,
            grade: shared.json,
        };
        self.puzzles.answer(shared, ask, |hinted| match &hinted.result.help {
            Help::Hint(hint) => self.show(&hinted.puzzle.grid, hint),
            Help::Solved { .. } => match self.cell {
                Some(cell) => format!("{cell} is filled in, and is right.\n"),
                None => "It is solved: every digit is right.\n".to_owned(),
            },
        })
    }

    fn show(&self, grid: &Draft, hint: &Hint) -> String {
        let mut text = draw::grid_with(grid, |at, label| {
            if hint.cells.contains(&at) { label.marked(style::NOTABLE) } else { label }
        });
        let more = |text: &str| style::paint(style::FAINT, text);
        text += &format!("{}\n", hint.look);
        let is_mistake = hint.steps[0].technique == Technique::Mistake;
        text += &match self.stage {
            1 if is_mistake => more("For what is wrong add --stage 3."),
            2 if is_mistake => {
                format!("{}\n{}", hint.method, more("For what is wrong use --stage 3."))
            }
            1 => more("For the technique add --stage 2, and for the digit --stage 3."),
            2 => format!("{}\n{}", hint.method, more("For the digit use --stage 3.")),
            _ => {
                let answer = style::paint(style::GOOD, &hint.answer);
                format!(
                    "{}\n\n{}\n{answer}",
                    hint.method,
                    numbered(grid, &explain::passages(&hint.steps))
                )
            }
        };
        text + "\n"
    }
}
