//! The exact census, as a whole process, in units of T: the time of a plain walk on `knuth-b`.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kakuro::census::diagrams_within;
use kakuro::{Diagram, Vectors, format};
use kakuro_bench::process::{self, Run};
use kakuro_bench::{report, timing};
use serde_json::Value;

const KNOWN: &str = include_str!("../../../crates/kakuro/tests/census/values.jsonl");
const STAIRCASE: &str = "..###/...##/#...#/##.../###..";
const MEMORY: u64 = 4_000_000_000;

/// Tallies every filling in a dense table of clue sets.
struct Walk {
    /// For each cell, its two runs, and what a unit of its digit adds to the place in the table.
    cells: Vec<([usize; 2], usize)>,
    /// The digits in each run.
    held: [u16; 32],
    /// Each entry stops at 255. Bytes keep the table in cache, and 1 is all that is asked of it.
    table: Vec<u8>,
}

impl Walk {
    /// The numbers of fillings and of unique ones.
    fn census(diagram: &Diagram) -> (u64, usize) {
        let (mut strides, mut len, mut lowest) = (vec![0; diagram.run_count()], 1, 0usize);
        // The first clue follows from the others, and the last changes fastest.
        for (stride, run) in strides.iter_mut().zip(diagram.runs()).skip(1).rev() {
            let sums = kakuro::combos::sums(run.len());
            *stride = len;
            lowest += len * usize::from(*sums.start());
            len *= sums.len();
        }
        let cell = |cell| {
            let runs = diagram.runs_through(cell).map(|run| run.index());
            (runs, strides[runs[0]] + strides[runs[1]])
        };
        let cells = diagram.cells().map(cell).collect();
        let mut walk = Walk { cells, held: [0; 32], table: vec![0; len] };
        let fillings = walk.fill(0, lowest.wrapping_neg());
        (fillings, walk.table.iter().filter(|&&solutions| solutions == 1).count())
    }

    fn fill(&mut self, cell: usize, place: usize) -> u64 {
        let ([across, down], stride) = self.cells[cell];
        let before = [self.held[across], self.held[down]];
        let mut fillings = 0;
        for digit in free_digits(before) {
            [self.held[across], self.held[down]] = before.map(|held| held | 1 << digit);
            let place = place.wrapping_add(digit * stride);
            let next_is_last = cell + 2 == self.cells.len();
            fillings +=
                if next_is_last { self.fill_last(place) } else { self.fill(cell + 1, place) };
        }
        [self.held[across], self.held[down]] = before;
        fillings
    }

    #[inline(always)]
    fn fill_last(&mut self, place: usize) -> u64 {
        let (runs, stride) = self.cells[self.cells.len() - 1];
        let (table, mut fillings) = (self.table.as_mut_slice(), 0);
        for digit in free_digits([self.held[runs[0]], self.held[runs[1]]]) {
            let solutions = &mut table[place.wrapping_add(digit * stride)];
            *solutions = solutions.saturating_add(1);
            fillings += 1;
        }
        fillings
    }
}

fn free_digits([across, down]: [u16; 2]) -> impl Iterator<Item = usize> {
    let mut free = u32::from(!(across | down)) & 0b11_1111_1110;
    std::iter::from_fn(move || {
        let digit = (free != 0).then(|| free.trailing_zeros() as usize);
        free &= free.wrapping_sub(1);
        digit
    })
}

fn diagram(word: &str) -> Result<Diagram> {
    Ok(format::diagram_word(word).context("it spells no diagram")??)
}

/// Runs a census, and checks it against the known values of its diagram, if there are any.
fn census(rounds: usize, word: &str, options: &[&str]) -> Result<Run> {
    let run = process::best_of(rounds, &[&["census", word, "--json"], options].concat())?;
    let found: Value = serde_json::from_str(&run.stdout)?;
    for line in KNOWN.lines() {
        let known: BTreeMap<String, Value> = serde_json::from_str(line)?;
        if known["diagram"] == found["diagram"] && known["digits"] == found["digits"] {
            let agrees = |(key, value)| key == "two_solutions" || &found[key] == value;
            ensure!(known.iter().all(agrees), "the census of {word} is wrong");
        }
    }
    Ok(run)
}

fn main() -> Result<()> {
    let square = diagram("knuth-b")?;
    let (counts, unit) = timing::best_of(5, || Walk::census(&square));
    ensure!(counts == (43_038_576, 6_840), "the plain walk is wrong");

    report::heading("Census of knuth-b, whole process, one thread");
    report::figure("T: the plain walk", report::time(unit));
    for vectors in Vectors::ALL.map(|it| it.to_string()) {
        let run = census(20, "knuth-b", &["--threads", "1", "--vectors", &vectors])?;
        let name = format!("Speed against it, {vectors} vectors ({})", report::time(run.wall));
        report::ratio(&name, unit.div_duration_f64(run.wall), 10.0);
    }

    report::heading("Exact census, whole process, one thread");
    let boxed = diagrams_within("4x4".parse()?)?;
    let within = |cells: std::ops::RangeInclusive<usize>| -> Vec<String> {
        boxed.iter().filter(|it| cells.contains(&it.cell_count())).map(Diagram::to_string).collect()
    };
    let rectangles = [(9, 2), (6, 3), (5, 4)]
        .into_iter()
        .flat_map(|(most, rows)| (rows..=most).map(move |columns| format!("{columns}x{rows}")));
    let mut peak_bytes = 0;
    for (name, words, most) in [
        ("Slowest within 4x4, up to 12 cells", within(1..=12), 10.0),
        ("Slowest other within 4x4", within(13..=15), 50.0),
        ("The full 4x4", vec!["4x4".to_owned()], 8.0),
        ("The staircase of 13 cells", vec![STAIRCASE.to_owned()], 200.0),
        ("Slowest rectangle up to 9x2, 6x3 and 5x4", rectangles.collect(), 500.0),
    ] {
        let mut slowest = (Duration::ZERO, String::new());
        for word in words {
            let run = census(1, &word, &["--threads", "1"])?;
            peak_bytes = peak_bytes.max(run.peak_bytes);
            slowest = slowest.max((run.cpu, word));
        }
        let (time, word) = slowest;
        let units = time.div_duration_f64(unit);
        let figure = format!("{} T ({}, `{word}`)", report::rounded(units), report::time(time));
        report::target(name, figure, format_args!("{most} T"), units <= most);
    }
    let [peak, most] = [peak_bytes, MEMORY].map(report::megabytes);
    report::target("Peak memory of them all", peak, most, peak_bytes <= MEMORY);
    for vectors in ["avx2", "portable"] {
        let run = census(1, "4x4", &["--threads", "1", "--vectors", vectors])?;
        report::figure(&format!("The full 4x4, {vectors} vectors"), report::time(run.cpu));
    }

    report::heading("Census in parallel");
    for word in ["4x4", "...#/..../..../#..."] {
        let [one, two] = ["1", "2"].map(|threads| census(3, word, &["--threads", threads]));
        let speed = one?.wall.div_duration_f64(two?.wall);
        report::ratio(&format!("Two threads against one, `{word}`"), speed, 1.8);
    }
    let shard = |number| {
        let shard = format!("{number}/8");
        Ok(process::run(&["census", "6x3", "--threads", "1", "--shard", &shard])?.cpu)
    };
    let times: Vec<Duration> = (1..=8).map(shard).collect::<Result<_>>()?;
    let mean = times.iter().sum::<Duration>() / 8;
    let longest = timing::quantile(times, 1.0).div_duration_f64(mean);
    report::figure("Longest of 8 shards of 6x3 against their mean", report::rounded(longest) + "x");
    Ok(())
}
