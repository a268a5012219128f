//! Input, batches and `convert`, through the real program.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::{command, kakuro, kakuro_with};

const URL: &str = "https://puzz.link/p?kakuro/2/2/n4637\n";
const TEXT: &str = "#    4\\   6\\\n\\3   .    .\n\\7   .    .\n\n";

#[test]
fn a_url_is_an_input_and_files_may_be_in_utf_16() {
    assert_eq!(kakuro(&["convert", URL.trim(), "--to", "text"]).stdout, TEXT);
    let text = format!("\u{feff}Πάζλ\r\n{TEXT}");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(kakuro_with(&["convert", "--to", "text"], bytes).stdout, format!("# Πάζλ\n{TEXT}"));
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_after_a_bad_puzzle_on_any_threads() {
    let line = |number| match number % 1000 {
        0 => format!("kakuro/2/2/n463 p{number}\n"),
        _ => format!("kakuro/2/2/n4637 p{number}\n"),
    };
    let input: String = (1..=3000).map(line).collect();
    let expected: Vec<_> =
        (1..=3000).filter(|it| it % 1000 > 0).map(|it| format!("p{it}")).collect();
    for threads in ["1", "5"] {
        let ran = kakuro_with(&["convert", "--json", "--threads", threads], &input);
        assert_eq!(ran.status, 2);
        assert!(ran.json().iter().map(|object| &object["id"]).eq(&expected));
        let places: Vec<_> =
            ran.stderr.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
        assert_eq!(
            places,
            [1000, 2000, 3000].map(|it| format!("standard input, line {it} (p{it})"))
        );
    }
}

#[test]
fn each_result_appears_while_the_input_is_still_open() {
    let mut command = command(&["convert", "--to", "url"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        child.stdin.as_ref().unwrap().write_all(URL.as_bytes()).unwrap();
        assert_eq!(results.next().unwrap().unwrap(), URL.trim());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut command = command(&["convert", "--to", "text", "--threads", "3"]);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    drop(child.stdout.take());
    while child.stdin.as_ref().unwrap().write_all(URL.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn clues_are_derived_from_a_filled_grid() {
    let derive = |grid| kakuro_with(&["convert", "--derive-clues", "--to", "text"], grid);
    assert_eq!(derive("0 0 0\n0 1 2\n0 3 4").stdout, TEXT);
    assert_eq!(derive("# 99\\ #\n# 1 2\n\\5 3 4").stdout, TEXT);
    assert!(derive("# # #\n# 1 2\n# . 4").stderr.contains("r2c1 is empty"));
    assert!(derive("# # #\n# 1 2\n# 1 4").stderr.contains("r2c1: its down run already has a 1"));
}

#[test]
fn dropped_digits_and_variant_rules_get_a_warning() {
    let ran = kakuro_with(&["convert", "--to", "url"], TEXT.replacen('.', "1", 1).repeat(2));
    assert_eq!((ran.status, ran.stdout), (0, URL.repeat(2)));
    assert_eq!(ran.stderr.matches("dropped").count(), 1);
    assert!(kakuro(&["convert", "kakuro/v:/2/2/n4637", "--json"]).stderr.contains("variant"));
}

#[test]
fn a_file_is_not_replaced_by_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "precious").unwrap();
    let convert = |input| {
        kakuro_with(&["convert", "--to", "url", "-o", path.to_str().unwrap()], input).status
    };
    assert_eq!(convert("no puzzle".to_owned()), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(convert(format!("kakuro/2/2/n\n{URL}")), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), URL);
}
