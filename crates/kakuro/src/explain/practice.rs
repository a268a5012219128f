//! Whether a puzzle is practice for a technique.

use super::course::Course;
use super::technique::Technique;
use super::techniques::sight;
use super::walk::Walkthrough;
use super::worksheet::Worksheet;
use crate::play::Game;
use crate::{Budget, CellId, Filling, Puzzle, Stopped};

/// Whether the puzzle cannot be finished without `technique` or a dearer one, and its walk-through
/// uses that very one. `course` is the grader's, who takes a technique only when all cheaper ones fail.
pub fn teaches(
    puzzle: &Puzzle,
    solution: &Filling,
    course: &Course,
    technique: Technique,
    budget: &Budget,
) -> Result<bool, Stopped> {
    if course.hardest() < technique
        && (technique >= Technique::Mirror || yields(puzzle, solution, technique))
    {
        return Ok(false);
    }
    // Nothing is dearer, so the walk-through cannot do without it either, and it is slow to find.
    if technique == Technique::NestedWhatIf {
        return Ok(true);
    }
    let game = Game::from(puzzle);
    let (mut walk, mut seen) = (Walkthrough::new(&game, solution, false, None), 0);
    while walk.open > 0 {
        walk.advance(budget)?;
        if walk.deductions[seen..].iter().any(|it| it.technique == technique) {
            return Ok(true);
        }
        seen = walk.deductions.len();
    }
    Ok(false)
}

/// Whether every digit can be read off the grid with techniques cheaper than `limit`.
fn yields(puzzle: &Puzzle, solution: &Filling, limit: Technique) -> bool {
    let mut sheet = Worksheet::default();
    sheet.reset(puzzle);
    loop {
        let is_ready = |&cell: &CellId| {
            puzzle.givens()[cell].is_some()
                || sight::technique(&sheet, cell).is_some_and(|it| it < limit)
        };
        let ready: Vec<CellId> = sheet.open_cells().filter(is_ready).collect();
        if ready.is_empty() {
            return sheet.open_cells().next().is_none();
        }
        ready.into_iter().for_each(|cell| sheet.write(cell, solution[cell]));
    }
}
