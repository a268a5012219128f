//! `kakuro census --estimate`

use std::time::{Duration, Instant};

use anyhow::Result;
use kakuro::estimate::Share;
use kakuro::format::json_line;
use kakuro::{Budget, Diagram, Digit};
use kakuro_api::census::{EstimateShare, Estimated};
use kakuro_api::{Job, Seed};

use super::show;
use crate::cli::{self, Shared};
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[group(id = "estimating")]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Estimate the share of fillings that are unique, with a 95% interval
    #[arg(long, conflicts_with_all = ["histogram", "list", "solutions", "unique_only", "method", "memory", "shard"])]
    pub estimate: bool,
    /// With --estimate, the seed of the sampling [default: a new one]
    #[arg(long, value_name = "N", requires = "estimate")]
    seed: Option<u64>,
    /// With --estimate, sample each diagram for this long [default: 5, unless --samples is given]
    #[arg(long, requires = "estimate", value_parser = cli::seconds)]
    seconds: Option<Duration>,
    /// With --estimate, take this many samples; the same seed then gives the same result
    #[arg(long, value_name = "N", requires = "estimate")]
    samples: Option<u64>,
}

/// The result for one diagram, as it is to be written.
pub fn run(diagram: Diagram, digits: Digit, options: &Options, shared: &Shared) -> Result<String> {
    let seed = Seed(options.seed.map_or_else(cli::random_seed, Ok)?);
    let time = options.seconds.or(options.samples.is_none().then_some(DEFAULT_TIME));
    let job = EstimateShare { diagram, digits, seed, time, samples: options.samples };
    let estimated = job.run(&bar(time))?;
    Ok(if shared.json { json_line(&estimated) } else { text(&estimated) })
}

/// A bar that follows the time or the samples, whichever is further on.
fn bar(limit: Option<Duration>) -> Budget {
    let bar = progress::bar("sampling");
    let Some(limit) = limit else { return bar };
    let started = Instant::now();
    Budget::unlimited().with_progress(move |progress| {
        let by_samples = progress.done as f64 / progress.total as f64;
        let done = started.elapsed().div_duration_f64(limit).max(by_samples);
        bar.report((1000.0 * done.min(1.0)) as u64, 1000);
    })
}

fn text(estimated: &Estimated) -> String {
    let Estimated { diagram, digits, fillings, unique_share, samples, seed, .. } = estimated;
    let fillings = fillings.as_ref().map(|it| format!("fillings  {}\n", show::grouped(it)));
    let unique = match *unique_share {
        Share::Within { estimate, low, high } => {
            let [estimate, low, high] = [estimate, low, high].map(show::share);
            format!("about {estimate} of the fillings; 95% interval {low} to {high}")
        }
        Share::AtMost(bound) => format!(
            "at most {} of the fillings, perhaps none\n          too few unique ones turned \
                 up for an estimate; more --seconds or --samples may give one",
            show::share(bound)
        ),
    };
    format!(
        "{}{}unique    {unique}\n\
             repeat with --seed {seed} --samples {samples}\n",
        show::heading(diagram, *digits),
        fillings.unwrap_or_default()
    )
}
