//! In-grid help, against the plain solver.

mod support;

use kakuro::play::{cell_help, with_marks};
use kakuro::{CellId, Digits, Filling, Puzzle, format};
use rand::RngExt;
use support::{plain_solutions, random_diagram, random_puzzle, rng};

/// Small puzzles, most with several solutions, with some digits of one solution written in.
fn games() -> impl Iterator<Item = (Puzzle, Vec<Filling>)> {
    (0..150).map(|seed| {
        let mut rng = rng(seed);
        let diagram = random_diagram(&mut rng, 3, 3, 0.8);
        let (mut puzzle, filling) = random_puzzle(&mut rng, diagram);
        for cell in puzzle.diagram().cells() {
            puzzle.set_entry(cell, rng.random_bool(0.3).then_some(filling[cell]));
        }
        let solutions = plain_solutions(&puzzle, usize::MAX);
        (puzzle, solutions)
    })
}

fn read(text: &str) -> Puzzle {
    format::read_one(text).unwrap().puzzle().unwrap()
}

#[test]
fn help_rules_out_nothing_that_a_solution_uses() {
    for (puzzle, solutions) in games() {
        let (diagram, marked) = (puzzle.diagram(), with_marks(&puzzle));
        for cell in diagram.cells() {
            let used: Digits = solutions.iter().map(|solution| solution[cell]).collect();
            assert!(puzzle.entries()[cell].is_some() || marked.marks()[cell].contains_all(used));
            let help = cell_help(&marked, cell);
            assert!(help.possible.contains_all(used));
            for (help, run) in help.runs.iter().zip(diagram.runs_through(cell)) {
                for solution in &solutions {
                    let set: Digits =
                        diagram.run(run).cells().iter().map(|&it| solution[it]).collect();
                    assert!(help.combinations.iter().any(|it| it.fits && it.digits == set));
                    assert!(set.contains_all(help.required));
                }
            }
        }
    }
}

#[test]
fn crossing_runs_and_marks_rule_combinations_out() {
    let mut puzzle = read("# 4\\ 11\\\n\\8 . .\n\\7 . .");
    let [first, second] = [0, 1].map(CellId::new);
    let fitting = |puzzle: &Puzzle| {
        let [across, _] = cell_help(puzzle, first).runs;
        let fitting = across.combinations.iter().filter(|it| it.fits);
        fitting.map(|it| it.digits.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(fitting(&puzzle), ["17", "35"]);
    puzzle.set_marks(first, "9".parse().unwrap());
    assert_eq!(fitting(&puzzle), ["17", "35"], "the cell's own marks do not count");
    puzzle.set_marks(second, "56".parse().unwrap());
    assert_eq!(fitting(&puzzle), ["35"]);
    assert_eq!(cell_help(&puzzle, first).possible.to_string(), "3");
}
