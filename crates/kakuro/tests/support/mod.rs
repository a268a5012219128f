//! Seeded random puzzles, a plain solver that shares no logic with the library's, and the corpus.
#![allow(dead_code, reason = "each test file uses some of these")]

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kakuro::{CellId, Diagram, Digit, Digits, Filling, Puzzle, Size, Vectors, format};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Holds the process to some vector instructions until it is dropped. Tests that do so take turns.
pub struct VectorLimit {
    _turn: MutexGuard<'static, ()>,
}

pub fn limit_vectors(vectors: Vectors) -> VectorLimit {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    vectors.select();
    VectorLimit { _turn: turn }
}

impl Drop for VectorLimit {
    fn drop(&mut self) {
        Vectors::Best.select();
    }
}

/// A diagram in which about this share of the cells is white. It may be disconnected, and may
/// have one-cell runs.
pub fn random_diagram(rng: &mut Rng, columns: usize, rows: usize, white: f64) -> Diagram {
    loop {
        let (mut across, mut down) = (0, vec![0; columns + 1]);
        let diagram = Diagram::from_fn(Size::new(columns, rows).unwrap(), |at| {
            let down = &mut down[usize::from(at.column)];
            across *= u8::from(at.column > 1);
            let is_white = across < 9 && *down < 9 && rng.random_bool(white);
            (across, *down) = if is_white { (across + 1, *down + 1) } else { (0, 0) };
            is_white
        });
        if let Ok(diagram) = diagram {
            return diagram;
        }
    }
}

/// Some filling, not a uniform one. A cell with no digit left takes one from its neighbours.
pub fn random_filling(rng: &mut Rng, diagram: &Diagram) -> Filling {
    let mut digits: Vec<Option<Digit>> = vec![None; diagram.cell_count()];
    let mut empty: Vec<CellId> = diagram.cells().rev().collect();
    while let Some(cell) = empty.pop() {
        let mut choices: Vec<Digit> = Digits::ALL.iter().collect();
        choices.shuffle(rng);
        let is_free =
            |digit: &Digit| neighbours(diagram, cell).all(|it| digits[it] != Some(*digit));
        let digit = choices.iter().copied().find(is_free).unwrap_or(choices[0]);
        for other in neighbours(diagram, cell) {
            empty.extend(digits[other].take_if(|it| *it == digit).map(|_| other));
        }
        digits[cell] = Some(digit);
    }
    Filling::new(diagram.clone(), digits.into_iter().flatten()).unwrap()
}

fn neighbours(diagram: &Diagram, cell: CellId) -> impl Iterator<Item = CellId> {
    let runs = diagram.runs_through(cell).into_iter();
    runs.flat_map(|run| diagram.run(run).cells()).copied().filter(move |&other| other != cell)
}

/// The sums of a random filling, with that filling.
pub fn random_puzzle(rng: &mut Rng, diagram: Diagram) -> (Puzzle, Filling) {
    let filling = random_filling(rng, &diagram);
    (Puzzle::from_filling(&filling), filling)
}

/// The first `limit` solutions in lexicographic order, by trying every digit in every cell.
pub fn plain_solutions(puzzle: &Puzzle, limit: usize) -> Vec<Filling> {
    fn extend(puzzle: &Puzzle, digits: &mut Vec<u8>, limit: usize, found: &mut Vec<Filling>) {
        let diagram = puzzle.diagram();
        if digits.len() == diagram.cell_count() {
            let digits = digits.iter().map(|&digit| Digit::new(digit).unwrap());
            return found.push(Filling::new(diagram.clone(), digits).unwrap());
        }
        let cell = CellId::new(digits.len());
        for digit in 1..=9 {
            let fits = |&run: &kakuro::RunId| {
                let cells = diagram.run(run).cells();
                let before = || cells.iter().filter_map(|other| digits.get(other.index()));
                let after = (cells.len() - before().count() - 1) as u8;
                let sum = before().sum::<u8>() + digit;
                before().all(|&other| other != digit)
                    && puzzle.clues()[run]
                        .is_none_or(|clue| (sum + after..=sum + 9 * after).contains(&clue))
            };
            let kept = puzzle.givens()[cell].is_none_or(|entry| entry.get() == digit);
            if found.len() < limit && kept && diagram.runs_through(cell).iter().all(fits) {
                digits.push(digit);
                extend(puzzle, digits, limit, found);
                digits.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), limit, &mut found);
    found
}

/// A file in the folder of published puzzles, such as `puzzles/janko.jsonl`.
pub fn corpus_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("KAKURO_CORPUS").expect("KAKURO_CORPUS names the folder"))
        .join(name)
}

/// Each puzzle of a corpus file, such as `janko`, with its line as JSON.
pub fn corpus(name: &str) -> Vec<(Puzzle, Value)> {
    let text = std::fs::read_to_string(corpus_path(&format!("puzzles/{name}.jsonl"))).unwrap();
    let puzzle = |line| format::read_one(line).unwrap().puzzle().unwrap();
    text.lines().map(|line| (puzzle(line), serde_json::from_str(line).unwrap())).collect()
}
