//! The generator: its speed, how its puzzles compare with published ones, and Gecode's verdict.

use std::time::Duration;

use anyhow::{Result, ensure};
use kakuro::explain::Level;
use kakuro::generate::{self, Generated, Layout, Symmetry};
use kakuro::solve::Status;
use kakuro::{Budget, Diagram, Puzzle, Size, combos};
use kakuro_bench::timing::{quantile, timed};
use kakuro_bench::{corpus, peers, process, report};

/// Each file of layouts: its name, the size of a stand-in, how many puzzles to make on it, and
/// the mean milliseconds of penciloid2's `GenerateByLocalSearch` at commit 75a3449.
const PENCILOID: [(&str, &str, usize, f64); 3] = [
    ("11x9", "11x9", 2170, 6.2),
    ("19x11", "19x11", 620, 46.0),
    ("about-30x19", "30x19", 120, 381.0),
];
/// Gecode's milliseconds for the janko puzzles, on the machine that gave those.
const GECODE_THEN: f64 = 74.0;

const LEVELS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert)];

const TIMEOUT: Duration = Duration::from_secs(60);

fn main() -> Result<()> {
    against_penciloid()?;
    let samples = at_15x15()?;
    by_size()?;
    through_the_program()?;
    beside_published(&samples)?;
    confirmed_by_gecode()
}

fn name(level: Option<Level>) -> String {
    level.map_or("any".into(), |level| level.to_string())
}

fn drawn(size: &str) -> Result<[Layout; 1]> {
    Ok([Layout::of_size(size.parse()?)])
}

/// Puzzles, each with its time.
struct Sample(Vec<(Generated, Duration)>);

impl Sample {
    /// Uses the layouts in turn. Each puzzle has a seed of its own, and none may fail.
    fn new(layouts: &[Layout], level: Option<Level>, count: usize) -> Result<Sample> {
        let make = |(seed, layout)| {
            let (made, time) =
                timed(|| generate::generate(layout, level, seed, &Budget::unlimited()));
            let made = made?;
            ensure!(made.puzzle.is_solved_by(&made.solution), "{} is not solved", made.id);
            ensure!(made.grade.map(|it| it.level) == level, "{} has another level", made.id);
            Ok((made, time))
        };
        (1..).zip(layouts.iter().cycle()).take(count).map(make).collect::<Result<_>>().map(Sample)
    }

    fn made(&self) -> impl Iterator<Item = &Generated> {
        self.0.iter().map(|(made, _)| made)
    }

    fn times(&self) -> impl Iterator<Item = Duration> {
        self.0.iter().map(|&(_, time)| time)
    }

    fn mean(&self) -> Duration {
        self.times().sum::<Duration>() / self.0.len() as u32
    }

    fn per_cell(&self) -> Duration {
        let cells: usize = self.made().map(|made| made.solution.len()).sum();
        self.times().sum::<Duration>() / cells as u32
    }
}

fn against_penciloid() -> Result<()> {
    report::heading("Generating on given diagrams, any level, one thread");
    let pace = |janko: Vec<corpus::Entry>| -> Result<f64> {
        let answers = peers::gecode(janko.iter().map(|entry| &entry.puzzle), 5, TIMEOUT)?;
        let total: Duration = answers.iter().map(|answer| answer.time).sum();
        report::figure(
            "Gecode on the janko puzzles, which scales penciloid2's times",
            report::time(total),
        );
        Ok(total.as_secs_f64() * 1e3 / GECODE_THEN)
    };
    let pace = corpus::puzzles("janko")?.map(pace).transpose()?;
    let mut product = 1.0;
    for (file, size, count, peer) in PENCILOID {
        let size: Size = size.parse()?;
        let own = || (0..20).map(|seed| generate::diagram(size, Symmetry::Turn, seed)).collect();
        let diagrams: Vec<Diagram> = corpus::layouts(file)?.map_or_else(own, Ok)?;
        let layouts: Vec<Layout> = diagrams.into_iter().map(Layout::from).collect();
        let mean = Sample::new(&layouts, None, count)?.mean();
        report::figure(&format!("{file}, mean"), report::time(mean));
        if let Some(pace) = pace {
            let ratio = peer * pace / (mean.as_secs_f64() * 1e3);
            report::ratio(&format!("{file}, against penciloid2"), ratio, 10.0);
            product *= ratio;
        }
    }
    if pace.is_some() {
        report::ratio("Against penciloid2, geometric mean", product.cbrt(), 20.0);
        report::ratio("The same, against the longer-term mark", product.cbrt(), 50.0);
    }
    Ok(())
}

fn at_15x15() -> Result<Vec<Sample>> {
    report::heading("Generating 1,000 puzzles of 15x15, diagram included, one thread");
    let measure = |level| {
        let sample = Sample::new(&drawn("15x15")?, level, 1000)?;
        let label = format!("{}, mean", name(level));
        match level {
            None => report::figure(&label, report::time(sample.mean())),
            Some(Level::Expert) => report::within(&label, sample.mean(), Duration::from_secs(1)),
            Some(_) => report::within(&label, sample.mean(), Duration::from_millis(100)),
        }
        let tail = quantile(sample.times(), 1.0).div_duration_f64(quantile(sample.times(), 0.5));
        at_most(&format!("{}, slowest against median", name(level)), tail, 20.0);
        Ok(sample)
    };
    LEVELS.into_iter().map(measure).collect()
}

fn at_most(name: &str, ratio: f64, most: f64) {
    let figure = format_args!("{}x", report::rounded(ratio));
    report::target(name, figure, format_args!("at most {most}x"), ratio <= most);
}

fn by_size() -> Result<()> {
    report::heading("Generating at 10x10, 30x30 and 100x100, diagram included, one thread");
    for level in LEVELS {
        let per_cell = |(size, count)| Ok(Sample::new(&drawn(size)?, level, count)?.per_cell());
        let sizes = [("10x10", 300), ("30x30", 30), ("100x100", 5)];
        let times: Vec<Duration> = sizes.into_iter().map(per_cell).collect::<Result<_>>()?;
        let listed: Vec<String> = times.iter().copied().map(report::time).collect();
        report::figure(&format!("{}, time per cell", name(level)), listed.join(", "));
        let spread = quantile(times.clone(), 1.0).div_duration_f64(quantile(times, 0.0));
        at_most(&format!("{}, most against least", name(level)), spread, 3.0);
    }
    Ok(())
}

fn through_the_program() -> Result<()> {
    report::heading("`kakuro generate`, from start to exit");
    for arguments in [
        "--size 10x10",
        "--size 100x100",
        "--size 10x10 --count 1000 --threads 1",
        "--size 10x10 --count 1000",
        "--layout 5x4",
    ] {
        let words: Vec<&str> =
            ["generate", "--seed", "1"].into_iter().chain(arguments.split(' ')).collect();
        let run = process::run(&words)?;
        report::figure(&format!("`{arguments}`"), report::time(run.wall));
    }
    Ok(())
}

fn beside_published(samples: &[Sample]) -> Result<()> {
    println!("\n### Generated puzzles of 15x15 beside published ones, in percent\n");
    println!("| Puzzles | White | Runs of 2, 3, 4, 5, 6+ | One combination | Digits 1 to 9 |");
    println!("|---|---|---|---|---|");
    if let Some(janko) = corpus::puzzles("janko")? {
        let answers = peers::gecode(janko.iter().map(|entry| &entry.puzzle), 1, TIMEOUT)?;
        let solved = janko.iter().zip(&answers);
        print_mix(
            "janko.at",
            solved.filter_map(|(it, answer)| Some((&it.puzzle, answer.solution.as_ref()?))),
        );
    }
    for (level, sample) in LEVELS.into_iter().zip(samples) {
        print_mix(&name(level), sample.made().map(|made| (&made.puzzle, &made.solution)));
    }
    Ok(())
}

fn print_mix<'a>(name: &str, puzzles: impl Iterator<Item = (&'a Puzzle, &'a kakuro::Filling)>) {
    let (mut squares, mut lengths, mut single, mut digits) = (0, [0; 5], 0, [0; 9]);
    for (puzzle, solution) in puzzles {
        let diagram = puzzle.diagram();
        squares += usize::from(diagram.size().rows()) * usize::from(diagram.size().columns());
        for (id, run) in diagram.run_ids().zip(diagram.runs()).filter(|(_, run)| run.len() > 1) {
            lengths[run.len().min(6) - 2] += 1;
            single += usize::from(combos::combinations(solution.sum(id), run.len()).len() == 1);
        }
        solution.iter().for_each(|digit| digits[usize::from(digit.get()) - 1] += 1);
    }
    let shares = |parts: &[usize], whole: usize| {
        let share = |&part: &usize| format!("{:.0}", 100.0 * part as f64 / whole as f64);
        parts.iter().map(share).collect::<Vec<_>>().join(", ")
    };
    let (cells, runs) = (digits.iter().sum(), lengths.iter().sum());
    let columns = [
        shares(&[cells], squares),
        shares(&lengths, runs),
        shares(&[single], runs),
        shares(&digits, cells),
    ];
    println!("| {name} | {} |", columns.join(" | "));
}

fn confirmed_by_gecode() -> Result<()> {
    report::heading("Generated puzzles, judged by Gecode");
    let mut samples = Vec::new();
    for level in LEVELS {
        for (size, count) in [
            ("5x5", 40),
            ("8x7", 50),
            ("10x10", 50),
            ("15x15", 40),
            ("20x12", 12),
            ("40x30", 7),
            ("100x100", 1),
        ] {
            samples.push(Sample::new(&drawn(size)?, level, count)?);
        }
    }
    let made: Vec<&Generated> = samples.iter().flat_map(Sample::made).collect();
    let answers = peers::gecode(made.iter().map(|made| &made.puzzle), 1, TIMEOUT)?;
    let agrees = |(made, answer): &(&&Generated, peers::Answer)| {
        answer.status == Status::Unique && answer.solution.as_ref() == Some(&made.solution)
    };
    let confirmed = made.iter().zip(answers).filter(agrees).count();
    let label = "Unique, with the same solution: every level, 5x5 to 100x100";
    report::target(label, confirmed, made.len(), confirmed == made.len());
    ensure!(confirmed == made.len(), "Gecode did not confirm every puzzle");
    Ok(())
}
