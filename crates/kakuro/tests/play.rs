//! Games: whose digits are whose, the moves, and in-grid help, against the plain solver.

mod support;

use kakuro::check::mistakes;
use kakuro::explain::{self, Technique};
use kakuro::play::Game;
use kakuro::{Budget, CellId, Digit, Digits, Draft, Filling, Puzzle, format};
use rand::RngExt;
use support::{plain_solutions, random_diagram, random_puzzle, rng};

/// Small puzzles, most with several solutions, with some digits of one solution written in; and
/// the solutions that have those digits.
fn games() -> impl Iterator<Item = (Game, Vec<Filling>)> {
    (0..150).map(|seed| {
        let mut rng = rng(seed);
        let diagram = random_diagram(&mut rng, 3, 3, 0.8);
        let (mut puzzle, filling) = random_puzzle(&mut rng, diagram);
        let mut game = Game::from(&puzzle);
        for cell in puzzle.diagram().cells().filter(|_| rng.random_bool(0.3)) {
            puzzle.set_given(cell, Some(filling[cell]));
            game.write(cell, Some(filling[cell]));
        }
        (game, plain_solutions(&puzzle, usize::MAX))
    })
}

fn read(text: &str) -> Game {
    Game::from_draft(&format::read_one(text).unwrap().draft, &Budget::unlimited()).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[test]
fn digits_are_givens_just_when_they_leave_one_solution_of_several() {
    let mut met = [0; 2];
    for (game, solutions) in games() {
        let draft = Draft::from(&game);
        let are_givens = solutions.len() == 1 && plain_solutions(game.puzzle(), 2).len() == 2;
        let expected = if are_givens { Puzzle::try_from(&draft).unwrap().into() } else { game };
        assert_eq!(Game::from_draft(&draft, &Budget::unlimited()).unwrap(), expected);
        met[usize::from(are_givens)] += 1;
    }
    assert!(met.iter().all(|&count| count > 20), "{met:?}");
}

#[test]
fn a_given_cannot_be_changed() {
    let mut game = read("# 5\\ 5\\\n\\5 1! .\n\\5 . .");
    let before = game.clone();
    game.write(CellId::new(0), Some(digit(2)));
    game.toggle_mark(CellId::new(0), digit(2));
    assert_eq!(game, before);
}

#[test]
fn help_rules_out_nothing_that_a_solution_uses() {
    for (mut game, solutions) in games() {
        game.fill_marks();
        let diagram = game.puzzle().diagram();
        for cell in diagram.cells() {
            let used: Digits = solutions.iter().map(|solution| solution[cell]).collect();
            assert!(game.digit(cell).is_some() || game.progress()[cell].marks.contains_all(used));
            let help = game.cell_help(cell);
            assert!(help.possible.contains_all(used));
            for (help, run) in help.runs.iter().zip(diagram.runs_through(cell)) {
                for solution in &solutions {
                    let set: Digits =
                        diagram.run(run).cells().iter().map(|&it| solution[it]).collect();
                    assert!(help.clue.as_ref().unwrap().combinations.contains(&set));
                    assert!(set.contains_all(help.needs));
                }
            }
        }
    }
}

#[test]
fn crossing_runs_and_marks_rule_combinations_out() {
    let mut game = read("# 4\\ 11\\\n\\8 . .\n\\7 . .");
    let [first, second] = [0, 1].map(CellId::new);
    let fitting = |game: &Game| {
        let [across, _] = game.cell_help(first).runs;
        across.clue.unwrap().combinations.iter().map(Digits::to_string).collect::<Vec<_>>()
    };
    assert_eq!(fitting(&game), ["17", "35"]);
    game.toggle_mark(first, digit(9));
    assert_eq!(fitting(&game), ["17", "35"], "the cell's own marks do not count");
    [5, 6].into_iter().for_each(|value| game.toggle_mark(second, digit(value)));
    assert_eq!(fitting(&game), ["35"]);
    assert_eq!(game.cell_help(first).possible.to_string(), "3");
}

#[test]
fn erased_digits_leave_no_trace_in_the_marks() {
    for seed in 0..200 {
        let mut rng = rng(seed);
        let diagram = random_diagram(&mut rng, 4, 4, 0.8);
        let mut game = Game::from(random_puzzle(&mut rng, diagram).0);
        game.fill_marks();
        let (filled, cells) = (game.clone(), game.progress().len());
        let mut written = Vec::new();
        for _ in 0..rng.random_range(1..5) {
            written.push(CellId::new(rng.random_range(0..cells)));
            game.write(written[written.len() - 1], Some(digit(rng.random_range(1..=9))));
            if rng.random_bool(0.5) {
                game.fill_marks();
            }
        }
        written.iter().for_each(|&cell| game.write(cell, None));
        for cell in filled.puzzle().diagram().cells().filter(|cell| !written.contains(cell)) {
            assert_eq!(game.progress()[cell].marks, filled.progress()[cell].marks, "seed {seed}");
        }
        game.fill_marks();
        assert_eq!(game, filled, "seed {seed}");
    }
}

#[test]
fn a_mark_that_the_player_took_away_stays_away() {
    let mut game = read("# 12\\ 9\\\n\\10 . .\n\\11 . .");
    let [first, second] = [0, 1].map(CellId::new);
    game.fill_marks();
    game.toggle_mark(second, digit(3));
    game.write(first, Some(digit(4)));
    game.toggle_mark(first, digit(7));
    assert_eq!(game.digit(first), Some(digit(4)), "a mark does not replace a digit");
    game.write(first, None);
    game.fill_marks();
    assert_eq!(game.progress()[second].marks.to_string(), "124678");
}

#[test]
fn a_wrong_digit_is_blamed_alone_and_costs_the_player_no_elimination() {
    let mut game = read("# 6\\ 10\\ #\n\\5 . . 14\\\n\\19 . . .\n# \\6 . .");
    let [first, second] = [0, 1].map(CellId::new);
    game.fill_marks();
    game.toggle_mark(first, digit(1));
    for wrong in [2, 4] {
        game.write(second, Some(digit(wrong)));
        game.fill_marks();
        let flagged = mistakes(&game, &Budget::unlimited()).unwrap();
        assert_eq!(flagged, [game.puzzle().diagram().position(second)]);
    }
    game.write(second, None);
    game.fill_marks();
    assert_eq!(game.progress()[first].marks.to_string(), "24");
}

#[test]
fn the_check_and_the_hint_find_the_same_mistakes() {
    let (budget, mut met) = (Budget::unlimited(), 0);
    for seed in 0..200 {
        let mut rng = rng(seed);
        let mut game = read("# 6\\ 10\\ #\n\\5 . . 14\\\n\\19 . . .\n# \\6 . .");
        for _ in 0..rng.random_range(0..5) {
            let (cell, digit) =
                (CellId::new(rng.random_range(0..7)), digit(rng.random_range(1..=9)));
            match rng.random_range(0..4) {
                0 => game.write(cell, Some(digit)),
                1 => game.fill_marks(),
                _ => game.toggle_mark(cell, digit),
            }
        }
        let steps = explain::hint(&game, None, &budget).unwrap().unwrap().steps;
        let pointed_out = steps.iter().filter(|step| step.technique == Technique::Mistake);
        let mut pointed_out: Vec<_> = pointed_out.map(|step| step.cells[0]).collect();
        pointed_out.sort();
        assert_eq!(mistakes(&game, &budget).unwrap(), pointed_out, "seed {seed}");
        met += usize::from(!pointed_out.is_empty());
    }
    assert!((50..180).contains(&met), "{met}");
}
