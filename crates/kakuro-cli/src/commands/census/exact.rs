//! Saying at once when an exact census would take too long.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::anyhow;
use indicatif::HumanDuration;
use kakuro::Diagram;
use kakuro::census::Shard;
use kakuro::fillings::DEFAULT_MEMORY;
use kakuro_api::census::TakeCensus;
use kakuro_api::{Code, Error};

use crate::cli::Shared;

/// A census that would take more seconds than this needs `--force`.
const PATIENCE: f64 = 600.0;

const YEAR: f64 = 365.25 * 24.0 * 3600.0;

/// The diagram as it is spelt, unless that would fill the screen.
pub fn name(diagram: &Diagram) -> String {
    match diagram.size().square_count() {
        ..=200 => diagram.to_string(),
        _ => format!("a {} diagram", diagram.size()),
    }
}

fn usable_threads(shared: &Shared) -> usize {
    shared.threads().min(std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// The seconds on one thread that a census or a shard may take without `--force`.
pub fn patience(shared: &Shared) -> f64 {
    PATIENCE * usable_threads(shared) as f64
}

/// A refusal of a census, with its ways out.
pub fn word(
    error: Error,
    job: &TakeCensus,
    shard: Option<Shard>,
    shared: &Shared,
) -> anyhow::Error {
    let needs_walk = job.histogram || job.list || job.solutions.is_some();
    let without = if needs_walk {
        ". The counts alone, with no list or histogram, reach much further"
    } else {
        ""
    };
    let Some(on_one_thread) = error.seconds else {
        if ![Code::TooLarge, Code::OutOfMemory].contains(&error.code) {
            return error.into();
        }
        let gigabytes = job.memory.unwrap_or(DEFAULT_MEMORY) as f64 / 1e9;
        let limit = match error.code {
            Code::OutOfMemory => format!("--memory is {gigabytes} GB"),
            _ => "Neither --shard nor --force helps".to_owned(),
        };
        return anyhow!(
            "{error}. {limit}. Use `census --estimate` for the share of unique fillings, or \
             --fillings-only for the exact number of all{without}"
        );
    };
    let threads = usable_threads(shared);
    let seconds = on_one_thread / threads as f64;
    let time = match seconds / YEAR {
        years @ 1e4.. => format!("10^{:.0} years", years.log10()),
        _ => HumanDuration(Duration::from_secs_f64(seconds)).to_string(),
    };
    let (what, more) = if shard.is_some() { ("shard", "more ") } else { ("census", "") };
    let threads = if threads == 1 { "one thread".to_owned() } else { format!("{threads} threads") };
    anyhow!(
        "this {what} would take about {time} on {threads}. Use `census --estimate` for the share of unique \
         fillings, --shard I/N to divide the work into {more}parts, or --force to go ahead anyway{without}"
    )
}
