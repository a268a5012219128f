//! The generator, judged by the plain solver and by plain readings of its diagrams.

mod support;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use kakuro::explain::{Grader, Level};
use kakuro::generate::{self, Batch, GenerateError, Generated, Layout, Symmetry};
use kakuro::{
    Budget, CellId, Diagram, Digit, Puzzle, RunId, Size, Stopped, Vectors, combos, format,
};
use rand::RngExt;

const LEVELS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert)];

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn word(text: &str) -> Diagram {
    format::diagram_word(text).unwrap().unwrap()
}

fn make(layout: &Layout, level: Option<Level>, seed: u64) -> Result<Generated, GenerateError> {
    generate::generate(layout, level, seed, &Budget::unlimited())
}

fn collect(batch: Batch) -> Vec<Result<Generated, GenerateError>> {
    let mut results = Vec::new();
    let deliver = |_, result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    };
    assert!(batch.run(&Budget::unlimited(), |made| made, deliver).is_continue());
    results
}

fn assert_publishable(made: &Generated) {
    assert!(made.puzzle.clues().iter().all(Option::is_some), "{}", made.id);
    assert!(made.puzzle.givens().iter().all(Option::is_none), "{}", made.id);
    assert_eq!(
        support::plain_solutions(&made.puzzle, 2),
        std::slice::from_ref(&made.solution),
        "{}",
        made.id
    );
}

fn transposed<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

fn mirrored<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

fn quarter_turned<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    mirrored(&transposed(rows))
}

#[test]
fn diagrams_are_handsome_at_every_size() {
    let small = (3..=12).flat_map(|columns| (3..=12).map(move |rows| (columns, rows)));
    let sizes = small.chain([(4, 100), (5, 100), (100, 5), (31, 19), (100, 100)]);
    for (seed, (columns, rows)) in (0..).zip(sizes) {
        for symmetry in [Symmetry::Turn, Symmetry::Mirror, Symmetry::None] {
            let size = Size::new(columns, rows).unwrap();
            let drawn = generate::diagram(size, symmetry, seed);
            if columns.min(rows) == 3 && columns.max(rows) > 9 {
                assert_eq!(drawn, Err(GenerateError::NoDiagram(size)));
                continue;
            }
            let diagram = drawn.unwrap();
            let white: Vec<Vec<bool>> = diagram
                .to_string()
                .split('/')
                .map(|row| row.chars().map(|it| it == '.').collect())
                .collect();
            assert_eq!((diagram.size(), diagram.parts().len()), (size, 1), "{diagram}");
            assert!(diagram.runs().iter().all(|run| run.len() >= 2), "{diagram}");
            assert!(
                white.iter().chain(&transposed(&white)).all(|line| line.contains(&true)),
                "{diagram}"
            );
            for (band, left) in
                white.windows(3).flat_map(|band| (0..columns - 2).map(move |it| (band, it)))
            {
                assert!(band.iter().any(|row| row[left..left + 3].contains(&true)), "{diagram}");
            }
            match symmetry {
                Symmetry::Turn => assert_eq!(quarter_turned(&quarter_turned(&white)), white),
                Symmetry::Mirror if columns < rows.min(6) => assert!(white.iter().rev().eq(&white)),
                Symmetry::Mirror => assert_eq!(mirrored(&white), white),
                _ => {}
            }
        }
    }
}

#[test]
fn puzzles_have_the_published_mix() {
    for (text, level) in ["7x7", "14x11"].into_iter().flat_map(|it| LEVELS.map(|level| (it, level)))
    {
        let layout = Layout::of_size(size(text));
        let made: Vec<_> = (0..30).map(|seed| make(&layout, level, seed).unwrap()).collect();
        let diagrams: HashSet<_> = made.iter().map(|made| made.puzzle.diagram()).collect();
        assert!(diagrams.len() >= 25, "{text} {level:?}");

        let digits: Vec<Digit> = made.iter().flat_map(|made| made.solution.to_vec()).collect();
        let squares = made.len() * usize::from(size(text).rows() * size(text).columns());
        assert!((69..78).contains(&(100 * digits.len() / squares)), "{text} {level:?}");
        for digit in 1..=9 {
            let share = 100 * digits.iter().filter(|it| it.get() == digit).count() / digits.len();
            assert!((6..=17).contains(&share), "{text} {level:?}: {digit} is {share}%");
        }
        let runs =
            || made.iter().flat_map(|it| it.puzzle.diagram().runs().iter().zip(it.puzzle.clues()));
        let pairs = runs().filter(|(run, _)| run.len() == 2).count();
        let single =
            runs().filter(|(run, sum)| combos::combinations(sum.unwrap(), run.len()).len() == 1);
        assert!((35..52).contains(&(100 * pairs / runs().count())), "{text} {level:?}");
        assert!((35..58).contains(&(100 * single.count() / runs().count())), "{text} {level:?}");
    }
}

#[test]
fn puzzles_are_unique_and_at_their_level() {
    for level in LEVELS {
        for (seed, text) in (0..).zip(["4x4", "5x5", "6x5", "4x8", "6x6", "7x6"].repeat(2)) {
            let made = make(&Layout::of_size(size(text)), level, seed).unwrap();
            assert_publishable(&made);
            assert_eq!(made.grade.map(|grade| grade.level), level);
            assert_eq!(made.grade, level.and(Grader::new().grade(&made.puzzle, Level::Expert)));
        }
    }
}

#[test]
fn a_setters_diagram_is_filled_unchanged() {
    let mut rng = support::rng(1);
    let ragged = (0..20).map(|_| support::random_diagram(&mut rng, 5, 4, 0.7));
    for diagram in ["1x1", "2x2", "knuth-a", "3x3", "4x3"].map(word).into_iter().chain(ragged) {
        let made = make(&diagram.clone().into(), None, 5).unwrap();
        assert_eq!(made.puzzle.diagram(), &diagram);
        assert_publishable(&made);
    }
}

#[test]
fn a_half_made_puzzle_keeps_its_clues_and_digits() {
    let mut rng = support::rng(2);
    for (seed, kept) in (0..40).zip([0.1, 0.3, 0.5, 0.7, 0.9, 1.0].into_iter().cycle()) {
        let level = [None, Some(Level::Expert)][seed as usize / 6 % 2];
        let whole = make(&Layout::of_size(size("6x6")), level, seed).unwrap();
        let mut half = whole.puzzle.clone();
        for run in half.diagram().run_ids().filter(|_| !rng.random_bool(kept)) {
            half.set_clue(run, None).unwrap();
        }
        let mut wishes = generate::Wishes::from(half.clone());
        for cell in half.diagram().cells().filter(|_| rng.random_bool(0.15)) {
            wishes.set_digit(cell, Some(whole.solution[cell]));
            half.set_given(cell, Some(whole.solution[cell]));
        }
        let made = make(&Layout::Given(wishes), None, seed).unwrap();
        assert!(half.is_solved_by(&made.solution));
        assert_publishable(&made);
    }
}

#[test]
fn givens_stay_given_and_count_towards_the_one_solution() {
    let complete = |text, level| {
        let wishes = generate::Wishes::try_from(&format::read_one(text).unwrap().draft).unwrap();
        make(&Layout::Given(wishes), level, 1)
    };
    let made = complete("# 5\\ 5\\\n\\5 1! .\n# . .", Some(Level::Easy)).unwrap();
    assert_eq!(made.puzzle.givens(), [Digit::new(1), None, None, None]);
    assert_eq!(format::write_clues(&made.puzzle), "5 5/5 5");
    assert!(matches!(complete("# 5\\ 5\\\n\\5 1 .\n# . .", None), Err(GenerateError::Resists(_))));
}

#[test]
fn a_nearly_finished_puzzle_is_completed() {
    let mut rng = support::rng(3);
    for seed in 0..20 {
        let mut half = make(&Layout::of_size(size("11x9")), None, seed).unwrap().puzzle;
        for run in half.diagram().run_ids().filter(|_| rng.random_bool(0.15)) {
            half.set_clue(run, None).unwrap();
        }
        let made = make(&Layout::Given(half.clone().into()), None, seed).unwrap();
        assert!(half.is_solved_by(&made.solution));
    }
}

#[test]
fn one_diagram_yields_every_level() {
    let layout = generate::diagram(size("16x12"), Symmetry::Turn, 1).unwrap().into();
    for (seed, level) in (0..15).zip(LEVELS.into_iter().cycle()) {
        assert_eq!(make(&layout, level, seed).unwrap().grade.map(|grade| grade.level), level);
    }
}

#[test]
fn the_part_that_resists_is_named() {
    // The left square's sums of 5 leave it in doubt whatever the right one gets.
    let mut half = Puzzle::unclued(word("..#../..#.."));
    for run in [0, 2, 4, 5] {
        half.set_clue(RunId::new(run), Some(5)).unwrap();
    }
    let Err(GenerateError::Resists(cells)) = make(&Layout::Given(half.into()), None, 1) else {
        panic!()
    };
    assert_eq!(cells, [[1, 1], [1, 2], [2, 1], [2, 2]].map(Into::into));
}

#[test]
fn what_cannot_be_had_is_refused() {
    for text in ["2x5", "101x10"] {
        assert_eq!(
            make(&Layout::of_size(size(text)), None, 1),
            Err(GenerateError::SizeOutOfRange(size(text)))
        );
    }
    let layout = Layout::of_size(size("9x9"));
    assert_eq!(
        make(&layout, Some(Level::Extreme), 1),
        Err(GenerateError::LevelNotOffered(Level::Extreme))
    );
    let spent = Budget::unlimited().with_timeout(Duration::ZERO);
    assert_eq!(generate::generate(&layout, None, 1, &spent), Err(Stopped::TimedOut.into()));

    let easy = make(&layout, Some(Level::Easy), 1).unwrap().puzzle;
    let missed = GenerateError::LevelMissed { wanted: Level::Hard, nearest: Level::Easy };
    assert_eq!(make(&Layout::Given(easy.into()), Some(Level::Hard), 1), Err(missed));

    let mut clash = Puzzle::unclued(word("2x2"));
    clash.set_clue(RunId::new(0), Some(3)).unwrap();
    clash.set_given(CellId::new(0), Digit::new(9));
    assert_eq!(make(&Layout::Given(clash.into()), None, 1), Err(GenerateError::Contradictory));
}

/// The least of a solution's turns, mirrors and duals.
fn class(made: &Generated) -> Vec<Vec<u8>> {
    let rows = made.solution.rows().map(Vec::from_iter).collect::<Vec<_>>();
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
    let classes: HashSet<_> = results.iter().map(|made| class(made.as_ref().unwrap())).collect();
    assert_eq!(classes.len(), results.len());

    let square = word("2x2");
    let digits =
        |code: usize| [1, 9, 81, 729].map(|unit| Digit::new((code / unit % 9) as u8 + 1).unwrap());
    let all = (0..6561).filter_map(|code| {
        let solution = kakuro::Filling::new(square.clone(), digits(code)).ok()?;
        let puzzle = Puzzle::from_filling(&solution);
        let is_unique = support::plain_solutions(&puzzle, 2).len() == 1;
        is_unique.then(|| class(&Generated { id: String::new(), puzzle, solution, grade: None }))
    });
    assert_eq!(classes, all.collect());

    let turns = ["..#/.../#..", "#../.../..#", "3x2", "2x3"].map(|it| word(it).into());
    let results = collect(Batch { layouts: &turns, level: None, count: 200, seed: 3 });
    assert_eq!(results.iter().flatten().map(class).collect::<HashSet<_>>().len(), 200);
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
#[ignore = "needs KAKURO_CORPUS"]
fn every_corpus_diagram_is_filled() {
    for (seed, (published, fields)) in (0..).zip(support::corpus("janko")) {
        let made = make(&published.diagram().clone().into(), None, seed);
        let made = made.unwrap_or_else(|failure| panic!("{}: {failure}", fields["id"]));
        assert!(Grader::new().grade(&made.puzzle, Level::Extreme).is_some(), "{}", fields["id"]);
    }
}
