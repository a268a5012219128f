//! All commands agree on what a puzzle is, and the result of each is an input for the next.

mod support;

use serde_json::json;
use support::{kakuro, kakuro_with};

const SMALL: &str = "Monday\n# 6\\ 10\\ #\n\\5 . . 14\\\n\\19 . 6 .\n# \\6 . .\n";
const NEEDS_ITS_GIVEN: &str = "# 5\\ 5\\\n\\5 1 .\n\\5 . .\n";

#[test]
fn a_puzzle_that_needs_its_given_is_unique_for_every_command() {
    for puzzle in [NEEDS_ITS_GIVEN.to_owned(), NEEDS_ITS_GIVEN.replace('1', "1!")] {
        let ask = |command| {
            let ran = kakuro_with(&[command, "--json"], &puzzle);
            assert_eq!(ran.status, 0, "{command}: {}", ran.stderr);
            ran.json().remove(0)
        };
        let solution = json!([[0, 0, 0], [0, 1, 4], [0, 4, 1]]);
        assert_eq!(
            (&ask("solve")["solution"], &ask("explain")["solution"]),
            (&solution, &solution)
        );
        assert_eq!(
            (&ask("check")["status"], &ask("check")["givens"]),
            (&json!("unique"), &json!([[1, 1]]))
        );
        assert_eq!(ask("grade")["level"], "easy");
        assert_eq!(ask("hint")["steps"][0]["placed"][0][2], 4);
        assert_eq!(ask("hint")["grid"][1][1], "1!");
    }
    let with_a_slip = NEEDS_ITS_GIVEN.replace("1 .", "1! 2");
    let problems = &kakuro_with(&["check", "--json"], with_a_slip).json()[0]["problems"];
    assert_eq!((&problems[0]["cells"], problems.get(1)), (&json!([[1, 2]]), None));
}

#[test]
fn every_result_can_be_piped_into_grade() {
    let expected = kakuro_with(&["grade", "--json"], SMALL).json().remove(0);
    let commands: [&[&str]; 10] = [
        &["solve", "--json"],
        &["solve", "--json", "--all", "--count"],
        &["check", "--json"],
        &["grade", "--json"],
        &["hint", "--json"],
        &["explain", "--json"],
        &["convert", "--to", "text"],
        &["solve"],
        &["explain"],
        &["hint", "--stage", "3"],
    ];
    for command in commands {
        let result = kakuro_with(command, [SMALL; 2].join("\n")).stdout;
        let ran = kakuro_with(&["grade", "--json"], &result);
        assert_eq!((ran.status, ran.json().len()), (0, 2), "{result}\n{}", ran.stderr);
        for key in
            ["score", "fingerprint"].into_iter().chain((command[0] != "hint").then_some("id"))
        {
            assert_eq!(ran.json()[1][key], expected[key], "{result}");
        }
    }
    let solved = kakuro(&["solve", "--diagram", "knuth-a", "5 19 6/6 10 14", "--json"]).stdout;
    assert_eq!(kakuro_with(&["grade", "--json"], solved).json()[0]["score"], expected["score"]);
}

#[test]
fn a_drawn_check_reads_as_the_draft_that_was_checked() {
    for draft in [SMALL.replace("19", "18"), NEEDS_ITS_GIVEN.replace('1', ".")] {
        let drawn = kakuro_with(&["check"], &draft).stdout;
        let grid = |text| kakuro_with(&["convert", "--json"], text).json()[0]["grid"].clone();
        assert_eq!(grid(&drawn), grid(&draft), "{drawn}");
    }
}
