//! Planning an exact census, and saying at once when it would take too long.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use indicatif::HumanDuration;
use kakuro::Diagram;
use kakuro::census::{self, Options, Plan, Shard};

use crate::cli::Shared;

/// A census that would take more seconds than this needs `--force`.
const PATIENCE: f64 = 600.0;

/// No census gets through more than about 10 to this power of fillings in a year.
const MAGNITUDE_PER_YEAR: f64 = 22.0;

const YEAR: f64 = 365.25 * 24.0 * 3600.0;

/// The diagram as it is spelt, unless that would fill the screen.
pub fn name(diagram: &Diagram) -> String {
    match diagram.size().square_count() {
        ..=200 => diagram.to_string(),
        _ => format!("a {} diagram", diagram.size()),
    }
}

pub fn plan(diagram: &Diagram, options: Options) -> Result<Plan> {
    Plan::new(diagram, options).map_err(|error| {
        let mut size = String::new();
        if kakuro::fillings::exist(diagram, options.digits) {
            let magnitude = census::fillings_magnitude(diagram, options.digits).max(0.0);
            let time = match (magnitude - MAGNITUDE_PER_YEAR).floor() {
                ..0.0 => String::new(),
                ..2.0 => ", which would take years".to_owned(),
                years => format!(", which would take over 10^{years} years"),
            };
            size = format!("; it has 10^{} fillings or more{time}", magnitude.floor());
        }
        anyhow!(
            "{error}, even with --shard or --force{size}. Use `census --estimate` for the share of unique \
             fillings, or --fillings-only for the exact number of all"
        )
    })
}

pub fn refuse_if_long(plan: &Plan, shard: Option<Shard>, shared: &Shared) -> Result<()> {
    let shards = shard.map_or(1, Shard::count);
    let on_one_thread = plan.predicted_seconds() / f64::from(shards);
    if on_one_thread <= PATIENCE {
        return Ok(());
    }
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = shared.threads().min(cores);
    let seconds = on_one_thread / threads as f64;
    if seconds <= PATIENCE {
        return Ok(());
    }
    let time = match seconds / YEAR {
        years @ 1e4.. => format!("10^{:.0} years", years.log10()),
        _ => HumanDuration(Duration::from_secs_f64(seconds)).to_string(),
    };
    let (what, more) = if shard.is_some() { ("shard", "more ") } else { ("census", "") };
    let threads = if threads == 1 { "one thread".to_owned() } else { format!("{threads} threads") };
    bail!(
        "this {what} would take about {time} on {threads}. Use `census --estimate` for the share of unique \
         fillings, --shard I/N to divide the work into {more}parts, or --force to go ahead anyway"
    )
}
