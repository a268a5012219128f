//! `kakuro census --fillings-only` and `--estimate`.

mod support;

use serde_json::{Value, json};
use support::kakuro;

fn census(arguments: &str) -> support::Ran {
    kakuro(&["census"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

#[test]
fn fillings_only_stops_after_the_fillings() {
    let expected = json!({"diagram": "..#/.../#..", "digits": 7, "fillings": "168210"});
    assert_eq!(census("knuth-a --digits 7 --fillings-only --json").json(), [expected]);
    assert!(census("4x4 --fillings-only").stdout.ends_with("fillings  4,048,476,235,776\n"));
    assert_eq!(census("4x2 --digits 3 --fillings-only --json").json()[0]["fillings"], "0");
}

#[test]
fn the_memory_limit_is_named_with_a_way_out() {
    let ran = census("5x5 --fillings-only --memory 0.001");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("0.001 GB") && ran.stderr.contains("--estimate"), "{}", ran.stderr);
}

#[test]
fn an_estimate_stands_in_place_of_the_unique_counts() {
    let line = &census("knuth-a --estimate --seed 1 --samples 20000 --json").json()[0];
    let [low, estimate, high] =
        ["low", "estimate", "high"].map(|key| line["unique_share"][key].as_f64().unwrap());
    assert!((low..high).contains(&estimate) && high < 1.3 * low, "{line}");
    assert!((low..high).contains(&(78_690.0 / 1_432_872.0)), "{line}");
    assert_eq!((&line["fillings"], line.get("unique")), (&json!("1432872"), None));
}

#[test]
fn a_bound_has_no_estimate() {
    let share = &census("5x4 --estimate --samples 3000 --json").json()[0]["unique_share"];
    assert_eq!((&share["estimate"], share["low"].as_f64()), (&Value::Null, Some(0.0)));
    assert!(share["high"].as_f64().unwrap() > 0.0);
    assert!(census("5x4 --estimate --samples 3000").stdout.contains("too few unique ones"));
}

#[test]
fn a_timed_run_says_how_to_repeat_it() {
    let timed = census("3x3 --estimate --seconds 0.2 --threads 2").stdout;
    let (_, flags) = timed.trim_end().split_once("repeat with ").unwrap();
    let repeated = census(&format!("3x3 --estimate {flags} --threads 1")).stdout;
    let share = |text: &str| text.split_once("unique").unwrap().1.to_owned();
    assert_eq!(share(&repeated), share(&timed));
}

#[test]
fn options_of_other_modes_are_refused() {
    for flags in
        ["--seed 1", "--estimate --memory 1", "--estimate --list", "--estimate --fillings-only"]
    {
        assert_eq!(census(&format!("2x2 {flags}")).status, 2, "{flags}");
    }
}
