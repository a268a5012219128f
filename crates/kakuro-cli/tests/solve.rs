//! `combos`, `solve` and `check`, through the real program.

mod support;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;
use support::{command, kakuro, kakuro_with};

const UNIQUE: &str = "# 4\\ 6\\\n\\3 . .\n\\7 . .\n";
const OPEN_SQUARE: [&str; 3] =
    ["--diagram", "8x8", "37 38 39 40 41 42 43 44/37 38 39 40 41 42 43 44"];

#[test]
fn combos_lists_and_narrows() {
    let plain = kakuro(&["combos", "22", "3", "--json"]);
    assert_eq!(
        plain.stdout,
        "{\"sum\":22,\"cells\":3,\"combinations\":[[5,8,9],[6,7,9]],\"possible\":[5,6,7,8,9],\"required\":[9]}\n"
    );
    let narrowed = kakuro(&[
        "combos",
        "15",
        "3",
        "--marks",
        "12,.,789",
        "--without",
        "9",
        "--with",
        "6",
        "--json",
    ]);
    assert_eq!(narrowed.json()[0]["combinations"], json!([[1, 6, 8], [2, 6, 7]]));
    assert_eq!(narrowed.json()[0]["marks"], json!([[1, 2], [6], [7, 8]]));
    let coloured = kakuro(&["combos", "3", "2", "--color", "always"]).stdout;
    assert!(coloured.contains("\x1b[32m[2]") && coloured.contains("\x1b[31m 3 "), "{coloured:?}");
}

#[test]
fn combos_says_which_sums_can_be_made() {
    for sum in ["19", "0", "274"] {
        let ran = kakuro(&["combos", sum, "2", "--json"]);
        assert_eq!((ran.status, &ran.json()[0]["combinations"]), (1, &json!([])));
        assert!(ran.stderr.contains("they make 3 to 17"), "{}", ran.stderr);
    }
    assert_eq!(kakuro(&["combos", "10", "3", "--marks", "1,2"]).status, 2);
    assert_eq!(kakuro(&["combos", "45", "10"]).status, 2);
}

fn grid() -> serde_json::Value {
    UNIQUE.lines().map(|row| row.split(' ').collect::<serde_json::Value>()).collect()
}

#[test]
fn solve_gives_each_verdict_with_its_exit_status() {
    let unique = kakuro_with(&["solve", "--json"], UNIQUE);
    assert_eq!(
        unique.json(),
        [
            json!({"id": "1", "status": "unique", "solution": [[0, 0, 0], [0, 1, 2], [0, 3, 4]], "grid": grid()})
        ]
    );
    assert_eq!(unique.status, 0);
    for (clues, status, count) in [("3 3/3 3", "multiple", "2"), ("3 3/3 4", "none", "0")] {
        let ran = kakuro(&["solve", "--json", "--count", "--stats", "--diagram", "2x2", clues]);
        let answer = &ran.json()[0];
        assert_eq!(
            (ran.status, &answer["status"], &answer["count"]),
            (1, &json!(status), &json!(count))
        );
        assert!(answer["micros"].is_f64() && answer["other"].is_array() == (status == "multiple"));
    }
}

#[test]
fn a_time_out_is_no_verdict() {
    let ran =
        kakuro(&[&["solve", "--json", "--count", "--timeout", "0.05"], &OPEN_SQUARE[..]].concat());
    assert_eq!((ran.status, &ran.json()[0]["status"]), (1, &json!("unknown")));
    assert!(ran.json()[0].get("count").is_none());
}

#[test]
fn all_lists_each_solution_once() {
    let ran = kakuro(&["solve", "--json", "--all", "--diagram", "3x3", "6 6 6/6 6 6"]);
    let solutions: std::collections::HashSet<_> =
        ran.json().into_iter().map(|it| it["solution"].clone()).collect();
    assert_eq!((ran.json().len(), solutions.len()), (12, 12), "the Latin squares of order 3");
}

#[test]
fn an_endless_list_streams_and_ends_quietly_with_its_pipe() {
    let mut listing = command(&[&["solve", "--json", "--all"], &OPEN_SQUARE[..]].concat());
    let mut child = listing.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(100).count(), 100);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[test]
fn a_bad_puzzle_is_named_and_the_rest_are_solved() {
    let ran = kakuro_with(
        &["solve", "--json"],
        format!("{UNIQUE}\n{}\n{UNIQUE}", UNIQUE.replace('7', "19")),
    );
    assert_eq!((ran.status, ran.json().len()), (2, 2));
    assert!(
        ran.stderr.contains("line 7")
            && ran.stderr.contains("r2c0 across: two cells cannot add up to 19"),
        "{}",
        ran.stderr
    );
}

#[test]
fn an_id_cannot_drive_the_terminal() {
    let puzzle = json!({"id": "\u{1b}[2J", "grid": [["#", "1\\"], ["\\1", "."]]}).to_string();
    for name in ["solve", "check", "grade", "hint", "explain"] {
        let ran = kakuro_with(&[name], &puzzle);
        assert!(!ran.stdout.is_empty() && !(ran.stdout + &ran.stderr).contains('\u{1b}'), "{name}");
    }
}

#[test]
fn check_passes_a_sound_puzzle_and_repairs_a_typo() {
    let sound = kakuro_with(&["check", "--json"], UNIQUE);
    assert_eq!(
        (sound.status, sound.json()),
        (0, vec![json!({"id": "1", "status": "unique", "problems": [], "grid": grid()})])
    );
    let mistyped = kakuro_with(&["check", "--json"], UNIQUE.replace("\\3", "\\33"));
    let answer = &mistyped.json()[0];
    assert_eq!((mistyped.status, &answer["status"]), (1, &json!("none")));
    assert_eq!(answer["problems"][0]["cells"], json!([[1, 0]]));
    assert_eq!(answer["repairs"], json!([{"cell": [1, 0], "direction": "across", "clue": 3}]));
}
