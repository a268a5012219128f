//! What a release wrote opens whole. Each folder of `released/` holds files as that release made them.

mod support;

use std::fs;

use support::kakuro;

fn path(name: &str) -> String {
    format!("{}/tests/released/0.1.0/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn stored(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

#[test]
fn puzzle_files_read_as_that_release_read_them() {
    let convert = |name| kakuro(&["convert", &path(name), "--json"]).stdout;
    for name in ["puzzles.jsonl", "generated.jsonl"] {
        assert_eq!(convert(name), stored(name));
    }
    let others = ["puzzles.txt", "puzzles.pzprv3", "puzzles.urls"].map(convert);
    assert_eq!(others.concat(), stored("read-back.jsonl"));
}

#[test]
fn shards_merge_and_resume() {
    let merged = kakuro(&["merge", &path("shards"), "--json"]).json().remove(0);
    let expected: serde_json::Value = serde_json::from_str(&stored("merged.json")).unwrap();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&merged[key], value, "{key}");
    }

    // One shard is as it was but for its encoding, one is there already, and one is made now.
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name).into_os_string().into_string().unwrap();
    let utf_16 = format!("\u{feff}{}", stored("shards/1.json"));
    fs::write(file("1.json"), utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    fs::write(file("2.json"), stored("shards/2.json")).unwrap();
    let run = |shard, name| {
        kakuro(&["census", "knuth-a", "--histogram", "--shard", shard, "-o", &file(name)])
    };
    assert!(run("2/3", "2.json").stderr.contains("already"));
    assert_eq!(run("3/3", "3.json").status, 0);
    assert_eq!(kakuro(&["merge", &file(""), "--json"]).json(), [merged]);
}
