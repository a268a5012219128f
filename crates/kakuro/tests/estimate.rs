//! Counting fillings and estimating the unique ones, against known values and a plain walk.

mod support;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kakuro::estimate::{self, Estimate, EstimateError, Share};
use kakuro::fillings::{self, BigUint, FillingsError};
use kakuro::{Budget, CellId, Diagram, Digit, Size, Stopped, Vectors, format};
use rand::RngExt;
use serde_json::Value;

fn diagram(word: &str) -> Diagram {
    format::diagram_word(word).unwrap().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn count(diagram: &Diagram, digits: u8) -> BigUint {
    fillings::count(diagram, digit(digits), fillings::DEFAULT_MEMORY, &Budget::unlimited()).unwrap()
}

fn sample(diagram: &Diagram, digits: u8, seed: u64, samples: u64) -> Estimate {
    estimate::unique_share(diagram, digit(digits), seed, samples, &Budget::unlimited()).unwrap()
}

fn covers(found: Share, exact: f64) -> bool {
    match found {
        Share::Within { low, high, .. } => (low..=high).contains(&exact),
        Share::AtMost(bound) => exact <= bound,
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn transposed(diagram: &Diagram) -> Diagram {
    let size = Size::new(diagram.size().rows().into(), diagram.size().columns().into()).unwrap();
    Diagram::from_fn(size, |at| diagram.cell_at([at.column, at.row].into()).is_some()).unwrap()
}

/// How many fillings each clue set has, by trying every digit in every cell.
fn plain_tally(diagram: &Diagram, digits: u8) -> Vec<u64> {
    fn walk(
        diagram: &Diagram,
        digits: u8,
        so_far: &mut Vec<u8>,
        tally: &mut HashMap<Vec<u8>, u64>,
    ) {
        if so_far.len() == diagram.cell_count() {
            let sums =
                diagram.runs().iter().map(|run| run.cells().iter().map(|&it| so_far[it]).sum());
            return *tally.entry(sums.collect()).or_default() += 1;
        }
        for digit in 1..=digits {
            let runs = diagram.runs_through(CellId::new(so_far.len()));
            let mut peers = runs.iter().flat_map(|&run| diagram.run(run).cells());
            if peers.all(|peer| so_far.get(peer.index()) != Some(&digit)) {
                so_far.push(digit);
                walk(diagram, digits, so_far, tally);
                so_far.pop();
            }
        }
    }
    let mut tally = HashMap::new();
    walk(diagram, digits, &mut Vec::new(), &mut tally);
    tally.into_values().collect()
}

/// Random diagrams and digits that have at most `most` fillings, perhaps none.
fn small_cases(seed: u64, most: u32) -> impl Iterator<Item = (Diagram, u8)> {
    let mut rng = support::rng(seed);
    let cases = std::iter::repeat_with(move || {
        let (columns, rows) = (rng.random_range(2..=6), rng.random_range(2..=4));
        (support::random_diagram(&mut rng, columns, rows, 0.8), rng.random_range(1..=9))
    });
    cases.filter(move |(diagram, digits)| count(diagram, *digits) <= most.into())
}

#[test]
fn counts_match_the_known_values() {
    for line in include_str!("census/values.jsonl").lines() {
        let value: Value = serde_json::from_str(line).unwrap();
        let digits = value["digits"].as_u64().unwrap() as u8;
        let counted = count(&diagram(value["diagram"].as_str().unwrap()), digits);
        assert_eq!(counted.to_string(), value["fillings"], "{line}");
    }
}

#[test]
fn counts_match_a_plain_walk() {
    for (diagram, digits) in small_cases(1, 20_000).take(300) {
        let walked: u64 = plain_tally(&diagram, digits).iter().sum();
        assert_eq!(count(&diagram, digits), walked.into(), "{diagram} with {digits}");
    }
}

#[test]
fn long_runs_give_latin_squares_and_derangements() {
    assert_eq!(count(&diagram("6x6"), 6), 812_851_200u64.into());
    assert_eq!(count(&diagram("9x2"), 9), (362_880 * 133_496u64).into());
}

#[test]
fn a_long_path_carries_into_many_words() {
    // Each cell of a staircase shares a run with the one before it, and with no earlier one.
    let is_white = |at: kakuro::Position| at.column == at.row || at.column == at.row + 1;
    let stairs = Diagram::from_fn(Size::new(201, 200).unwrap(), is_white).unwrap();
    assert_eq!(count(&stairs, 9), BigUint::from(8u8).pow(399) * 9u8);
}

#[test]
fn counts_depend_on_neither_the_order_nor_the_threads() {
    let wide = diagram(".....#/....../.....#/#.....");
    assert_eq!(on_threads(1, || count(&wide, 9)), on_threads(3, || count(&transposed(&wide), 9)));
}

#[test]
#[ignore = "needs KAKURO_CORPUS"]
fn corpus_layouts_count_the_same_when_transposed() {
    let text = std::fs::read_to_string(support::corpus_path("layouts/11x9.txt")).unwrap();
    for diagram in format::read_diagrams(&text).unwrap() {
        assert_eq!(count(&diagram, 9), count(&transposed(&diagram), 9), "{diagram}");
    }
}

#[test]
fn counting_stops_at_its_limits() {
    let attempt = |word, memory, budget| fillings::count(&diagram(word), digit(9), memory, &budget);
    let too_wide = Err(FillingsError::TooWide);
    assert_eq!(attempt("9x9", fillings::DEFAULT_MEMORY, Budget::unlimited()), too_wide);
    assert_eq!(attempt("5x5", 2_000_000, Budget::unlimited()), too_wide);
    let spent = Budget::unlimited().with_timeout(Duration::ZERO);
    assert_eq!(attempt("3x3", 2_000_000, spent), Err(Stopped::TimedOut.into()));
}

#[test]
fn estimates_match_a_plain_walk() {
    let cases = small_cases(2, 2000).filter(|(it, digits)| fillings::exist(it, digit(*digits)));
    for (diagram, digits) in cases.take(40) {
        let tally = plain_tally(&diagram, digits);
        let unique = tally.iter().filter(|&&fillings| fillings == 1).count();
        let exact = unique as f64 / tally.iter().sum::<u64>() as f64;
        match sample(&diagram, digits, 0, 40_000).share {
            Share::Within { estimate, .. } => {
                assert!((estimate / exact - 1.0).abs() < 0.04, "{diagram} with {digits}");
            }
            Share::AtMost(_) => assert_eq!(unique, 0, "{diagram} with {digits}"),
        }
    }
}

#[test]
fn intervals_cover_the_known_shares_nineteen_times_in_twenty() {
    let known = [
        ("knuth-a", 9, 78_690.0 / 1_432_872.0),
        ("3x3", 9, 6840.0 / 43_038_576.0),
        ("5x2", 9, 167_760.0 / 129_185_280.0),
        ("..##/..../..../##..", 9, 3_909_920.0 / 11_039_366_016.0),
        ("..###/...##/#...#/##.../###..", 5, 1_757_402.0 / 6_548_580.0),
    ];
    let (mut intervals, mut missed) = (0, 0);
    for (word, digits, exact) in known {
        for seed in 0..30 {
            let share = sample(&diagram(word), digits, seed, 4000).share;
            intervals += usize::from(matches!(share, Share::Within { .. }));
            missed += usize::from(!covers(share, exact));
        }
    }
    assert!(intervals >= 135 && 20 * missed <= intervals, "{missed} of {intervals} missed");
}

#[test]
fn separate_parts_are_sampled_apart() {
    // Three squares, two of knuth-a and a lone cell.
    let parts = diagram("...#...#...#..##..##./...#...#...#...#...##/...#...#...##..##..##");
    let exact = (6840.0f64 / 43_038_576.0).powi(3) * (78_690.0f64 / 1_432_872.0).powi(2);
    let shares = (0..60).map(|seed| sample(&parts, 9, seed, 10_000).share);
    let covering = shares.filter(|&it| matches!(it, Share::Within { .. }) && covers(it, exact));
    assert!(covering.count() >= 57);
}

#[test]
fn thin_evidence_gives_only_a_bound() {
    let Share::AtMost(bound) = sample(&diagram("5x4"), 9, 1, 20_000).share else { panic!() };
    assert!(bound > 0.0 && bound < 1e-4, "{bound}");
    for (seed, samples) in (0..).zip([0, 1, 500, 5000, 20_000]) {
        let share = sample(&diagram("4x4"), 9, seed, samples).share;
        assert!(matches!(share, Share::AtMost(_)) && covers(share, 2.28e-9), "{share:?}");
    }
}

#[test]
fn a_seed_gives_one_result_on_any_threads_and_processor() {
    let diagram = diagram("..##.../..#..../.....##/#..#..#/##...../....#../...##..");
    let first = on_threads(1, || sample(&diagram, 9, 7, 2000));
    assert!(matches!(first.share, Share::Within { .. }));
    for vectors in Vectors::ALL.into_iter().rev() {
        vectors.select();
        assert_eq!(on_threads(3, || sample(&diagram, 9, 7, 2000)), first);
    }
    assert_ne!(sample(&diagram, 9, 8, 2000), first);
}

#[test]
fn a_timed_run_can_be_repeated_by_its_samples() {
    let (diagram, budget) = (diagram("3x3"), Budget::unlimited());
    let budget = budget.with_timeout(Duration::from_millis(100));
    let timed = estimate::unique_share(&diagram, digit(9), 5, u64::MAX, &budget).unwrap();
    assert_eq!(sample(&diagram, 9, 5, timed.samples), timed);
}

#[test]
fn estimates_are_refused_with_a_reason() {
    let attempt =
        |diagram, digits, budget| estimate::unique_share(&diagram, digit(digits), 0, 1, &budget);
    let no_fillings = Err(EstimateError::NoFillings(digit(3)));
    assert_eq!(attempt(diagram("4x2"), 3, Budget::unlimited()), no_fillings);
    let large = Diagram::from_fn(Size::new(60, 60).unwrap(), |at| (at.row + at.column) % 3 > 0);
    assert_eq!(attempt(large.unwrap(), 9, Budget::unlimited()), Err(EstimateError::TooLarge(2400)));
    let cancelled = Budget::unlimited().with_cancel(Arc::new(AtomicBool::new(true)));
    assert_eq!(
        attempt(diagram("2x2"), 9, cancelled),
        Err(EstimateError::Stopped(Stopped::Cancelled))
    );
}
