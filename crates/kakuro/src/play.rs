//! Help for someone filling in a grid: what the digits written so far leave open.
//!
//! This looks no further than a cell's two runs and those that cross them, as a player would at a
//! glance. [`explain`](crate::explain) does the reasoning.

use crate::helper::Question;
use crate::{CellId, Digits, Direction, Puzzle, RunId, combos, filter};
use serde::Serialize;

/// What is open for one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CellHelp {
    /// Its across run and its down run.
    pub runs: [RunHelp; 2],
    /// The digits that both runs allow there, whatever the cell itself holds now.
    pub possible: Digits,
}

/// What is open for one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RunHelp {
    /// The way that it goes.
    pub direction: Direction,
    /// Its clue.
    pub clue: Option<u8>,
    /// How many cells it has.
    pub cells: usize,
    /// All the combinations of its clue.
    pub combinations: Vec<Combination>,
    /// The digits that all those that fit have, and that the run does not hold yet.
    pub required: Digits,
}

/// A combination, and whether it is still in the running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Combination {
    /// Its digits.
    pub digits: Digits,
    /// Whether it has not been ruled out.
    pub fits: bool,
}

impl Combination {
    /// Every combination of a clue, of which those in `fitting` fit.
    pub fn all(sum: u8, cells: usize, fitting: &[Digits]) -> Vec<Combination> {
        let all = combos::combinations(sum, cells).iter();
        all.map(|&digits| Combination { digits, fits: fitting.contains(&digits) }).collect()
    }
}

/// The combinations of a cell's runs, given the digits and pencil marks around it.
///
/// The cell's own marks are left out, since the player may be halfway through making them.
pub fn cell_help(puzzle: &Puzzle, cell: CellId) -> CellHelp {
    let mut known: Vec<Digits> = puzzle.diagram().cells().map(|it| noted(puzzle, it)).collect();
    let runs = puzzle.diagram().runs_through(cell);
    known[cell] = written(puzzle, cell);
    let help = runs.map(|run| run_help(puzzle, run, &supported(puzzle, run, &known)));
    known[cell] = Digits::ALL;
    let [across, down] = runs.map(|run| {
        let mut cells = supported(puzzle, run, &known);
        let fits = filter::narrow_run(puzzle.clues()[run], &mut cells);
        if fits { cells[place(puzzle, run, cell)] } else { Digits::NONE }
    });
    CellHelp { runs: help, possible: across & down }
}

fn run_help(puzzle: &Puzzle, id: RunId, marks: &[Digits]) -> RunHelp {
    let (run, clue) = (puzzle.diagram().run(id), puzzle.clues()[id]);
    let sum = clue.unwrap_or(0);
    let answer = Question { marks: marks.to_vec(), ..Question::new(sum, run.len()) }.answer();
    let held: Digits = run.cells().iter().filter_map(|&cell| puzzle.entries()[cell]).collect();
    RunHelp {
        direction: run.direction(),
        clue,
        cells: run.len(),
        combinations: Combination::all(sum, run.len(), &answer.combinations),
        required: answer.required - held,
    }
}

/// The candidates of a run's cells, each narrowed by the run that crosses it there.
fn supported(puzzle: &Puzzle, run: RunId, known: &[Digits]) -> Vec<Digits> {
    let run = puzzle.diagram().run(run);
    let narrow = |&cell: &CellId| {
        let crossing = puzzle.diagram().run_through(cell, run.direction().crossing());
        // A mistake in the crossing run says nothing about this one.
        allowed(puzzle, crossing, cell, |it| known[it]).unwrap_or(known[cell])
    };
    run.cells().iter().map(narrow).collect()
}

/// The puzzle with, in each empty cell, marks for the digits that both its runs allow.
///
/// Digits that the player has already left out of a cell's marks stay out, unless none is left.
pub fn with_marks(puzzle: &Puzzle) -> Puzzle {
    let mut marked = puzzle.clone();
    for cell in puzzle.diagram().cells().filter(|&cell| puzzle.entries()[cell].is_none()) {
        let [across, down] = puzzle.diagram().runs_through(cell).map(|run| {
            allowed(puzzle, run, cell, |it| written(puzzle, it)).unwrap_or(Digits::NONE)
        });
        let kept = across & down & puzzle.marks()[cell];
        marked.set_marks(cell, if kept.is_empty() { across & down } else { kept });
    }
    marked
}

/// The digits that a run leaves for one of its cells, or `None` if it cannot be finished.
fn allowed(
    puzzle: &Puzzle,
    run: RunId,
    cell: CellId,
    known: impl Fn(CellId) -> Digits,
) -> Option<Digits> {
    let cells = puzzle.diagram().run(run).cells().iter();
    let mut cells: Vec<Digits> = cells.map(|&it| known(it)).collect();
    filter::narrow_run(puzzle.clues()[run], &mut cells).then(|| cells[place(puzzle, run, cell)])
}

fn place(puzzle: &Puzzle, run: RunId, cell: CellId) -> usize {
    puzzle.diagram().run(run).cells().partition_point(|&it| it < cell)
}

/// The cell's digit, or any.
fn written(puzzle: &Puzzle, cell: CellId) -> Digits {
    puzzle.entries()[cell].map_or(Digits::ALL, Digits::only)
}

/// The cell's digit, or its pencil marks, or any.
fn noted(puzzle: &Puzzle, cell: CellId) -> Digits {
    match puzzle.marks()[cell] {
        marks if puzzle.entries()[cell].is_none() && !marks.is_empty() => marks,
        _ => written(puzzle, cell),
    }
}
