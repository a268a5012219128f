//! The exact census, against known values and against its definitions.

mod plain;
mod shards;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use std::collections::BTreeMap;
use std::time::Duration;

use kakuro::census::{
    Census, CensusError, CensusMethod, Options, Plan, census, diagrams_within, fillings_magnitude,
};
use kakuro::fillings::BigUint;
use kakuro::{Budget, Diagram, Digit, Size, Stopped, Vectors, format};
use rand::RngExt;
use serde_json::{Map, Value};

use self::plain::Plain;

fn diagram(word: &str) -> Diagram {
    format::diagram_word(word).unwrap().unwrap()
}

fn with_digits(digits: u8) -> Options {
    Options { digits: Digit::new(digits).unwrap(), ..Options::default() }
}

fn by(method: CensusMethod, options: Options) -> Options {
    Options { method: Some(method), ..options }
}

/// A count that must be there.
fn small(count: Option<BigUint>) -> u128 {
    count.expect("no count is left out").try_into().unwrap()
}

fn run(diagram: &Diagram, options: Options) -> Census {
    census(diagram, options, &Budget::unlimited()).unwrap()
}

/// Checks each line of `values.jsonl` whose fillings are `wanted`, and returns how many there were.
fn check_values(wanted: impl Fn(f64) -> bool) -> usize {
    let lines = include_str!("values.jsonl").lines().map(|it| serde_json::from_str(it).unwrap());
    let fillings = |line: &Map<_, _>| line["fillings"].as_str().unwrap().parse().unwrap();
    let check = |known: &Map<String, Value>| {
        let digits = known["digits"].as_u64().unwrap() as u8;
        let histogram = known.contains_key("two_solutions");
        let diagram = diagram(known["diagram"].as_str().unwrap());
        let found = run(&diagram, Options { histogram, ..with_digits(digits) });
        let mut found = serde_json::to_value(found).unwrap();
        found["two_solutions"] = found["histogram"]["2"].clone();
        known.iter().for_each(|(key, value)| assert_eq!(&found[key], value, "{key} of {diagram}"));
    };
    lines.filter(|line| wanted(fillings(line))).inspect(check).count()
}

#[test]
fn known_values() {
    assert_eq!(check_values(|fillings| fillings < 1e11), 15);
}

#[test]
#[ignore = "takes half a minute"]
fn large_known_values() {
    assert_eq!(check_values(|fillings| (1e11..1e16).contains(&fillings)), 4);
}

fn compare_with_plain(diagram: &Diagram, digits: u8) {
    let plain = Plain::new(diagram, digits);
    let (histogram, classes) = (plain.histogram(), plain.classes(1));
    let mut by_symmetries = BTreeMap::<BigUint, BigUint>::new();
    classes.values().for_each(|&own| *by_symmetries.entry(own.into()).or_default() += 1u8);
    let expected = [
        plain.fillings,
        histogram.get(&1).copied().unwrap_or(0),
        histogram.values().sum(),
        plain.symmetries.len() as u128,
        plain.filling_classes,
        classes.len() as u128,
    ];
    let place = format!("{diagram} with {digits} digits");
    let whole_histogram =
        histogram.iter().map(|(&solutions, &it)| (solutions, it.into())).collect();
    let options = with_digits(digits);
    let with_histogram = Options { histogram: true, ..options };
    for options in [
        by(CensusMethod::Walk, options),
        by(CensusMethod::Tables, options),
        options,
        with_histogram,
    ] {
        // Tables rightly refuse so wide a block.
        if options.method == Some(CensusMethod::Tables) && *diagram == self::diagram("5x5") {
            continue;
        }
        let it = run(diagram, options);
        let found = [
            Some(it.fillings),
            Some(it.unique),
            it.clue_sets,
            it.symmetries,
            it.filling_classes,
            it.unique_classes,
        ];
        assert_eq!(found, expected.map(|it| Some(it.into())), "{place}, {options:?}");
        assert_eq!(it.classes_by_symmetries.as_ref(), Some(&by_symmetries), "{place}, {options:?}");
        assert_eq!(it.histogram.as_ref(), options.histogram.then_some(&whole_histogram), "{place}");
    }
    let most = histogram.keys().last().copied().unwrap_or(0);
    for (wanted, count) in [("1", 1), ("2", 2), ("most", most)] {
        let options = Options { list: true, solutions: wanted.parse().unwrap(), ..options };
        let census = run(diagram, options);
        let listed = census.classes().unwrap().map(|class| {
            assert_eq!(class.solutions, count);
            (class.puzzle.clues().iter().flatten().copied().collect(), class.symmetries)
        });
        assert!(listed.eq(plain.classes(count)), "the list of {place} for {wanted}");
    }
}

/// The most digits that leave about `10^magnitude` fillings or fewer, and some.
fn affordable_digits(diagram: &Diagram, magnitude: f64) -> Option<u8> {
    let longest = diagram.runs().iter().map(|run| run.len() as u8).max()?;
    (longest..=9).rfind(|&it| fillings_magnitude(diagram, Digit::new(it).unwrap()) < magnitude)
}

#[test]
fn random_diagrams_agree_with_the_definitions() {
    let mut random = support::rng(432);
    let mut compared = 0;
    while compared < 150 {
        let (columns, rows) = (random.random_range(1..=6), random.random_range(1..=4));
        let white = random.random_range(0.4..1.0);
        let diagram = support::random_diagram(&mut random, columns, rows, white);
        let digits = affordable_digits(&diagram, random.random_range(2.0..4.7));
        if let Some(digits) = digits.filter(|_| diagram.parts().len() <= 5) {
            Vectors::ALL[compared % 3].select();
            compare_with_plain(&diagram, digits);
            compared += 1;
        }
    }
    Vectors::Best.select();
}

#[test]
fn odd_diagrams_agree_with_the_definitions() {
    let lone_cells = [(".", 9), (".", 1), (".#./#.#/.#.", 4), (".#../##../.###", 4)];
    let like_parts = [("..#../#####/..#.#/###.#", 3), ("..##/..##/##../##..", 4)];
    let long_runs = [("6x1", 7), ("1x5", 6), ("5x2", 5), ("4x4", 4), ("#.#/.../#.#", 7)];
    let symmetric =
        [("..##/...#/#.../##..", 3), (".#./.../.#.", 5), (".../.#./...", 4), ("..#../.....", 5)];
    let no_filling = [("3x2", 2), ("2x2", 1)];
    for (word, digits) in
        [&lone_cells[..], &like_parts, &long_runs, &symmetric, &no_filling].concat()
    {
        compare_with_plain(&diagram(word), digits);
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_atlas_and_the_staircase_agree_with_the_definitions() {
    let mut diagrams = diagrams_within(Size::new(4, 4).unwrap()).unwrap();
    diagrams.extend(["..###/...##/#...#/##.../###..", "5x3", "6x2", "5x5"].map(diagram));
    for diagram in diagrams {
        compare_with_plain(&diagram, affordable_digits(&diagram, 6.5).unwrap());
    }
}

/// Only large diagrams have the long lists and large bundles where a histogram changes the work.
#[test]
fn the_counts_do_not_depend_on_the_histogram() {
    for (word, digits) in [("4x4", 8), ("5x4", 7), ("..../..../..../...#", 7)] {
        let [short, mut full] = [false, true].map(|histogram| {
            run(
                &diagram(word),
                by(CensusMethod::Walk, Options { histogram, ..with_digits(digits) }),
            )
        });
        full.histogram = None;
        assert_eq!(serde_json::to_value(short).unwrap(), serde_json::to_value(full).unwrap());
    }
}

#[test]
fn the_figures_of_exercise_432() {
    let counts = run(&diagram("knuth-a"), Options { list: true, ..Options::default() });
    let classes: Vec<_> = counts.classes().unwrap().collect();
    let unforced = classes.iter().filter(|it| it.symmetries == 1 && it.forced_cells == 0);
    assert_eq!(unforced.clone().count(), 3360);
    assert_eq!(unforced.filter(|it| it.single_combination_runs == 0).count(), 576);
    let most_symmetric = classes.iter().max_by_key(|it| it.symmetries).unwrap();
    assert_eq!(format::write_clues(&most_symmetric.puzzle), "6 15 14/14 15 6");
}

#[test]
fn forced_cells_heed_the_digits() {
    // With 1 to 3, every sum of two cells has one combination; with 1 to 9, 5 has two.
    let counts = run(&diagram("2x2"), Options { list: true, ..with_digits(3) });
    assert!(small(counts.unique_classes.clone()) > 0);
    assert!(counts.classes().unwrap().all(|class| class.single_combination_runs == 4));
}

#[test]
fn the_atlas_has_each_shape_once() {
    let diagrams = diagrams_within(Size::new(3, 3).unwrap()).unwrap();
    let words: Vec<_> = diagrams.iter().map(Diagram::to_string).collect();
    assert_eq!(words, ["../..", ".../...", "..#/.../#..", ".../.../..#", ".../.../..."]);
    assert_eq!(diagrams_within(Size::new(5, 5).unwrap()), Err(CensusError::TooLarge));
}

#[test]
fn what_is_out_of_reach_is_refused() {
    let error = |word: &str, options| Plan::new(&diagram(word), options).err();
    let (plain, listed) = (Options::default(), Options { list: true, ..Options::default() });
    assert!(matches!(error("9x9", plain), Some(CensusError::TooWide | CensusError::OutOfMemory)));
    assert_eq!(error("9x9", listed), Some(CensusError::TooLargeToWalk));
    assert_eq!(error("6x6", listed), Some(CensusError::TooWide));
    assert_eq!(error(&["..#"; 10].concat(), listed), Some(CensusError::TooManyLikeParts));
    assert_eq!(error("2x2", by(CensusMethod::Tables, listed)), Some(CensusError::NeedsWalk));
}

#[test]
fn a_budget_stops_it() {
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(20));
    let stopped = census(&diagram("6x3"), Options::default(), &budget).err();
    assert_eq!(stopped, Some(CensusError::Stopped(Stopped::TimedOut)));
}
