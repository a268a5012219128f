//! The three stages of a hint.

use super::phrases::list;
use super::writer::located;
use crate::explain::hint::Hint;
use crate::explain::step::Step;
use crate::explain::technique::Technique;
use crate::{Position, Puzzle};

/// The hint that leads to these steps, if there are any.
pub fn hint(puzzle: &Puzzle, steps: Vec<Step>) -> Option<Hint> {
    let diagram = puzzle.diagram();
    // The first of the hardest steps is the one that the player has not seen.
    let key = steps.iter().rev().max_by_key(|step| step.technique)?;
    let runs = key.clues.iter().filter_map(|it| diagram.run_after(it.cell, it.direction));
    let named = |run| located(puzzle, run);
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
