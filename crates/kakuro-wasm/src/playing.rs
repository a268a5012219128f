//! The calls of the page where a puzzle is played.

use kakuro::check::{Problem, check};
use kakuro::explain::{self, Hint, Level, Step, Unexplained};
use kakuro::format::Format;
use kakuro::generate::{self, Layout};
use kakuro::solve::{Verdict, solve};
use kakuro::{Budget, Digits, Filling, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::grid::Grid;
use kakuro::play::{self, CellHelp};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    puzzle: Grid,
    text: String,
    is_unique: bool,
}

impl Opening {
    fn new(puzzle: &Puzzle, is_unique: bool) -> Answer<Opening> {
        let puzzle = Grid::of(puzzle)?;
        Ok(Opening { text: Format::Text.write(None, puzzle.draft())?, puzzle, is_unique })
    }
}

#[derive(Deserialize)]
pub struct Recipe {
    size: String,
    level: String,
    seed: String,
}

pub fn generate(Recipe { size, level, seed }: Recipe) -> Answer<Opening> {
    let (layout, seed) = (Layout::of_size(size.parse()?), crate::seed(&seed)?);
    let made = generate::generate(&layout, Some(level.parse()?), seed, &Budget::unlimited())?;
    Opening::new(&made.puzzle, true)
}

/// Written digits are the player's, unless they are what makes the puzzle unique.
pub fn open(grid: Grid) -> Answer<Opening> {
    let mut written = grid.puzzle()?;
    written.diagram().cells().for_each(|cell| written.set_marks(cell, Digits::NONE));
    let (clues, budget) = (written.erased(), Budget::unlimited());
    let needs_digits = || {
        written.entries().contains(&None)
            && written != clues
            && matches!(solve(&written, &budget), Verdict::Unique(_))
    };
    match solve(&clues, &budget) {
        Verdict::Unique(_) => Opening::new(&clues, true),
        Verdict::Multiple(..) if needs_digits() => Opening::new(&written, true),
        Verdict::Multiple(..) => Opening::new(&clues, false),
        Verdict::None | Verdict::Unknown => {
            Err("the puzzle has no solution; the editor can look for the mistyped clue".into())
        }
    }
}

#[derive(Deserialize)]
pub struct InspectRequest {
    grid: Grid,
    cell: Position,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    help: Option<CellHelp>,
    is_full: bool,
    is_solved: bool,
}

pub fn inspect(InspectRequest { grid, cell }: InspectRequest) -> Answer<Inspection> {
    let puzzle = grid.puzzle()?;
    let filling: Option<Filling> = puzzle.entries().iter().copied().collect();
    Ok(Inspection {
        help: puzzle.diagram().cell_at(cell).map(|cell| play::cell_help(&puzzle, cell)),
        is_full: filling.is_some(),
        is_solved: filling.is_some_and(|filling| puzzle.is_solved_by(&filling)),
    })
}

pub fn fill_marks(grid: Grid) -> Answer<Grid> {
    Ok(Grid::of(&play::with_marks(&grid.puzzle()?))?)
}

/// The digits that no solution has, alone or together.
pub fn mistakes(grid: Grid) -> Answer<Vec<Position>> {
    let problems = check(grid.draft(), &Budget::unlimited()).problems.into_iter();
    let wrong =
        problems.filter(|it| matches!(it, Problem::WrongDigit(..) | Problem::ClashingDigits(_)));
    Ok(wrong.flat_map(|problem| problem.cells()).collect())
}

/// None if the clues do not have exactly one solution.
pub fn grade(grid: Grid) -> Answer<Option<Level>> {
    Ok(explain::grade(&grid.puzzle()?, &Budget::unlimited()).ok().map(|grade| grade.level))
}

#[derive(Deserialize)]
pub struct HintRequest {
    grid: Grid,
    near: Position,
}

pub fn hint(HintRequest { grid, near }: HintRequest) -> Answer<Option<Hint>> {
    Ok(explain::hint(&grid.puzzle()?, Some(near), &Budget::unlimited()).map_err(no_steps)?)
}

pub fn explain(grid: Grid) -> Answer<Vec<Step>> {
    Ok(explain::explain(&grid.puzzle()?, &Budget::unlimited()).map_err(no_steps)?.steps)
}

fn no_steps(cause: Unexplained) -> String {
    format!("there are no steps to show, since {cause}")
}
