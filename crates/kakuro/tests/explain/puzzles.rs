//! Random puzzles with one solution, of every level.

use std::sync::LazyLock;

use kakuro::explain::{self, Explanation, Technique};
use kakuro::play::{Game, Note};
use kakuro::solve::{Verdict, solve};
use kakuro::{Budget, CellId, Diagram, Digit, Filling, Puzzle, format};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use crate::manual;
use crate::support::{self, Rng};

pub struct Sample {
    pub puzzle: Puzzle,
    pub solution: Filling,
    pub explanation: Explanation,
}

/// A puzzle whose walk-through uses one area sum several times.
const REUSED_SUM: &str = "kakuro/9/8/ma-.-bqJ--Drdhm.dSp.8RpE-j-m-Lr.-hq..-Dmg9XYFCCbf7da";

/// A third are as they come, with runs of one cell. The others are made harder, and half of those
/// then lose the clues that they can spare. The examples of the manual add the rare techniques.
pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let sample = |seed| {
        let rng = &mut support::rng(seed);
        let (columns, rows) = (rng.random_range(3..=7), rng.random_range(3..=5));
        let diagrams = std::iter::repeat_with(|| support::random_diagram(rng, columns, rows, 0.8));
        let is_usual = |diagram: &Diagram| diagram.runs().iter().all(|run| run.len() > 1);
        let diagram = diagrams.into_iter().find(|it| seed % 3 == 0 || is_usual(it))?;
        let mut solution = unique(rng, &diagram)?;
        if seed % 3 > 0 {
            solution = harder(rng, &diagram, solution, 150);
        }
        let mut puzzle = Puzzle::from_filling(&solution);
        for run in diagram.run_ids().filter(|_| seed % 3 == 2) {
            let mut fewer = puzzle.clone();
            fewer.set_clue(run, None).unwrap();
            if matches!(solve(&fewer, &Budget::unlimited()), Verdict::Unique(_)) {
                puzzle = fewer;
            }
        }
        Some(puzzle)
    };
    let examples = Technique::ALL.par_iter().map(|&it| manual::example(it).0.puzzle().clone());
    (0..150)
        .into_par_iter()
        .filter_map(sample)
        .chain(examples)
        .chain([parse(REUSED_SUM)])
        .map(Sample::new)
        .collect()
});

impl Sample {
    fn new(puzzle: Puzzle) -> Sample {
        let Verdict::Unique(solution) = solve(&puzzle, &Budget::unlimited()) else { panic!() };
        let explanation = explain::explain(&puzzle, &Budget::unlimited()).unwrap();
        Sample { puzzle, solution, explanation }
    }
}

fn changed(rng: &mut Rng, diagram: &Diagram, filling: &Filling, cell: CellId) -> Filling {
    let runs = diagram.runs_through(cell).map(|run| diagram.run(run).cells()).concat();
    // Extreme digits make tight clues, and so one solution more often.
    let digits = [1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9].into_iter().filter_map(Digit::new);
    let free = digits.filter(|&digit| runs.iter().all(|&other| filling[other] != digit));
    let digit = free.choose(rng).unwrap_or(filling[cell]);
    let digits = diagram.cells().map(|it| if it == cell { digit } else { filling[it] });
    Filling::new(filling.diagram().clone(), digits).unwrap()
}

/// Changes digits where two solutions differ, until there is one or patience runs out.
fn unique(rng: &mut Rng, diagram: &Diagram) -> Option<Filling> {
    let mut filling = support::random_filling(rng, diagram);
    for _ in 0..1000 {
        let verdict = solve(&Puzzle::from_filling(&filling), &Budget::unlimited());
        let Verdict::Multiple(first, second) = verdict else { return Some(filling) };
        let cell = diagram.cells().filter(|&cell| first[cell] != second[cell]).choose(rng)?;
        filling = changed(rng, diagram, &filling, cell);
    }
    None
}

/// Keeps each change that leaves one solution and no lower a grade.
fn harder(rng: &mut Rng, diagram: &Diagram, mut filling: Filling, tries: usize) -> Filling {
    let mut best = None;
    for _ in 0..tries {
        let cell = diagram.cells().choose(rng).unwrap();
        let next = changed(rng, diagram, &filling, cell);
        let grade = explain::grade(&Puzzle::from_filling(&next), &Budget::unlimited()).ok();
        if grade.is_some() && grade >= best {
            (filling, best) = (next, grade);
        }
    }
    filling
}

pub fn parse(text: &str) -> Puzzle {
    format::read_one(text).unwrap().puzzle().unwrap()
}

pub fn parse_game(text: &str) -> Game {
    Game::from_draft(&format::read_one(text).unwrap().draft, &Budget::unlimited()).unwrap()
}

pub fn mark(game: &mut Game, cell: CellId, marks: kakuro::Digits) {
    game.set_note(cell, Note { marks, ..Note::default() });
}
