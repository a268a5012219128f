//! Every command as a whole process, on a small input, a usual one, and one ten times as large.
//!
//! The inputs are generated from a seed that nothing was tuned to.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kakuro::format::Format;
use kakuro::{Draft, Puzzle, Size, Square};
use kakuro_bench::{process, report, sets};

const SEED: u64 = 20_270_102;

/// A command is repeated until it has run this long, and its fastest run counts.
const PATIENCE: Duration = Duration::from_millis(300);

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    make_inputs()?;

    report::heading("Small commands, from start to exit");
    for command in [
        "combos 22 3",
        "table",
        "solve 10x10",
        "check 10x10",
        "check 10x10-typo",
        "grade 10x10",
        "hint 10x10",
        "explain 10x10",
        "convert 10x10 --to url",
        "generate --seed 1",
        "census 2x2",
    ] {
        report::within(&format!("`{command}`"), measure(command)?.wall, Duration::from_millis(5));
    }

    println!(
        "\n### Growth, on one thread\n\n| Command | Usual | Ten times the size |\n|---|---|---|"
    );
    for (command, usual, large) in [
        ("solve --json {}", "1000x", "10000x"),
        ("solve --json {}", "30x30", "95x95"),
        ("solve --json {}", "30x30-random", "95x95-random"),
        ("solve --json --count {}", "7x7-random", "9x9-random"),
        ("check --json {}", "1000x", "10000x"),
        ("check --json {}", "30x30-typo", "95x95-typo"),
        ("check --json {}", "10x10-random", "30x30-random"),
        ("grade --json {}", "1000x", "10000x"),
        ("grade --json {}", "30x30", "95x95"),
        ("hint --json {}", "30x30", "95x95"),
        ("explain --json {}", "30x30", "95x95"),
        ("convert --to text {}", "1000x", "10000x"),
        ("generate --seed 2 --count {}", "100", "1000"),
        ("generate --seed 2 --size {}", "30x30", "95x95"),
        ("print -o book.pdf {}", "100x", "1000x"),
        ("census {}", "3x3", "4x3"),
        ("census 4x4 --estimate --seed 1 --samples {}", "20000", "200000"),
    ] {
        let cell = |input| -> Result<String> {
            let run = measure(&(command.replace("{}", input) + " --threads 1"))?;
            Ok(format!(
                "{input}: {}, {}",
                report::time(run.wall),
                report::megabytes(run.peak_bytes)
            ))
        };
        println!("| `{}` | {} | {} |", command.replace("{}", "…"), cell(usual)?, cell(large)?);
    }
    Ok(())
}

fn measure(command: &str) -> Result<process::Run> {
    let arguments: Vec<&str> = command.split(' ').collect();
    let first = process::run_quietly(&arguments)?;
    let rounds = PATIENCE.div_duration_f64(first.wall) as usize;
    process::improve(first, rounds, || process::run_quietly(&arguments))
}

/// `1000x` is that many medium 10x10 puzzles, and `30x30` one medium puzzle of that size.
fn make_inputs() -> Result<()> {
    let generate = |name: &str, option: &str, value: &str| {
        let seed = SEED.to_string();
        process::run_quietly(&["generate", "--json", "--seed", &seed, option, value, "-o", name])
    };
    for count in ["100", "1000", "10000"] {
        generate(&format!("{count}x"), "--count", count)?;
    }
    for size in ["10x10", "30x30", "95x95"] {
        generate(size, "--size", size)?;
        let mut draft = kakuro::format::read_one(&std::fs::read_to_string(size)?)?.draft;
        mistype(&mut draft);
        write(format!("{size}-typo"), &draft)?;
    }
    for size in ["7x7", "9x9", "10x10", "30x30", "95x95"] {
        let puzzle: Puzzle = sets::randomly_filled(size.parse::<Size>()?, SEED)?;
        write(format!("{size}-random"), &Draft::from(&puzzle))?;
    }
    Ok(())
}

/// Raises the first across clue past the middle of the grid.
fn mistype(draft: &mut Draft) {
    let mut later = draft.squares().skip(draft.size().square_count() / 2);
    let found = later.find_map(|(at, square)| match square {
        Square::Black { down, across: Some(sum) } => {
            Some((at, Square::Black { down, across: Some(sum + 1) }))
        }
        _ => None,
    });
    drop(later);
    let (at, square) = found.expect("a puzzle has clues throughout");
    draft[at] = square;
}

fn write(path: impl AsRef<Path>, draft: &Draft) -> Result<()> {
    Ok(std::fs::write(path, Format::Json.write(None, draft)?)?)
}
