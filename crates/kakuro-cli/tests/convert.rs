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
    assert_eq!(derive("1 2\n3 4").stdout, TEXT);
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
fn a_file_is_not_replaced_if_any_puzzle_is_bad() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "precious").unwrap();
    let convert = |input| {
        kakuro_with(&["convert", "--to", "url", "-o", path.to_str().unwrap()], input).status
    };
    assert_eq!(convert("no puzzle".to_owned()), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(convert(format!("kakuro/2/2/n\n{URL}")), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(fs::read_to_string(path.with_added_extension("partial")).unwrap(), URL);
}

#[test]
fn a_table_of_digits_gets_no_verdict() {
    for command in ["solve", "check", "grade", "hint", "explain"] {
        for table in ["0 0 0\n0 1 2\n0 3 4", "white cells\n0, 0, 0\n0, 1, 1\n0, 1, 1", "1 2\n3 4"] {
            let ran = kakuro_with(&[command], table);
            assert!(ran.status == 2 && ran.stderr.contains("--derive-clues"), "{command} {table}");
            assert_eq!(ran.stdout, "");
        }
    }
}

#[test]
fn json_keeps_its_other_keys() {
    let grid = r##""grid":[["#","4\\","6\\"],["\\3",".","."],["\\7",".","."]]"##;
    let rest = r#""author":"Ann","level":"easy","big":12345678901234567890123,"more":{"a":[1.50]}"#;
    let line = format!("{{\"id\":\"a\",{grid},{rest}}}\n");
    assert_eq!(kakuro_with(&["convert", "--json"], &line).stdout, line);
    assert_eq!(kakuro_with(&["convert", "--json"], line.replace(":{", ":{\r\n\t ")).stdout, line);

    let draft = line.replace(r"\\7", "#");
    let made =
        kakuro_with(&["generate", "--complete", "--level", "any", "--json", "--seed", "1"], draft);
    let made = &made.json()[0];
    assert_eq!(
        (&made["id"], &made["author"], made.get("level")),
        (&"a".into(), &"Ann".into(), None)
    );
}

#[test]
fn an_id_cannot_drive_the_terminal() {
    let input = format!("Mon\u{9b}31m\u{202e}day\u{1b}\n{TEXT}");
    let commands: [&[&str]; 8] = [
        &["solve"],
        &["solve", "--json"],
        &["check"],
        &["grade"],
        &["explain"],
        &["convert", "--json"],
        &["convert", "--to", "text"],
        &["generate", "--complete", "--level", "any", "--json"],
    ];
    for command in commands {
        for input in [input.clone(), input.replace("\\7", "\\77")] {
            let ran = kakuro_with(command, input);
            let shown = ran.stdout + &ran.stderr;
            assert!(
                shown.contains("day") && !shown.contains(['\u{9b}', '\u{202e}', '\u{1b}']),
                "{shown}"
            );
        }
    }
    let id = &kakuro_with(&["convert", "--json"], &input).json()[0]["id"];
    assert_eq!(id, "Mon\u{9b}31m\u{202e}day\u{1b}");
}

#[test]
fn each_diagram_of_a_file_is_done_and_a_bad_one_is_named() {
    let diagrams = "2x2\n../.\n\n..\n.o\n\n3x2\n";
    for command in [&["census", "-"][..], &["generate", "--layout", "-", "--level", "any"]] {
        let ran = kakuro_with(&[command, &["--json"]].concat(), diagrams);
        assert_eq!((ran.status, ran.json().len()), (2, 2));
        assert!(
            ran.stderr.contains("line 2: ") && ran.stderr.contains("line 5: "),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn no_cell_of_the_csv_table_is_digits_with_spaces() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    kakuro(&["table", "-o", path.to_str().unwrap()]);
    let table = fs::read_to_string(path).unwrap();
    assert!(table.contains("\n8,3,12345,1,no,125|134\n") && !table.contains(' '));
}
