//! Published puzzles.

use std::collections::BTreeMap;

use kakuro::explain::{self, Grade, Level};
use kakuro::solve::{Verdict, solve};
use kakuro::{Budget, Puzzle};
use rayon::prelude::*;
use serde_json::Value;

use crate::{reader, support};

fn unique(name: &str) -> Vec<(Puzzle, Value)> {
    support::corpus(name).into_iter().filter(|(_, line)| line["solutions"] == 1).collect()
}

fn grade(puzzle: &Puzzle) -> Grade {
    explain::grade(puzzle, &Budget::unlimited()).unwrap()
}

fn explain_to_the_end(puzzles: &[(Puzzle, Value)]) {
    puzzles.par_iter().for_each(|(puzzle, _)| {
        let Verdict::Unique(solution) = solve(puzzle, &Budget::unlimited()) else { panic!() };
        let explanation = explain::explain(puzzle, &Budget::unlimited()).unwrap();
        reader::check(puzzle, &solution, explanation.grade.level, &explanation.steps);
    });
}

#[test]
#[ignore = "needs KAKURO_CORPUS"]
fn corpus_janko_is_explained() {
    let puzzles = unique("janko");
    assert_eq!(puzzles.len(), 998);
    explain_to_the_end(&puzzles);
}

#[test]
#[ignore = "needs KAKURO_CORPUS"]
fn corpus_hardest_are_explained() {
    let mut puzzles = unique("stress");
    puzzles.retain(|(_, line)| line["kind"] == "unique-and-hard");
    assert_eq!(puzzles.len(), 20);
    explain_to_the_end(&puzzles);
}

#[test]
#[ignore = "needs KAKURO_CORPUS"]
fn corpus_nikoli_scores_follow_the_labels() {
    let label = |line: &Value| line["label"].as_str().unwrap().parse::<Level>().unwrap();
    let graded: Vec<_> =
        unique("nikoli").iter().map(|(it, line)| (label(line), grade(it))).collect();
    let pairs = graded.iter().flat_map(|low| graded.iter().map(move |high| (low, high)));
    let pairs: Vec<_> = pairs.filter(|(low, high)| low.0 < high.0).collect();
    let agreed = pairs.iter().filter(|(low, high)| low.1.score < high.1.score).count();
    assert!(agreed * 100 >= pairs.len() * 85, "{agreed} of {}", pairs.len());
    assert!(graded.iter().all(|(_, grade)| grade.level <= Level::Hard));
}

#[test]
#[ignore = "needs KAKURO_CORPUS"]
fn corpus_puzzles_of_one_size_spread_over_the_levels() {
    let mut by_size: BTreeMap<String, Vec<Level>> = BTreeMap::new();
    for (puzzle, _) in unique("janko") {
        by_size.entry(puzzle.diagram().size().to_string()).or_default().push(grade(&puzzle).level);
    }
    for (size, levels) in by_size.iter().filter(|(_, levels)| levels.len() >= 50) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let percent = levels.iter().filter(|&&it| it == level).count() * 100 / levels.len();
            assert!((5..=70).contains(&percent), "{percent}% of {size} are {level}");
        }
    }
}
