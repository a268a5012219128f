//! The census by frontier tables, at sizes that no plain walk reaches.

use std::sync::{Arc, Mutex};

use kakuro::census::{CensusError, CensusMethod, Options, census};
use kakuro::fillings::BigUint;
use kakuro::{Budget, Diagram, Size};
use rand::RngExt;
use serde_json::{Value, to_value};

use crate::{affordable_digits, by, diagram, run, small, support, with_digits};

fn unique_only() -> Options {
    Options { unique_only: true, ..Options::default() }
}

/// The diagonal band that continues `knuth-a`, in a square of this side.
fn staircase(side: usize) -> Diagram {
    Diagram::from_fn(Size::new(side, side).unwrap(), |at| at.row.abs_diff(at.column) <= 1).unwrap()
}

#[test]
fn large_known_values() {
    for line in include_str!("large.jsonl").lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let found =
            to_value(run(&diagram(known["diagram"].as_str().unwrap()), unique_only())).unwrap();
        assert_eq!(found["unique"], known["unique"], "{line}");
        assert!(found.as_object().unwrap().keys().eq(["diagram", "digits", "fillings", "unique"]));
    }
}

fn compare_methods(diagram: &Diagram, digits: u8) {
    let [walked, by_tables] = [CensusMethod::Walk, CensusMethod::Tables]
        .map(|method| to_value(run(diagram, by(method, with_digits(digits)))).unwrap());
    assert_eq!(by_tables, walked);
}

/// The walk meets each symmetric puzzle, while the tables count them by their halves.
#[test]
fn symmetric_diagrams_agree_with_the_walk() {
    let mut random = support::rng(15);
    let mut compared = 0;
    while compared < 120 {
        let (columns, rows) = (random.random_range(3..=6u16), random.random_range(3..=5u16));
        let is_white: Vec<_> = (0..64).map(|_| random.random_bool(0.68)).collect();
        let kind = compared % 3;
        let diagram = Diagram::from_fn(Size::new(columns.into(), rows.into()).unwrap(), |at| {
            let (row, column) = (at.row, at.column);
            let turned = (rows + 1 - row, columns + 1 - column);
            let (row, column) = (row, column).min([turned, (row, turned.1), (column, row)][kind]);
            is_white[usize::from(8 * row + column)]
        });
        let Some(diagram) = diagram.ok().filter(|it| it.parts().len() == 1) else { continue };
        if let Some(digits) = affordable_digits(&diagram, 7.0) {
            compare_methods(&diagram, digits);
            compared += 1;
        }
    }
}

#[test]
fn rings_staircases_and_wings_agree_with_the_walk() {
    compare_methods(&diagram("##..#/....#/..#../#..../#..##"), 5);
    compare_methods(&staircase(5), 7);
    // Its four blocks are wings of its mirrors, and each has a mirror of its own.
    compare_methods(&diagram("..##../..#.../....##/##..../...#../..##.."), 4);
    compare_methods(&diagram("..##..##/......../##..##.."), 8);
}

#[test]
fn symmetric_puzzles_of_real_size_have_every_count() {
    for word in [
        "..#.../..#.../....##/##..../...#../...#..",
        "..##..##/......../##..##..",
        &staircase(7).to_string(),
    ] {
        let found = run(&diagram(word), Options::default());
        let (symmetries, split) = (found.symmetries.unwrap(), found.classes_by_symmetries.unwrap());
        let fillings: BigUint =
            split.iter().map(|(own, classes)| classes * &symmetries / own).sum();
        assert_eq!(fillings, found.unique, "{word}");
        assert!(found.unique < found.clue_sets.unwrap(), "{word}");
    }
}

/// A count past 64 bits is divided by the symmetries, and is the same from either end.
#[test]
fn long_counts_are_exact() {
    let options = Options { digits: with_digits(6).digits, ..unique_only() };
    let stairs = staircase(40).to_string();
    let words = [
        stairs.replacen("..#", "...", 1),
        stairs.replacen("..#", "...", 1).chars().rev().collect(),
    ];
    let [forwards, backwards] = words.map(|word| run(&diagram(&word), options).unique);
    assert!(forwards.bits() > 128);
    assert_eq!(forwards, backwards);
}

#[test]
fn separate_parts_multiply() {
    let many = ["..#".repeat(12), "..#".repeat(12), "#".repeat(36), ".#".repeat(18)].join("/");
    let (square, found) =
        (run(&diagram("2x2"), Options::default()), run(&diagram(&many), Options::default()));
    assert_eq!(found.unique, square.unique.pow(12) * BigUint::from(9u8).pow(18));
    assert_eq!(
        found.clue_sets,
        Some(BigUint::from(small(square.clue_sets)).pow(12) * BigUint::from(9u8).pow(18))
    );
    assert!(found.unique_classes.is_some());
}

#[test]
fn memory_is_limited() {
    let ring = diagram("##..#/....#/..#../#..../#..##");
    for memory in [1_000, 60_000_000] {
        let options = by(CensusMethod::Tables, Options { memory, ..unique_only() });
        assert_eq!(
            census(&ring, options, &Budget::unlimited()).err(),
            Some(CensusError::OutOfMemory)
        );
    }
}

#[test]
fn progress_reaches_the_end_on_any_threads() {
    let count = |threads| {
        let furthest = Arc::new(Mutex::new(0.0f64));
        let seen = furthest.clone();
        let budget = Budget::unlimited().with_progress(move |it| {
            let mut seen = seen.lock().unwrap();
            *seen = seen.max(it.done as f64 / it.total as f64);
        });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool.install(|| census(&staircase(8), unique_only(), &budget)).unwrap();
        assert!((0.9..1.01).contains(&*furthest.lock().unwrap()));
        found.unique
    };
    assert_eq!(count(1), count(3));
}
