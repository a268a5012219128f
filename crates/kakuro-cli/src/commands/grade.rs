//! `kakuro grade`

use anyhow::Result;
use kakuro_api::explaining::Grade;

use super::reasoning::Puzzles;
use crate::cli::Shared;
use crate::draw;
use crate::report::Outcome;

/// Say how hard puzzles are for a person
///
/// The level is easy, medium, hard, expert or extreme. The score rises with it, from 1 to under 6.
/// Both count the puzzle's givens, and not a player's digits.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kakuro grade 'https://puzz.link/p?kakuro/2/2/n4637'")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        self.puzzles.answer(
            shared,
            |puzzle| Grade { puzzle },
            |graded| {
                let (grade, id) = (graded.result.grade, graded.id.as_deref().unwrap_or_default());
                format!("{:7} {}  {}\n", grade.level, grade.score, draw::one_line(id))
            },
        )
    }
}
