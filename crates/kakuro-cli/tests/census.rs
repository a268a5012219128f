//! `kakuro census`, `merge` and `atlas`.

mod support;

use std::fs;
use std::path::Path;

use serde_json::json;
use support::{Ran, command, kakuro, run};
use tempfile::tempdir;

const REAL_SIZE: &str = "...#../...#../##...#/#...##/..#.../..#...";

fn in_folder(folder: &Path, line: &str) -> Ran {
    let mut command = command(&line.split(' ').collect::<Vec<_>>());
    command.current_dir(folder);
    run(command, "")
}

fn assert_refused(ran: &Ran, words: &[&str]) {
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
    for word in words {
        assert!(ran.stderr.contains(word), "no {word:?} in {}", ran.stderr);
    }
}

#[test]
fn counts_are_strings() {
    let expected = json!({
        "diagram": "..#/.../#..", "digits": 9, "fillings": "1432872", "unique": "78690",
        "symmetries": "8", "filling_classes": "183696", "unique_classes": "9932",
        "classes_by_symmetries": {"1": "9741", "2": "190", "4": "1"}, "clue_sets": "356215",
    });
    assert_eq!(kakuro(&["census", "knuth-a", "--json"]).json(), [expected]);
    let histogram = &kakuro(&["census", "2x2", "--histogram", "--json"]).json()[0]["histogram"];
    assert_eq!((&histogram["1"], &histogram["2"]), (&json!("580"), &json!("720")));
}

#[test]
fn unique_only_stops_at_two_counts() {
    let counted = kakuro(&["census", REAL_SIZE, "--unique-only", "--json"]).json();
    let counted = counted[0].as_object().unwrap();
    assert!(counted.keys().eq(["diagram", "digits", "fillings", "unique"]));
    assert_eq!(counted["unique"], "1643973978180757248");
    assert_eq!(kakuro(&["census", "2x2", "--unique-only"]).stdout.lines().count(), 3);
}

#[test]
fn a_count_that_is_left_out_is_named() {
    let squares = ["..#".repeat(17), "..#".repeat(17)].join("/");
    assert!(kakuro(&["census", &squares]).stdout.contains("left out"));
    let counted = &kakuro(&["census", &squares, "--json"]).json()[0];
    assert!(
        counted["unique_classes"].is_string() && counted.get("classes_by_symmetries").is_none()
    );
}

#[test]
fn a_list_has_the_solutions_asked_for() {
    let both = kakuro(&["census", "3x2", "--histogram", "--solutions", "most", "--json"]);
    let lines = both.json();
    let most = lines[0]["histogram"]
        .as_object()
        .unwrap()
        .keys()
        .map(|it| it.parse::<u64>().unwrap())
        .max();
    assert!(lines.len() > 1 && lines[1..].iter().all(|class| class["solutions"].as_u64() == most));
    let list = kakuro(&["census", "3x2", "--list", "--solutions", "7", "--json"]).stdout;
    let counted = support::kakuro_with(&["solve", "--count", "--json"], &list).json();
    assert!(!counted.is_empty() && counted.iter().all(|puzzle| puzzle["count"] == "7"));
}

#[test]
fn shards_go_on_by_the_method_of_those_beside_them() {
    let folder = tempdir().unwrap();
    let run = |options: &str| {
        in_folder(
            folder.path(),
            &format!("census ..####/...###/#...##/##...#/###.../####.. {options}"),
        )
    };
    let division = |name| fs::read_to_string(folder.path().join(name)).unwrap().contains("tables");
    run("--shard 99999/100000 --method walk -o 1.json");
    run("--shard 100000/100000 -o 2.json");
    run("--shard 100000/100000 -o elsewhere.txt");
    assert_eq!(["1.json", "2.json", "elsewhere.txt"].map(division), [false, false, true]);
}

#[test]
fn threads_and_vectors_change_nothing() {
    let with = |threads, vectors| {
        let options = ["--threads", threads, "--vectors", vectors];
        kakuro(&[&["census", "...#/..../#...", "--histogram", "--json"], &options[..]].concat())
            .stdout
    };
    assert!(with("1", "best").contains("\"unique\":\"536764\""));
    assert_eq!(with("1", "best"), with("3", "portable"));
}

#[test]
fn listed_puzzles_are_unique() {
    let list = kakuro(&["census", "knuth-b", "--list", "--json"]);
    assert_eq!(list.json().iter().filter(|class| class["symmetries"] == 2).count(), 3);
    let solved = support::kakuro_with(&["solve", "--json"], &list.stdout).json();
    assert_eq!(solved.iter().filter(|puzzle| puzzle["status"] == "unique").count(), 49);
}

#[test]
fn a_plot_is_written_beside_the_counts() {
    let folder = tempdir().unwrap();
    let run = |line| in_folder(folder.path(), line);
    assert_eq!(run("census 3x2 --histogram --plot plot.svg -o counts").status, 0);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("plot.svg").starts_with("<svg") && read("counts").contains("3,552"));
    assert_eq!(run("census 3x2 --digits 2 --histogram --plot empty.png").status, 0);
    assert_refused(&run("census 3x2 --histogram --plot plot.gif"), &[".svg, .png or .pdf"]);
    assert_refused(&run("census 3x2 --histogram --plot absent/plot.svg"), &["cannot write"]);
}

#[test]
fn a_long_census_is_refused_with_the_ways_out() {
    assert_refused(
        &kakuro(&["census", "5x5", "--threads", "1"]),
        &["--estimate", "--shard", "--force"],
    );
    for diagram in ["6x6", "9x9"] {
        assert_refused(&kakuro(&["census", diagram, "--unique-only"]), &["too wide", "--estimate"]);
    }
    let tight = kakuro(&[
        "census",
        "##..#/....#/..#../#..../#..##",
        "--method",
        "tables",
        "--memory",
        "0.05",
    ]);
    assert_refused(&tight, &["--memory is 0.05 GB", "--estimate"]);
    assert_refused(&kakuro(&["census", REAL_SIZE, "--histogram"]), &["with no list or histogram"]);
    assert_refused(
        &kakuro(&["census", "6x5", "--shard", "1/2", "--threads", "1"]),
        &["this shard would take about"],
    );
}

#[test]
fn one_bad_diagram_leaves_the_rest_done() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("three.txt"), "2x2\n9x9\nknuth-b\n").unwrap();
    let ran = in_folder(folder.path(), "census three.txt --json");
    let unique: Vec<_> = ran.json().iter().map(|it| it["unique"].clone()).collect();
    assert_eq!((ran.status, unique), (2, vec![json!("580"), json!("6840")]));
}

#[test]
fn merged_shards_print_what_the_whole_run_does() {
    let folder = tempdir().unwrap();
    let run = |line: &str| in_folder(folder.path(), line);
    for (name, options) in [
        ("a", "--digits 7"),
        ("b", "--histogram"),
        ("c", "--list"),
        ("d", "--solutions most"),
        ("e", "--unique-only --method tables"),
    ] {
        for number in 1..=3 {
            let ran = run(&format!("census 4x2 {options} --shard {number}/3 -o {name}{number}"));
            assert_eq!((ran.status, ran.stdout + &ran.stderr), (0, String::new()));
        }
        for json in ["", " --json"] {
            let whole = run(&format!("census 4x2 {options}{json}"));
            let merged = run(&format!("merge {name}3 {name}1 {name}2{json}"));
            assert_eq!((merged.status, merged.stdout), (0, whole.stdout));
        }
    }
    fs::write(folder.path().join("cut"), &fs::read(folder.path().join("a2")).unwrap()[..90])
        .unwrap();
    fs::copy(folder.path().join("a1"), folder.path().join("copy")).unwrap();
    assert_refused(&run("merge a1 a3"), &["shard 2/3 is missing"]);
    assert_refused(&run("merge a1 a2 a3 copy"), &["shard 1/3 is repeated, in a1 and copy"]);
    assert_refused(&run("merge a1 cut a3"), &["cut: it is truncated"]);
    assert_refused(&run("merge b2 a1 a3"), &["b2 does not match"]);
    assert_refused(&run("merge a1 a2 a3 absent"), &["cannot read absent"]);
    assert_refused(&run("merge a1 a2 a3 -o a2"), &["one of this command's inputs"]);
}

#[test]
fn a_finished_shard_is_neither_redone_nor_replaced() {
    let folder = tempdir().unwrap();
    let (run, file) = (|line| in_folder(folder.path(), line), folder.path().join("part"));
    run("census 3x2 --shard 1/2 -o part");
    let finished = fs::read(&file).unwrap();
    let again = run("census 3x2 --shard 1/2 -o part");
    assert!(again.status == 0 && again.stderr.contains("has shard 1/2 already"));
    assert_refused(&run("census 3x2 --shard 2/2 -o part"), &["it holds other work, shard 1/2"]);
    assert_eq!(fs::read(&file).unwrap(), finished);

    fs::write(&file, &finished[..40]).unwrap();
    assert_eq!(run("census 3x2 --shard 1/2 -o part").stderr, "");
    assert_eq!(fs::read(&file).unwrap(), finished);
}

#[test]
fn the_atlas_page_has_what_the_command_writes() {
    let page = include_str!("../../../docs/atlas.md");
    let small = kakuro(&["atlas", "--within", "4x3", "--rectangles", "6x2,3x3"]).stdout;
    let rows: Vec<_> = small.lines().filter(|line| line.starts_with('|')).collect();
    assert!(rows.len() > 15);
    assert_eq!(rows.iter().find(|row| !page.contains(*row)), None);
}

#[test]
fn no_result_is_lost_to_a_refusal_or_to_the_plot() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("wide.txt"), "7x7\n8x8\n").unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    assert_eq!(in_folder(folder.path(), "census wide.txt -o old.svg").status, 2);
    let both = in_folder(folder.path(), "census 2x2 --histogram -o ./old.svg --plot old.svg");
    assert_refused(&both, &["same file"]);
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
}

#[test]
fn the_atlas_takes_no_shards_of_fewer_digits() {
    let folder = tempdir().unwrap();
    assert_eq!(in_folder(folder.path(), "census 2x2 --digits 5 --shard 1/1 -o s.json").status, 0);
    assert_refused(&in_folder(folder.path(), "atlas s.json --within 2x2"), &["1 to 9"]);
}
