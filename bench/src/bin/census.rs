//! The exact census. Small diagrams are timed in units of T: the time of a plain walk on `knuth-b`.
//!
//! With the argument `small` or `real`, it takes only the small diagrams or those of real size.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kakuro::census::{Options, Plan, diagrams_within};
use kakuro::estimate::{self, Share};
use kakuro::{Budget, Diagram, Vectors, format};
use kakuro_bench::process::{self, Run};
use kakuro_bench::sets::staircase;
use kakuro_bench::{corpus, report, timing};
use serde_json::Value;

const KNOWN: &str = include_str!("../../../crates/kakuro/tests/census/values.jsonl");
const LARGE: &str = include_str!("../../../crates/kakuro/tests/census/large.jsonl");
const RING: &str = "##..#/....#/..#../#..../#..##";
const MINUTE: Duration = Duration::from_secs(60);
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
    for line in KNOWN.lines().chain(LARGE.lines()) {
        let known: BTreeMap<String, Value> = serde_json::from_str(line)?;
        if known["diagram"] == found["diagram"]
            && known.get("digits").is_none_or(|it| *it == found["digits"])
        {
            let agrees = |(key, value)| found.get(key).is_none_or(|it| it == value);
            ensure!(known.iter().all(agrees), "the census of {word} is wrong");
        }
    }
    Ok(run)
}

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        None => small().and_then(|()| real_size()),
        Some("small") => small(),
        Some("real") => real_size(),
        Some(_) => bail!("the argument is none, `small` or `real`"),
    }
}

fn real_size() -> Result<()> {
    report::heading("The census of real diagrams, `--unique-only`, on one thread");
    let timed = |word: &str, more: &[&str]| {
        census(1, word, &[&["--unique-only", "--threads", "1"], more].concat())
    };
    let mut others = Duration::ZERO;
    for line in LARGE.lines() {
        let known: Value = serde_json::from_str(line)?;
        let word = known["diagram"].as_str().context("no diagram")?;
        match (diagram(word)?.cell_count(), timed(word, &[])?.cpu) {
            (26, time) => report::within(&format!("`{word}`"), time, Duration::from_secs(3)),
            (_, time) => others = others.max(time),
        }
    }
    report::within(
        "The slowest of five more known values, 13 to 24 cells",
        others,
        Duration::from_millis(600),
    );
    let mut per_cell = Vec::new();
    for stairs in [25, 50, 100].map(staircase) {
        let stairs = stairs?;
        let (cells, time) = (stairs.cell_count(), timed(&stairs.to_string(), &[])?.cpu);
        report::figure(&format!("The staircase of {cells} cells"), report::time(time));
        per_cell.push(time / cells as u32);
    }
    let growth = per_cell[2].div_duration_f64(per_cell[0]);
    report::target(
        "Its time per cell, longest against shortest",
        report::rounded(growth) + "x",
        "at most 1.5x",
        growth <= 1.5,
    );
    let ring = timed(RING, &[])?;
    report::within(
        &format!("The ring `{RING}`, in {}", report::megabytes(ring.peak_bytes)),
        ring.cpu,
        MINUTE,
    );
    report::figure(
        "The ring, avx2 vectors",
        report::time(timed(RING, &["--vectors", "avx2"])?.cpu),
    );
    let on_two = census(1, RING, &["--unique-only", "--threads", "2"])?;
    report::figure(
        "The ring, two threads against one",
        report::rounded(ring.wall.div_duration_f64(on_two.wall)) + "x",
    );

    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    if let Some(narrow) = corpus::layouts("narrow")? {
        let (figure, counted) = reach(&narrow)?;
        let name = "Published diagrams with narrow cuts, counted in 60 s and 8 GB each";
        report::target(name, figure, "half", 2 * counted >= narrow.len());
    }
    report::figure(
        "The 30 commonest diagrams of `generate --size 6x6`, likewise",
        reach(&commonest()?)?.0,
    );
    Ok(())
}

/// The diagrams that 5,000 generated 6x6 puzzles have most often.
fn commonest() -> Result<Vec<Diagram>> {
    let puzzles = process::run(&[
        "generate", "--size", "6x6", "--level", "any", "--count", "5000", "--seed", "1", "--json",
    ])?;
    let mut counts = BTreeMap::<String, usize>::new();
    for diagram in format::read_diagrams(&puzzles.stdout)? {
        *counts.entry(diagram.to_string()).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.iter().take(30).map(|(word, _)| diagram(word)).collect()
}

/// How many of these are counted in a minute and 8 GB each, in words and as a number. An estimate
/// checks each count.
fn reach(diagrams: &[Diagram]) -> Result<(String, usize)> {
    let options = Options { unique_only: true, memory: 8_000_000_000, ..Options::default() };
    let mut times = Vec::new();
    for diagram in diagrams {
        let (counted, time) = timing::timed(|| {
            let plan =
                Plan::new(diagram, options).ok().filter(|it| it.predicted_seconds() < 300.0)?;
            plan.run(&Budget::unlimited().with_timeout(2 * MINUTE)).ok()
        });
        if let Some(census) = counted.filter(|_| time <= MINUTE) {
            let sampled =
                estimate::unique_share(diagram, options.digits, 1, 50_000, &Budget::unlimited())?;
            let is_near = |it: f64| (0.8..1.25).contains(&(it / census.share()));
            ensure!(
                matches!(sampled.share, Share::Within { estimate, .. } if is_near(estimate)),
                "the estimate of {diagram} disagrees"
            );
            times.push(time);
        }
    }
    let [median, slowest] =
        [0.5, 1.0].map(|share| report::time(timing::quantile(times.iter().copied(), share)));
    Ok((
        format!("{} of {}; median {median}, slowest {slowest}", times.len(), diagrams.len()),
        times.len(),
    ))
}

fn small() -> Result<()> {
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
