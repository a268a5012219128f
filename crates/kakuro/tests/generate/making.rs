//! What the tests share.

use std::ops::ControlFlow;

use kakuro::explain::Level;
use kakuro::generate::{self, Batch, Difficulty, GenerateError, Generated, Layout};
use kakuro::{Budget, Diagram, Size, format};

use crate::support;

pub const LEVELS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert)];

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn word(text: &str) -> Diagram {
    format::diagram_word(text).unwrap().unwrap()
}

pub fn make(
    layout: &Layout,
    level: impl Into<Difficulty>,
    seed: u64,
) -> Result<Generated, GenerateError> {
    generate::generate(layout, level, seed, &Budget::unlimited())
}

pub fn collect<D: Into<Difficulty> + Copy>(
    batch: Batch<D>,
) -> Vec<Result<Generated, GenerateError>> {
    let mut results = Vec::new();
    let deliver = |_, result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    };
    assert!(batch.run(&Budget::unlimited(), |made| made, deliver).is_continue());
    results
}

pub fn assert_publishable(made: &Generated) {
    assert!(made.puzzle.clues().iter().all(Option::is_some), "{}", made.id);
    assert!(made.puzzle.givens().iter().all(Option::is_none), "{}", made.id);
    assert_eq!(
        support::plain_solutions(&made.puzzle, 2),
        std::slice::from_ref(&made.solution),
        "{}",
        made.id
    );
}

pub fn transposed<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

pub fn mirrored<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

pub fn quarter_turned<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    mirrored(&transposed(rows))
}
