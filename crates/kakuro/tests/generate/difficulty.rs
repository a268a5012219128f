use std::collections::HashSet;

use kakuro::explain::{self, Grader, Level, Score, Technique};
use kakuro::generate::{Batch, Difficulty, GenerateError, Generated, Layout, ScoreRange};
use kakuro::{Budget, Digit, Digits, Puzzle, combos};
use rayon::prelude::*;

use crate::making::{LEVELS, assert_publishable, collect, make, size};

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
        assert!((67..80).contains(&(100 * digits.len() / squares)), "{text} {level:?}");
        for digit in 1..=9 {
            let share = 100 * digits.iter().filter(|it| it.get() == digit).count() / digits.len();
            assert!((4..=21).contains(&share), "{text} {level:?}: {digit} is {share}%");
        }
        let runs =
            || made.iter().flat_map(|it| it.puzzle.diagram().runs().iter().zip(it.puzzle.clues()));
        let pairs = runs().filter(|(run, _)| run.len() == 2).count();
        let single =
            runs().filter(|(run, sum)| combos::combinations(sum.unwrap(), run.len()).len() == 1);
        let single_share = if level == Some(Level::Easy) { 70..90 } else { 30..58 };
        assert!((22..55).contains(&(100 * pairs / runs().count())), "{text} {level:?}");
        assert!(
            single_share.contains(&(100 * single.count() / runs().count())),
            "{text} {level:?}"
        );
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

/// The share of cells that follow from their two clues and the digits already placed.
fn without_marks(puzzle: &Puzzle) -> f64 {
    let diagram = puzzle.diagram();
    let mut placed = vec![Digits::NONE; diagram.cell_count()];
    for _ in diagram.cells() {
        for cell in diagram.cells() {
            let [across, down] = diagram.runs_through(cell).map(|id| {
                let cells = diagram.run(id).cells();
                let held: Digits = cells.iter().map(|&it| placed[it]).collect();
                let sets = combos::combinations(puzzle.clues()[id].unwrap(), cells.len());
                sets.iter().copied().filter(|set| set.contains_all(held)).collect::<Digits>() - held
            });
            if placed[cell].is_empty() && (across & down).len() == 1 {
                placed[cell] = across & down;
            }
        }
    }
    placed.iter().filter(|it| !it.is_empty()).count() as f64 / placed.len() as f64
}

fn steps(made: &Generated) -> Vec<explain::Step> {
    explain::explain(&made.puzzle, &Budget::unlimited()).unwrap().steps
}

#[test]
fn experts_are_hard_throughout() {
    (0..8).into_par_iter().for_each(|seed| {
        let made = make(&Layout::of_size(size("13x13")), Level::Expert, seed).unwrap();
        let (cells, mut placed, mut hard) = (made.solution.len(), 0, Vec::new());
        for step in steps(&made) {
            let is_hard = step.technique.level() > Level::Hard;
            hard.extend((is_hard && step.placed.len() + step.removed.len() > 0).then_some(placed));
            placed += step.placed.len();
        }
        assert!(without_marks(&made.puzzle) < 0.13, "{}", made.id);
        assert!(30 * hard.len() >= cells, "{}: {hard:?}", made.id);
        assert!(2 * hard[0] < cells && 2 * hard[hard.len() - 1] > cells, "{}: {hard:?}", made.id);
    });
}

#[test]
fn extreme_puzzles_are_made() {
    for (seed, text) in (0..).zip(["6x6", "8x7"]) {
        let made = make(&Layout::of_size(size(text)), Level::Extreme, seed).unwrap();
        assert_publishable(&made);
        assert_eq!(
            explain::grade(&made.puzzle, &Budget::unlimited()).unwrap().level,
            Level::Extreme
        );
    }
}

#[test]
fn a_range_of_scores_rises_evenly() {
    let level: ScoreRange = "1.5..4.5".parse().unwrap();
    for text in ["7x7", "10x10"] {
        let batch = Batch { layouts: &[Layout::of_size(size(text))], level, count: 13, seed: 1 };
        let grade = |made: Result<Generated, _>| {
            explain::grade(&made.unwrap().puzzle, &Budget::unlimited())
        };
        let scores: Vec<u32> = collect(batch)
            .into_iter()
            .map(|made| grade(made).unwrap().score.thousandths())
            .collect();
        assert!(scores.len() == 13 && scores.is_sorted(), "{scores:?}");
        assert!((1500..).step_by(250).zip(&scores).all(|(wanted, it)| it.abs_diff(wanted) < 100));
    }
}

#[test]
fn each_technique_gets_a_puzzle_that_needs_it() {
    let techniques = &Technique::ALL[1..Technique::NestedWhatIf as usize];
    techniques.par_iter().for_each(|&technique| {
        let made = make(&Layout::of_size(size("7x7")), technique, 1).unwrap();
        assert_publishable(&made);
        let used: Vec<Technique> = steps(&made).iter().map(|step| step.technique).collect();
        assert!(used.contains(&technique), "{technique}");
        assert!(technique < Technique::Mirror || without_marks(&made.puzzle) < 1.0, "{technique}");
        assert_eq!(made.grade.unwrap().level.max(Level::Hard), technique.level().max(Level::Hard));
    });
}

#[test]
fn a_level_and_a_technique_are_both_met() {
    for (level, technique) in
        [(Level::Hard, Technique::Crossing), (Level::Expert, Technique::NakedPair)]
    {
        let wanted = Difficulty { level: Some(level), ..technique.into() };
        let made = make(&Layout::of_size(size("8x8")), wanted, 1).unwrap();
        assert_eq!(made.grade.unwrap().level, level);
        assert!(steps(&made).iter().any(|step| step.technique == technique));
    }
}

#[test]
fn an_order_that_contradicts_itself_is_refused() {
    let (layout, score) = (Layout::of_size(size("8x8")), "3.5".parse::<Score>().unwrap());
    for wanted in [
        Difficulty { level: Some(Level::Easy), ..Technique::Fish.into() },
        Difficulty { level: Some(Level::Medium), ..score.into() },
        Difficulty { technique: Some(Technique::Chain), ..score.into() },
        Technique::Mistake.into(),
    ] {
        assert_eq!(make(&layout, wanted, 1), Err(GenerateError::Impossible(wanted)));
    }
    let wanted = Difficulty { level: Some(Level::Hard), ..Technique::AreaSum.into() };
    let message = make(&layout, wanted, 1).unwrap_err().to_string();
    assert_eq!(message, "there is no hard puzzle that needs area-sum");
}

#[test]
fn a_new_puzzle_and_its_order_survive_json() {
    let text = r#"{"level":"hard","score":3.4,"technique":"naked-pair"}"#;
    let wanted: Difficulty = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::from_value(serde_json::json!(wanted)).ok(), Some(wanted));
    let made = make(&Layout::of_size(size("7x7")), wanted, 1).unwrap();
    assert_eq!(made.id, "hard-3.4-naked-pair-7x7-1-1");
    assert_eq!(serde_json::from_value(serde_json::json!(made)).ok(), Some(made));
}
