//! Fillings and fingerprints.

mod support;

use std::collections::HashMap;

use kakuro::{Diagram, Digit, Draft, Filling, FillingError, Puzzle, Size, Square};
use rand::RngExt;
use support::{random_diagram, random_filling, rng};

type Rows = Vec<Vec<i8>>;

/// The puzzle of these digits of the play area. 0 is black, and a negative digit is a given.
fn puzzle_of(rows: &Rows) -> Puzzle {
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let value = |at: kakuro::Position| match at.is_on_edge() {
        true => 0,
        false => rows[usize::from(at.row) - 1][usize::from(at.column) - 1],
    };
    let square = |at| Digit::new(value(at).unsigned_abs()).map_or(Square::BLACK, Square::written);
    let filling = Filling::try_from(&Draft::from_fn(size, square)).unwrap();
    let mut puzzle = Puzzle::from_filling(&filling);
    for cell in filling.diagram().cells().filter(|&it| value(filling.diagram().position(it)) < 0) {
        puzzle.set_given(cell, Some(filling[cell]));
    }
    puzzle
}

/// All 16 turns, mirrors and duals.
fn views(rows: &Rows) -> Vec<Rows> {
    let (mut rows, mut views) = (rows.clone(), Vec::new());
    for turn in 0..8 {
        let dual = |row: &Vec<i8>| row.iter().map(|it| 10 * it.signum() - it).collect();
        views.extend([rows.iter().map(dual).collect(), rows.clone()]);
        rows = match turn % 2 {
            0 => (0..rows[0].len()).map(|it| rows.iter().map(|row| row[it]).collect()).collect(),
            _ => rows.into_iter().rev().collect(),
        };
    }
    views
}

#[test]
fn a_fingerprint_is_shared_by_turns_mirrors_and_duals_and_by_nothing_else() {
    let (mut rng, mut seen) = (rng(1), HashMap::new());
    for _ in 0..3000 {
        let (columns, rows) = (rng.random_range(2..5), rng.random_range(2..4));
        let diagram = random_diagram(&mut rng, columns, rows, 0.85);
        let filling = random_filling(&mut rng, &diagram);
        let mut value = |it: u8| it as i8 * if rng.random_bool(0.05) { -1 } else { 1 };
        let rows: Rows =
            filling.rows().skip(1).map(|row| row.skip(1).map(&mut value).collect()).collect();
        let fingerprint = puzzle_of(&rows).fingerprint();
        let mut padded = rows.clone();
        padded.insert(0, vec![0; columns]);
        let puzzles: Vec<Puzzle> = views(&rows).iter().map(puzzle_of).collect();
        assert!(puzzles.iter().all(|puzzle| puzzle.fingerprint() == fingerprint));
        assert_eq!(puzzle_of(&padded).fingerprint(), fingerprint);
        if diagram.cell_count() == columns * rows.len() {
            let first = seen.entry(fingerprint).or_insert_with(|| puzzles[0].clone());
            assert!(puzzles.contains(first));
        }
    }
    assert!(seen.len() > 500);
}

#[test]
fn a_stored_fingerprint_stays_true() {
    assert_eq!(
        puzzle_of(&vec![vec![1, 2], vec![3, 4]]).fingerprint().to_string(),
        "fea65bfe66294af6"
    );
}

#[test]
fn a_filling_is_checked_wherever_it_comes_from() {
    let square = Diagram::from_fn(Size::new(2, 2).unwrap(), |_| true).unwrap();
    let short = Filling::new(square.clone(), Digit::new(1));
    assert_eq!(short, Err(FillingError::WrongCount { cells: 4, digits: 1 }));
    let read = |json| serde_json::from_str::<Filling>(json).map_err(|error| error.to_string());
    let filling = read("[[0,0,0],[0,1,2],[0,3,4]]").unwrap();
    assert_eq!(Filling::new(square, (1..=4).filter_map(Digit::new)), Ok(filling.clone()));
    assert_eq!(
        read("[[0,0,0],[0,1,1],[0,3,4]]").unwrap_err(),
        "r1c2: its across run already has a 1"
    );
    assert!(read("[[0,0,0],[0,1],[0,3,4]]").is_err() && read("[]").is_err());
    assert!(!puzzle_of(&vec![vec![1, 2, 3, 4]]).is_solved_by(&filling));
}
