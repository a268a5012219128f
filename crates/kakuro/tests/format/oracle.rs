//! Our URLs and pzprv3 files beside those of puzz.link's own engine.

use std::process::Command;

use super::*;

fn ask(command: &str, input: &str) -> String {
    let script = std::env::var_os("PZPR_ORACLE").expect("tools/pzpr/check sets PZPR_ORACLE");
    let output = Command::new("node").arg(script).args([command, input]).output().unwrap();
    assert!(output.stderr.is_empty(), "{input}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The engine writes a missing sum in an older way, so puzzles are compared and not their texts.
#[test]
#[ignore = "needs Node; run tools/pzpr/check"]
fn the_oracle_reads_what_we_write_and_we_read_what_it_writes() {
    let mut random = support::rng(4);
    let write = |format: Format, puzzle: &Puzzle| format.write(None, &puzzle.into()).unwrap();
    for round in 0..20 {
        let (puzzle, filling) = random_puzzle(&mut random, [0.0, 0.2][round % 2]);
        assert_eq!(draft(&ask("file", &write(Format::Url, &puzzle))), Draft::from(&puzzle));
        assert_eq!(draft(&ask("url", &write(Format::Pzprv3, &puzzle))), Draft::from(&puzzle));

        let mut answered = puzzle.filled(&filling);
        let file = |draft: &Draft| Format::Pzprv3.write(None, draft).unwrap();
        assert_eq!(ask("check", &file(&answered)), "complete\n");
        let cell = puzzle.diagram().cells().next_back().unwrap();
        let marks = "279".parse().unwrap();
        answered[puzzle.diagram().position(cell)] = kakuro::Square::White { digit: None, marks };
        assert_eq!(draft(&ask("file", &file(&answered))), answered);
    }
}
