use std::collections::HashSet;

use kakuro::explain::Level;
use kakuro::generate::{Batch, GenerateError, Layout};
use kakuro::{Digit, Filling, Puzzle, Vectors};

use crate::making::{collect, make, mirrored, quarter_turned, size, word};
use crate::support;

/// The least of a solution's turns, mirrors and duals.
fn class(solution: &Filling) -> Vec<Vec<u8>> {
    let rows = solution.rows().map(Vec::from_iter).collect::<Vec<_>>();
    let mut rows: Vec<Vec<u8>> = rows[1..].iter().map(|row| row[1..].to_vec()).collect();
    let mut views = Vec::new();
    for _ in 0..4 {
        let dual: Vec<Vec<u8>> =
            rows.iter().map(|row| row.iter().map(|it| (10 - it) % 10).collect()).collect();
        let next = quarter_turned(&rows);
        views.extend([mirrored(&rows), mirrored(&dual), dual, rows]);
        rows = next;
    }
    views.into_iter().min().unwrap()
}

#[test]
fn a_batch_has_no_two_alike_and_says_when_they_run_out() {
    let mut results =
        collect(Batch { layouts: &[word("2x2").into()], level: None, count: 1000, seed: 3 });
    assert_eq!(results.pop(), Some(Err(GenerateError::OnlyRepeats)));
    let classes: HashSet<_> =
        results.iter().map(|made| class(&made.as_ref().unwrap().solution)).collect();
    assert_eq!(classes.len(), results.len());

    let square = word("2x2");
    let digits =
        |code: usize| [1, 9, 81, 729].map(|unit| Digit::new((code / unit % 9) as u8 + 1).unwrap());
    let all = (0..6561).filter_map(|code| {
        let solution = Filling::new(square.clone(), digits(code)).ok()?;
        let puzzle = Puzzle::from_filling(&solution);
        let is_unique = support::plain_solutions(&puzzle, 2).len() == 1;
        is_unique.then(|| class(&solution))
    });
    assert_eq!(classes, all.collect());

    let turns = ["..#/.../#..", "#../.../..#", "3x2", "2x3"].map(|it| word(it).into());
    let results = collect(Batch { layouts: &turns, level: None, count: 200, seed: 3 });
    assert_eq!(
        results.iter().flatten().map(|it| class(&it.solution)).collect::<HashSet<_>>().len(),
        200
    );
}

#[test]
fn a_seed_gives_the_same_batch_on_any_threads_and_instructions() {
    let layouts = [Layout::of_size(size("3x3")), Layout::of_size(size("9x8"))];
    for level in [None, Some(Level::Easy)] {
        let batch = Batch { layouts: &layouts, level, count: 60, seed: 4 };
        let expected = collect(batch);
        assert_eq!(expected[0], make(&layouts[0], level, 4));
        assert_eq!(expected[..7], collect(Batch { count: 7, ..batch }));
        for (threads, vectors) in [1, 3, 8].into_iter().zip(Vectors::ALL.into_iter().rev()) {
            let _limit = support::limit_vectors(vectors);
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| collect(batch)), expected);
        }
    }
}

#[test]
fn no_diagram_comes_twice_until_all_have_come() {
    let diagrams = |text, level, count| {
        let batch = Batch { layouts: &[Layout::of_size(size(text))], level, count, seed: 2 };
        collect(batch)
            .into_iter()
            .map(|made| made.unwrap().puzzle.diagram().to_string())
            .collect::<Vec<_>>()
    };
    let distinct = |diagrams: &[String]| diagrams.iter().collect::<HashSet<_>>().len();
    assert_eq!(distinct(&diagrams("6x6", Some(Level::Easy), 30)), 30);
    assert_eq!(distinct(&diagrams("15x15", None, 400)), 400);
    let tiny = diagrams("5x5", None, 200);
    assert!(distinct(&tiny) < 100);
    assert_eq!(distinct(&tiny[..distinct(&tiny)]), distinct(&tiny));
}

#[test]
fn different_orders_with_one_seed_get_unrelated_puzzles() {
    let drawn = Layout::of_size(size("9x9"));
    let given = make(&drawn, None, 1).unwrap().puzzle.diagram().clone().into();
    for (layout, seed) in [drawn, given].iter().flat_map(|it| (0..10).map(move |seed| (it, seed))) {
        let [any, hard, expert] = [None, Some(Level::Hard), Some(Level::Expert)]
            .map(|it| make(layout, it, seed).unwrap().solution);
        for other in [any, expert] {
            let same = hard.iter().zip(other.iter()).filter(|(a, b)| a == b).count();
            assert!(3 * same < hard.len(), "{seed}");
        }
    }
}
