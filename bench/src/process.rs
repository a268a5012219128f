//! Timing the `kakuro` program as a whole process.

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// One run of the program.
pub struct Run {
    /// What it printed.
    pub stdout: String,
    /// The time from start to exit.
    pub wall: Duration,
    /// User and system time, on all threads.
    pub cpu: Duration,
    /// The most memory that it held. Linux counts this process's own as the least.
    pub peak_bytes: u64,
}

/// A file in the folder of the release binaries.
pub fn beside_binaries(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

/// Runs the program, which must exit with 0 or 1.
pub fn run(arguments: &[&str]) -> Result<Run> {
    let mut output = tempfile::tempfile()?;
    let mut run = run_into(arguments, output.try_clone()?.into())?;
    output.rewind()?;
    output.read_to_string(&mut run.stdout)?;
    Ok(run)
}

/// As [`run`], but drops what it prints, which keeps this process small.
pub fn run_quietly(arguments: &[&str]) -> Result<Run> {
    run_into(arguments, Stdio::null())
}

fn run_into(arguments: &[&str], output: Stdio) -> Result<Run> {
    let mut command = Command::new(beside_binaries("kakuro")?);
    command.args(arguments).stdin(Stdio::null()).stdout(output);
    let started = Instant::now();
    let used = command.spawn().context("cannot run the program; build it first")?.wait4()?;
    let wall = started.elapsed();
    ensure!(matches!(used.status.code(), Some(0 | 1)), "kakuro {arguments:?}: {}", used.status);
    Ok(Run {
        stdout: String::new(),
        wall,
        cpu: used.rusage.utime + used.rusage.stime,
        peak_bytes: used.rusage.maxrss,
    })
}

/// The run with the least wall time among several.
pub fn best_of(rounds: usize, arguments: &[&str]) -> Result<Run> {
    improve(run(arguments)?, rounds.saturating_sub(1), || run(arguments))
}

/// The run with the least wall time among `first` and this many more.
pub fn improve(first: Run, rounds: usize, again: impl Fn() -> Result<Run>) -> Result<Run> {
    (0..rounds).try_fold(first, |best, _| Ok(std::cmp::min_by_key(best, again()?, |run| run.wall)))
}
