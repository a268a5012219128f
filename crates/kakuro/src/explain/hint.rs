//! The three stages of a hint.

use serde::{Deserialize, Serialize};

use super::english::list;
use super::ladder::Technique;
use super::step::{RunName, Step};
use super::wording;
use crate::{Position, Puzzle};

/// Help towards the next digit, to be given out a stage at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The first stage: where to look.
    pub look: String,
    /// The second stage: the technique.
    pub method: String,
    /// The third stage: the digit, for which `steps` give the reasons.
    pub answer: String,
    /// The cells to light up at the first stage.
    pub cells: Vec<Position>,
    /// The clues to light up at the first stage.
    pub clues: Vec<RunName>,
    /// The steps that the digit needs, or else the player's mistakes.
    pub steps: Vec<Step>,
}

impl Hint {
    /// The hint that leads to these steps, if there are any.
    pub(super) fn new(puzzle: &Puzzle, steps: Vec<Step>) -> Option<Hint> {
        let diagram = puzzle.diagram();
        // The first of the hardest steps is the one that the player has not seen.
        let key = steps.iter().rev().max_by_key(|step| step.technique)?;
        let runs = key.clues.iter().filter_map(|it| diagram.run_after(it.cell, it.direction));
        let named = |run| wording::located(puzzle, run);
        let mut cells: Vec<Position> = runs
            .clone()
            .flat_map(|run| diagram.run(run).cells())
            .map(|&cell| diagram.position(cell))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        let mut clues = key.clues.clone();
        let look = match key.technique {
            Technique::Mistake => {
                cells = steps.iter().map(|step| step.cells[0]).collect();
                clues.clear();
                format!("First look again at {}.", list(&cells, "and"))
            }
            Technique::AreaSum => format!("Look at the area {}.", extent(&cells)),
            technique if technique >= Technique::Chain || clues.is_empty() => {
                (cells, clues) = (vec![key.cells[0]], Vec::new());
                format!("Look at {}.", cells[0])
            }
            _ => format!("Look at {}.", list(runs.map(named), "and")),
        };
        let mut method = format!("{}. {}", key.name, key.technique.advice());
        let answer = match steps.last()?.placed.first() {
            Some(placed) => {
                if steps.len() > 1 {
                    method += &format!(" It is one of {} steps to the next digit.", steps.len());
                }
                format!("{} is {}.", placed.cell, placed.digit)
            }
            None => format!("Rub out what you wrote in {}.", list(&cells, "and")),
        };
        Some(Hint { look, method, answer, cells, clues, steps })
    }
}

/// `from r1c1 to r3c4`: the corners of the box around some cells.
fn extent(cells: &[Position]) -> String {
    let corner = |pick: fn(u16, u16) -> u16| {
        let corner = cells
            .iter()
            .copied()
            .reduce(|a, b| Position::new(pick(a.row, b.row), pick(a.column, b.column)));
        corner.expect("an area has cells")
    };
    format!("from {} to {}", corner(u16::min), corner(u16::max))
}
