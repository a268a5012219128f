//! `kakuro explain`, `hint` and `grade`.

mod support;

use serde_json::json;
use support::kakuro_with;

const TINY: &str = "# 4\\ 6\\\n\\3 . .\n\\7 . .\n";
const LOOSE: &str = "# 5\\ 5\\\n\\5 . .\n\\5 . .\n";

#[test]
fn grade_gives_a_line_for_each_puzzle() {
    let batch = format!("first\n{TINY}\nsecond\n{TINY}");
    let ran = kakuro_with(&["grade", "--json"], &batch);
    let lines = ran.json();
    assert_eq!((ran.status, lines.len()), (0, 2));
    assert_eq!((&lines[1]["id"], &lines[1]["level"]), (&json!("second"), &json!("easy")));
    let score = lines[0]["score"].as_f64().unwrap();
    let text = kakuro_with(&["grade"], &batch).stdout;
    assert_eq!(text.lines().next(), Some(&*format!("easy    {score:.3}  first")));
}

#[test]
fn explain_numbers_its_steps_and_ends_with_the_solution() {
    let line = &kakuro_with(&["explain", "--json"], TINY).json()[0];
    let steps = line["steps"].as_array().unwrap();
    let placed: Vec<_> = steps.iter().map(|step| &step["placed"][0]).collect();
    assert_eq!(json!(placed), json!([[1, 1, 1], [1, 2, 2], [2, 2, 4], [2, 1, 3]]));
    assert_eq!((&line["level"], &steps[0]["technique"]), (&json!("easy"), &json!("crossing")));

    let text = kakuro_with(&["explain"], TINY).stdout;
    assert!(text.contains("\n2–4. Last cells. By subtraction, r1c2=2, r2c2=4 and r2c1=3.\n"));
    assert!(text.contains("│  3  │  4  │"));
}

#[test]
fn a_hint_points_before_it_tells() {
    let stages = ["Look at the 3 across at r1c0", "Crossing clues.", "r1c1 is 1."];
    for (shown, stage) in (1..).zip(["1", "2", "3"]) {
        let text = kakuro_with(&["hint", "--stage", stage], TINY).stdout;
        assert_eq!(stages.iter().filter(|it| text.contains(*it)).count(), shown, "{text}");
    }
    assert_eq!(kakuro_with(&["hint", "--stage", "4"], TINY).status, 2);
}

#[test]
fn a_hint_heeds_entries_and_marks() {
    let steps = |input: &str| kakuro_with(&["hint", "--json"], input).json()[0]["steps"].clone();
    let grid = json!([["#", "4\\", "6\\"], ["\\3", ".", "."], ["\\7", ".", "."]]);
    let marked = json!({"grid": grid, "marks": [["", "", ""], ["", "", ""], ["", "", "4"]]});
    assert_eq!(steps(&marked.to_string())[0]["placed"], json!([[2, 2, 4]]));

    let wrong = steps(&TINY.replace("\\7 . .", "\\7 . 5"));
    assert_eq!(wrong[0]["technique"], "mistake");
    assert_eq!(wrong[0]["removed"], json!([[2, 2, 5]]));
    assert_eq!(steps("# 4\\ 6\\\n\\3 1 2\n\\7 3 4\n"), json!([]));
}

#[test]
fn an_unsound_puzzle_gets_the_answer_of_check() {
    for input in [LOOSE, &TINY.replace("\\7", "\\8")] {
        for format in ["--json", "--color=never"] {
            let checked = kakuro_with(&["check", format], input).stdout;
            for command in ["grade", "explain", "hint"] {
                let ran = kakuro_with(&[command, format], input);
                assert_eq!((ran.status, &ran.stdout), (1, &checked));
                assert!(!ran.stdout.is_empty());
            }
        }
    }
}

#[test]
fn a_time_out_is_said() {
    let ran = kakuro_with(&["explain", "--json", "--timeout", "0"], TINY);
    assert_eq!((ran.status, &ran.json()[0]["status"]), (1, &json!("unknown")));
    assert!(ran.stderr.contains("timed out"));
}

#[test]
fn a_summary_has_the_key_steps_with_their_candidates() {
    let puzzle = "# 22\\ 7\\\n# . 4\n\\7 . .\n\\10 . .\n";
    let text = kakuro_with(&["explain", "--summary"], puzzle).stdout;
    assert!(text.contains("Area sum.") && text.contains("Easier steps."), "{text}");
    assert!(text.contains("[56789]") && !text.contains("Last cell"), "{text}");
    let [all, summary] = [&["explain", "--json"][..], &["explain", "--json", "--summary"]]
        .map(|arguments| kakuro_with(arguments, puzzle).json().remove(0));
    let key = all["key_steps"][0].as_u64().unwrap() as usize;
    assert_eq!(summary["steps"], json!([all["steps"][key - 1]]));
}

#[test]
fn a_corner_gets_a_hint_but_no_grade() {
    let corner = "# 4\\ # #\n\\3 . . #\n# . . .\n";
    let ran = kakuro_with(&["hint", "--json"], corner);
    assert_eq!((ran.status, &ran.json()[0]["answer"]), (0, &json!("r1c1 is 1.")));
    assert_eq!(ran.json()[0].get("level"), None);

    let about = |cell| kakuro_with(&["hint", "--stage", "3", "--cell", cell], corner);
    assert!(about("r2c1").stdout.ends_with("r2c1 is 3.\n"));
    for (cell, status, cause) in
        [("r2c3", 1, "r2c3 does not follow"), ("r1c3", 2, "not a white cell"), ("2,1", 2, "r3c4")]
    {
        let ran = about(cell);
        assert!(ran.status == status && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
