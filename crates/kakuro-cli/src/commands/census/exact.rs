//! Saying at once when an exact census would take too long.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::anyhow;
use indicatif::HumanDuration;
use kakuro::Diagram;
use kakuro::census::Shard;
use kakuro_api::Error;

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

/// The seconds on one thread that a whole census may take without `--force`.
pub fn patience(shard: Option<Shard>, shared: &Shared) -> f64 {
    PATIENCE * f64::from(shard.map_or(1, Shard::count)) * usable_threads(shared) as f64
}

/// A refusal of a census, with its ways out.
pub fn word(error: Error, shard: Option<Shard>, shared: &Shared) -> anyhow::Error {
    let Some(on_one_thread) = error.seconds else {
        return anyhow!(
            "{error}. Neither --shard nor --force helps. Use `census --estimate` for the share of \
             unique fillings, or --fillings-only for the exact number of all"
        );
    };
    let (seconds, threads) =
        (on_one_thread / patience(shard, shared) * PATIENCE, usable_threads(shared));
    let time = match seconds / YEAR {
        years @ 1e4.. => format!("10^{:.0} years", years.log10()),
        _ => HumanDuration(Duration::from_secs_f64(seconds)).to_string(),
    };
    let (what, more) = if shard.is_some() { ("shard", "more ") } else { ("census", "") };
    let threads = if threads == 1 { "one thread".to_owned() } else { format!("{threads} threads") };
    anyhow!(
        "this {what} would take about {time} on {threads}. Use `census --estimate` for the share of unique \
         fillings, --shard I/N to divide the work into {more}parts, or --force to go ahead anyway"
    )
}
