//! Books, pictures and conversions, each as a whole process, on generated puzzles.

use std::fs;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kakuro_bench::process::{self, Run};
use kakuro_bench::report::{self, megabytes, time};
use serde_json::Value;

const BOOK: usize = 200;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    let generate = format!("generate --size 10x10 --level any --seed 1 --json --count {BOOK}");
    let puzzles = process::run(&generate.split(' ').collect::<Vec<_>>())?.stdout;
    let copies = |count: usize| -> Result<String> {
        let name = path(&format!("{count}.jsonl"));
        let mut file = fs::File::create(&name)?;
        (0..count / BOOK).try_for_each(|_| file.write_all(puzzles.as_bytes()))?;
        Ok(name)
    };

    report::heading("Converting 10x10 puzzles from JSON");
    let convert =
        |count| process::run(&["convert", &copies(count)?, "--to", "text", "-o", &path("out.txt")]);
    let (few, many) = (convert(1000)?, convert(100_000)?);
    let written = kakuro::format::Reader::new(fs::File::open(path("out.txt"))?).flatten().count();
    ensure!(written == 100_000, "only {written} puzzles were converted");
    report::figure("100,000 to text", time(many.wall));
    let is_flat = many.peak_bytes < few.peak_bytes + (5 << 20);
    let bound = format!("that of 1,000 ({}), within 5 MB", megabytes(few.peak_bytes));
    report::target("Peak memory of 100,000", megabytes(many.peak_bytes), bound, is_flat);

    report::heading("Printing 10x10 puzzles, solving and grading included");
    let book = |count: usize| -> Result<(Run, u64)> {
        let run =
            process::best_of(3, &["print", &copies(count)?, "--json", "-o", &path("book.pdf")])?;
        let summary: Value = serde_json::from_str(&run.stdout)?;
        let pages = summary["pages"].as_u64().context("the book has no page count")?;
        ensure!(summary["puzzles"] == count && pages > count as u64 / 2, "the book is incomplete");
        Ok((run, fs::metadata(path("book.pdf"))?.len()))
    };
    for (count, seconds, most_bytes) in [(BOOK, 2, 2_000_000), (10 * BOOK, 20, 20_000_000)] {
        let (run, bytes) = book(count)?;
        report::within(&format!("Book of {count}"), run.wall, Duration::from_secs(seconds));
        report::target("  its size", megabytes(bytes), megabytes(most_bytes), bytes <= most_bytes);
        report::figure("  peak memory", megabytes(run.peak_bytes));
    }
    for name in ["p.svg", "p.png"] {
        let run = process::run(&["print", &copies(BOOK)?, "-o", &path(name)])?;
        report::figure(&format!("{} files like {name}", 2 * BOOK), time(run.wall));
    }
    let sheet = process::best_of(5, &["table", "-o", &path("table.pdf")])?;
    report::figure("Helper sheet as PDF", time(sheet.wall));
    Ok(())
}
