//! The calls of the page where a puzzle is played.

use kakuro::check::{Problem, check};
use kakuro::explain::{self, ExplainError, Hint, Level, Step};
use kakuro::format::Format;
use kakuro::generate::{self, Layout};
use kakuro::solve::{Verdict, solve};
use kakuro::{Budget, Digits, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::grid::Grid;
use kakuro::play::{CellHelp, Game};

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
    let budget = Budget::unlimited();
    let game = game(&grid)?;
    match solve(game.puzzle(), &budget) {
        Verdict::Unique(_) => Opening::new(game.puzzle(), true),
        Verdict::Multiple(..) => Opening::new(game.puzzle(), false),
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
    help: Option<Help>,
    is_full: bool,
    is_solved: bool,
}

pub fn inspect(InspectRequest { grid, cell }: InspectRequest) -> Answer<Inspection> {
    let game = game(&grid)?;
    Ok(Inspection {
        help: game.puzzle().diagram().cell_at(cell).map(|cell| Help::of(game.cell_help(cell))),
        is_full: game.is_full(),
        is_solved: game.is_solved(),
    })
}

#[derive(Serialize)]
struct Help {
    runs: [serde_json::Value; 2],
    possible: Digits,
}

impl Help {
    fn of(CellHelp { runs, possible, .. }: CellHelp) -> Help {
        let runs = runs.map(|run| {
            serde_json::json!({
                "direction": run.direction,
                "clue": run.clue.as_ref().map(|clue| clue.sum),
                "cells": run.cells,
                "combinations": run.clue.as_ref().map(crate::sums::all).unwrap_or_default(),
                "required": run.needs,
            })
        });
        Help { runs, possible }
    }
}

fn game(grid: &Grid) -> Answer<Game> {
    Ok(Game::from_draft(grid.draft(), &Budget::unlimited())?)
}

pub fn fill_marks(grid: Grid) -> Answer<Grid> {
    let mut game = game(&grid)?;
    game.fill_marks();
    Ok(Grid::new((&game).into())?)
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
    Ok(explain::grade(game(&grid)?.puzzle(), &Budget::unlimited()).ok().map(|grade| grade.level))
}

#[derive(Deserialize)]
pub struct HintRequest {
    grid: Grid,
    near: Position,
}

pub fn hint(HintRequest { grid, near }: HintRequest) -> Answer<Option<Hint>> {
    Ok(explain::hint(game(&grid)?, Some(near), &Budget::unlimited()).map_err(no_steps)?)
}

pub fn explain(grid: Grid) -> Answer<Vec<Step>> {
    Ok(explain::explain(game(&grid)?, &Budget::unlimited()).map_err(no_steps)?.steps)
}

fn no_steps(cause: ExplainError) -> String {
    format!("there are no steps to show, since {cause}")
}
