//! The solver, beside Gecode on published puzzles and CP-SAT on those that stall solvers.

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, ensure};
use kakuro::solve::{Solver, Status, Verdict};
use kakuro::{Budget, Draft, Puzzle, Vectors, format::Format};
use kakuro_bench::peers::{self, Answer};
use kakuro_bench::{corpus, process, report, timing};

const ROUNDS: usize = 20;

fn main() -> Result<()> {
    published()?;
    stress()
}

fn puzzles(name: &str) -> Result<Vec<Puzzle>> {
    Ok(corpus::puzzles(name)?.unwrap_or_default().into_iter().map(|entry| entry.puzzle).collect())
}

fn published() -> Result<()> {
    let puzzles = puzzles("janko")?;
    report::heading(&format!("Solving {} published puzzles, on one thread", puzzles.len()));
    let gecode = peers::gecode(&puzzles, ROUNDS, Duration::from_secs(10))?;
    let peer_time: Duration = gecode.iter().map(|answer| answer.time).sum();
    report::figure("Gecode", report::time(peer_time));

    let (mut solver, budget) = (Solver::new(), Budget::unlimited());
    for vectors in Vectors::ALL {
        vectors.select();
        let solve_all = || puzzles.iter().map(|it| solver.solve(it, &budget)).collect::<Vec<_>>();
        let (verdicts, time) = timing::best_of(5 * ROUNDS, solve_all);
        validate(&puzzles, &verdicts, &gecode)?;
        report::figure(&format!("Ours, `--vectors {vectors}`"), report::time(time));
        let (name, ratio) =
            (format!("Against Gecode, `--vectors {vectors}`"), peer_time.div_duration_f64(time));
        match vectors {
            Vectors::Best => report::ratio(&name, ratio, 10.0),
            _ => report::figure(&name, report::rounded(ratio) + "x"),
        }
    }
    Vectors::Best.select();

    let mut own = tempfile::NamedTempFile::new()?;
    for puzzle in &puzzles {
        own.write_all(Format::Json.write(None, &Draft::from(puzzle))?.as_bytes())?;
    }
    let file = corpus::path("puzzles/janko.jsonl").unwrap_or(own.path().to_owned());
    let run =
        process::best_of(ROUNDS, &["solve", "--json", "--threads", "1", &file.to_string_lossy()])?;
    ensure!(run.stdout.lines().count() == puzzles.len(), "the program left puzzles out");
    report::figure("The whole process, JSON in and out", report::time(run.wall));
    report::ratio(
        "That, against Gecode's solving alone",
        peer_time.div_duration_f64(run.wall),
        3.0,
    );
    Ok(())
}

fn stress() -> Result<()> {
    for (name, timeout, most) in [("stress", 3, 1), ("huge", 20, 10)] {
        let puzzles = puzzles(name)?;
        report::heading(&format!("Solving the {name} set of {}, on one thread", puzzles.len()));
        let cp_sat = peers::cp_sat(&puzzles, Duration::from_secs(timeout))?;
        let peer_time: Duration = cp_sat.iter().map(|answer| answer.time).sum();
        let stopped = cp_sat.iter().filter(|answer| answer.status == Status::Unknown).count();
        report::figure(
            &format!("CP-SAT, with {stopped} stopped at {timeout} s"),
            report::time(peer_time),
        );

        let mut solver = Solver::new();
        let solve = |puzzle| timing::timed(|| solver.solve(puzzle, &Budget::unlimited()));
        let (verdicts, times): (Vec<Verdict>, Vec<Duration>) = puzzles.iter().map(solve).unzip();
        validate(&puzzles, &verdicts, &cp_sat)?;
        let total = times.iter().sum();
        report::figure("Ours", report::time(total));
        report::within("Our slowest", timing::quantile(times, 1.0), Duration::from_secs(most));
        report::ratio("Against CP-SAT", peer_time.div_duration_f64(total), 10.0);
    }
    Ok(())
}

fn validate(puzzles: &[Puzzle], verdicts: &[Verdict], peer: &[Answer]) -> Result<()> {
    for (index, ((puzzle, verdict), peer)) in puzzles.iter().zip(verdicts).zip(peer).enumerate() {
        let holds = match verdict {
            Verdict::Unique(only) => puzzle.is_solved_by(only),
            Verdict::Multiple(first, second) => {
                first != second && puzzle.is_solved_by(first) && puzzle.is_solved_by(second)
            }
            Verdict::None => true,
            Verdict::Unknown => false,
        };
        let agrees = [verdict.status(), Status::Unknown].contains(&peer.status);
        ensure!(holds && agrees, "puzzle {} is answered wrongly", index + 1);
    }
    Ok(())
}
