//! Counting fillings, and estimating the share that is unique.
//!
//! With no argument it measures speed and width. `calibrate` prints how often the intervals hold
//! the exact shares, and `plot FILE` draws the share against size; both give the same every time.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kakuro::census::{self, Options};
use kakuro::estimate::{self, Share};
use kakuro::generate::{self, Symmetry};
use kakuro::{Budget, Diagram, Digit, Size, fillings, format};
use kakuro_bench::sets::staircase;
use kakuro_bench::{corpus, process, report, timing};
use kakuro_print::FileType;
use kakuro_print::plot::{Axis, Mark, Plot, Point, Series};
use rayon::prelude::*;
use serde_json::Value;

const ATLAS: &str = include_str!("../../../docs/atlas.md");
const VALUES: &str = include_str!("../../../crates/kakuro/tests/census/values.jsonl");
const NINE: Digit = Digit::new(9).unwrap();

/// The widest that an interval may be: its upper end over its lower.
const WIDEST: f64 = 4.0;

/// Shares under this take more samples than the rest.
const RARE: f64 = 1e-6;

const FAMILIES: [&str; 5] = ["common", "rare", "larger", "blocks", "long"];

/// Four separate blocks of different shapes, and six that single cells join.
const MIXED_BLOCKS: &str =
    "...##....#...#..../....#....#...#..../....#...##...#...#/#...#..###########";
const CHAIN_OF_BLOCKS: &str =
    "...#...#...#...#...#.../.......#.......#......./...#.......#.......#...";

/// A diagram and its exact share.
struct Known {
    diagram: Diagram,
    digits: Digit,
    share: f64,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {
            rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
            counting()?;
            widths()
        }
        ["calibrate"] => calibrate(&FAMILIES),
        ["calibrate", family] if FAMILIES.contains(&family) => calibrate(&[family]),
        ["plot", file] => plot(Path::new(file)),
        _ => bail!(
            "the arguments are none, `calibrate`, perhaps with one of {FAMILIES:?}, or `plot FILE`"
        ),
    }
}

fn diagram(word: &str) -> Result<Diagram> {
    Ok(format::diagram_word(word).with_context(|| format!("{word} is no diagram"))??)
}

/// The rows of the atlas, whose columns begin: diagram, cells, fillings, clue sets, unique.
fn atlas() -> Result<Vec<Known>> {
    let known = |row: &str| {
        let columns: Vec<String> =
            row.split('|').map(|it| it.replace([' ', ',', '`'], "")).collect();
        let share = columns[5].parse::<f64>()? / columns[3].parse::<f64>()?;
        Ok(Known { diagram: diagram(&columns[1])?, digits: NINE, share })
    };
    let is_row = |line: &&str| line.starts_with("| ") && !line.starts_with("| Diagram");
    ATLAS.lines().filter(is_row).map(known).collect()
}

/// The atlas and the tests' values, the commonest share first.
fn known() -> Result<Vec<Known>> {
    let mut known = atlas()?;
    for line in VALUES.lines() {
        let value: Value = serde_json::from_str(line)?;
        let count = |key: &str| value[key].as_str()?.parse::<f64>().ok();
        let Some((unique, fillings)) = count("unique").zip(count("fillings")) else { continue };
        let diagram = diagram(value["diagram"].as_str().context("no diagram")?)?;
        let digits = value["digits"].as_u64().and_then(|it| Digit::new(it as u8));
        known.push(Known {
            diagram,
            digits: digits.context("no digits")?,
            share: unique / fillings,
        });
    }
    known.sort_by(|a, b| b.share.total_cmp(&a.share));
    known.dedup_by(|a, b| a.share == b.share && (a.share > 0.0 || a.diagram == b.diagram));
    Ok(known)
}

/// The published diagrams of this size, or else generated ones.
fn layouts(size: &str) -> Result<Vec<Diagram>> {
    let generated = |seed| Ok(generate::diagram(size.parse()?, Symmetry::Turn, seed)?);
    corpus::layouts(size)?.map_or_else(|| (0..40).map(generated).collect(), Ok)
}

fn counting() -> Result<()> {
    report::heading("Counting fillings, on one thread");
    let time = |diagram: &Diagram| {
        let count =
            || fillings::count(diagram, NINE, fillings::DEFAULT_MEMORY, &Budget::unlimited());
        let (count, time) = timing::timed(count);
        Ok(count.map(|_| time)?)
    };
    let times = layouts("11x9")?.iter().map(time).collect::<Result<Vec<_>>>()?;
    let quantile = |share| timing::quantile(times.iter().copied(), share);
    let name = format!("{} diagrams of 11x9, median", times.len());
    report::within(&name, quantile(0.5), Duration::from_secs(1));
    report::within("Nine in ten", quantile(0.9), Duration::from_secs(10));
    report::figure("The slowest", report::time(quantile(1.0)));
    let times = layouts("19x11")?.iter().step_by(4).map(time).collect::<Result<Vec<_>>>()?;
    let name = format!("{} diagrams of 19x11, median", times.len());
    report::figure(&name, report::time(timing::quantile(times, 0.5)));

    let run = process::run(&["census", "5x5", "--fillings-only", "--json", "--threads", "1"])?;
    ensure!(run.stdout.contains("\"1070972048575457280\""), "the count of 5x5 is wrong");
    let figure = format!("{}, {}", report::time(run.cpu), report::megabytes(run.peak_bytes));
    report::figure("The full 5x5, as a process", figure);
    Ok(())
}

/// The interval's upper end over its lower.
fn width(share: Share) -> f64 {
    match share {
        Share::Within { low, high, .. } => high / low,
        Share::AtMost(_) => f64::INFINITY,
    }
}

fn widths() -> Result<()> {
    report::heading("The width of an estimate from end to end, on one thread");
    let row = |name: &str, diagrams: &[(&Diagram, Digit)], seconds: f64, allowed: &str| {
        let mut widest = 1.0_f64;
        for &(diagram, digits) in diagrams {
            let budget = Budget::unlimited().with_timeout(Duration::from_secs_f64(seconds));
            let found = estimate::unique_share(diagram, digits, 1, u64::MAX, &budget)?;
            widest = width(found.share).max(widest);
        }
        let (name, target) = (format!("{name}, in {seconds} s"), format!("4x in {allowed}"));
        let figure =
            if widest.is_finite() { report::rounded(widest) + "x" } else { "a bound only".into() };
        report::target(&name, figure, target, widest <= WIDEST);
        anyhow::Ok(())
    };
    let known = known()?;
    let common = known.iter().filter(|it| it.share >= RARE).map(|it| (&it.diagram, it.digits));
    let common: Vec<_> = common.collect();
    row(&format!("The widest of {} known shares over 1e-6", common.len()), &common, 0.25, "5 s")?;
    for rare in
        known.iter().filter(|it| it.share > 0.0 && it.share < RARE && it.diagram.cell_count() <= 16)
    {
        row(&format!("`{}`", rare.diagram), &[(&rare.diagram, rare.digits)], 5.0, "5 s")?;
    }
    // The fullest diagrams tend to be the hardest.
    let mut layouts = layouts("11x9")?;
    layouts.sort_by_key(|diagram| std::cmp::Reverse(diagram.cell_count()));
    let fullest: Vec<_> = layouts.iter().take(6).map(|diagram| (diagram, NINE)).collect();
    row("The fullest 11x9 diagram", &fullest[..1], 60.0, "60 s")?;
    row("The second fullest", &fullest[1..2], 60.0, "60 s")?;
    row("The widest of the next four", &fullest[2..], 3.0, "60 s")
}

fn sampled(diagram: &Diagram, digits: Digit, seed: u64, samples: u64) -> Result<Share> {
    Ok(estimate::unique_share(diagram, digits, seed, samples, &Budget::unlimited())?.share)
}

/// Prints the rows of these families of diagrams.
fn calibrate(families: &[&str]) -> Result<()> {
    println!("| Diagram | Share | Samples | Seeds | Covered | Bounds only | Median width |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for it in &known()? {
        let (family, efforts): (_, &[_]) = match it.share {
            0.0 => ("rare", &[(20_000, 20)]),
            _ if it.diagram.cell_count() > 16 => ("larger", &[(5_000, 100)]),
            ..1e-8 => ("rare", &[(100_000, 100), (2_000_000, 20)]),
            ..RARE => ("rare", &[(200_000, 100)]),
            ..1e-4 => ("common", &[(10_000, 200), (50_000, 100)]),
            _ => ("common", &[(5_000, 200)]),
        };
        for &(samples, seeds) in efforts.iter().filter(|_| families.contains(&family)) {
            coverage(it, samples, seeds)?;
        }
    }
    if families.contains(&"blocks") {
        let block = "...#/..../..../#...";
        let pair = block.split('/').map(|row| format!("{row}#{row}")).collect::<Vec<_>>().join("/");
        let four = counted(diagram(&format!("{pair}/#########/{pair}"))?)?;
        coverage(&four, 50_000, 100)?;
        coverage(&four, 500_000, 100)?;
        coverage(&counted(diagram(MIXED_BLOCKS)?)?, 50_000, 100)?;
        coverage(&counted(diagram(CHAIN_OF_BLOCKS)?)?, 10_000, 100)?;
    }
    if families.contains(&"long") {
        coverage(&counted(staircase(25)?)?, 4_000, 100)?;
        coverage(&counted(staircase(50)?)?, 6_000, 60)?;
        for diagram in corpus::layouts("narrow")?.into_iter().flatten().take(5) {
            coverage(&counted(diagram)?, 3_000, 100)?;
        }
    }
    Ok(())
}

/// A diagram with its share, by the exact census.
fn counted(diagram: Diagram) -> Result<Known> {
    let options = Options { unique_only: true, ..Options::default() };
    let share = census::census(&diagram, options, &Budget::unlimited())?.share();
    Ok(Known { diagram, digits: NINE, share })
}

fn coverage(known: &Known, samples: u64, seeds: u64) -> Result<()> {
    let Known { diagram, digits, share } = known;
    let found = (0..seeds).into_par_iter().map(|seed| sampled(diagram, *digits, seed, samples));
    let found = found.collect::<Result<Vec<_>>>()?;
    let covers = |found: &&Share| match **found {
        Share::Within { low, high, .. } => (low..=high).contains(share),
        Share::AtMost(bound) => *share <= bound,
    };
    let covered = 100.0 * found.iter().filter(covers).count() as f64 / seeds as f64;
    let mut widths: Vec<f64> = found.into_iter().map(width).filter(|it| it.is_finite()).collect();
    widths.sort_by(f64::total_cmp);
    let bounds = seeds as usize - widths.len();
    let median = widths.get(widths.len() / 2).map_or(String::new(), |it| format!("{it:.2}x"));
    let digits = if *digits == NINE { String::new() } else { format!(", 1 to {digits}") };
    println!(
        "| `{diagram}`{digits} | {share:.1e} | {samples} | {seeds} | {covered:.1}% | {bounds} | \
         {median} |"
    );
    Ok(())
}

fn plot(file: &Path) -> Result<()> {
    let file_type = FileType::of(file).context("name a .svg, .png or .pdf file")?;
    let exact = atlas()?.into_iter().filter(|it| it.share > 0.0);
    let exact = exact.map(|it| Point::new(it.diagram.cell_count() as f64, it.share)).collect();
    let mut stairs = Vec::new();
    for side in [3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30, 35, 40, 45, 50] {
        let Known { diagram, share, .. } = counted(staircase(side)?)?;
        println!("The staircase of {} cells: {share:e}", diagram.cell_count());
        stairs.push(Point::new(diagram.cell_count() as f64, share));
    }
    let (mut estimates, mut bounds) = (Vec::new(), Vec::new());
    for (side, seed) in (5..=14).flat_map(|side| [(side, 1), (side, 2)]) {
        let diagram = generate::diagram(Size::new(side, side)?, Symmetry::Turn, seed)?;
        let cells = diagram.cell_count();
        let (share, x) = (sampled(&diagram, NINE, seed, 500 * cells as u64)?, cells as f64);
        println!("{} with {cells} cells: {}", diagram.size(), serde_json::to_string(&share)?);
        match share {
            Share::Within { estimate, low, high } => {
                estimates.push(Point { x, y: estimate, interval: Some((low, high)) });
            }
            Share::AtMost(bound) => bounds.push(Point::new(x, bound)),
        }
    }
    let series = [
        ("exact, from the atlas", Mark::Dot, exact),
        ("exact, along the staircase", Mark::Dot, stairs),
        ("estimated, on generated diagrams from 5x5 to 14x14", Mark::Ring, estimates),
        ("upper bound", Mark::AtMost, bounds),
    ];
    let series = series.into_iter().filter(|(.., points)| !points.is_empty());
    let plot = Plot {
        title: "The share of fillings that are unique".into(),
        subtitle: "With the digits 1 to 9. Estimates carry their 95% intervals.".into(),
        x: Axis::linear("white cells"),
        y: Axis::logarithmic("share"),
        series: series
            .map(|(name, mark, points)| Series { name: name.into(), mark, points })
            .collect(),
    };
    std::fs::write(file, plot.draw(file_type)?)
        .with_context(|| format!("cannot write {}", file.display()))
}
