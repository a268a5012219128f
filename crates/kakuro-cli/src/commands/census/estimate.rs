//! `kakuro census --estimate`

use std::time::{Duration, Instant};

use anyhow::Result;
use kakuro::estimate::{self, Estimate, Share};
use kakuro::{Budget, Diagram, Digit, fillings};
use serde::Serialize;

use super::show;
use crate::cli::{self, Shared};
use crate::{output, progress};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// The fillings are counted too if this many bytes and a quarter of the time suffice.
const FILLINGS_MEMORY: u64 = 100_000_000;

#[derive(clap::Args)]
#[group(id = "estimating")]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Estimate the share of fillings that are unique, with a 95% interval
    #[arg(long, conflicts_with_all = ["histogram", "list", "shard"])]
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

#[derive(Serialize)]
struct Line {
    diagram: String,
    digits: Digit,
    #[serde(skip_serializing_if = "Option::is_none")]
    fillings: Option<String>,
    unique_share: Share,
    samples: u64,
    seed: String,
}

/// The result for one diagram, as it is to be written.
pub fn run(diagram: &Diagram, digits: Digit, options: &Options, shared: &Shared) -> Result<String> {
    let seed = options.seed.map_or_else(cli::random_seed, Ok)?;
    let limit = options.seconds.or(options.samples.is_none().then_some(DEFAULT_TIME));
    let sampling = budget(limit);
    let counting = Budget::unlimited().with_timeout(limit.map_or(Duration::MAX, |it| it / 4));
    let count = || fillings::count(diagram, digits, FILLINGS_MEMORY, &counting).ok();
    let is_accepted = diagram.cell_count() <= estimate::MAX_CELLS;
    let fillings = is_accepted.then(count).flatten().map(|count| count.to_string());
    let wanted = options.samples.unwrap_or(u64::MAX);
    let Estimate { share, samples, .. } =
        estimate::unique_share(diagram, digits, seed, wanted, &sampling)?;
    let (diagram, seed) = (diagram.to_string(), seed.to_string());
    let line = Line { diagram, digits, fillings, unique_share: share, samples, seed };
    Ok(if shared.json { output::json_line(&line) } else { line.text() })
}

/// A time limit, with a bar that follows the time or the samples, whichever is further on.
fn budget(limit: Option<Duration>) -> Budget {
    let bar = progress::bar("sampling");
    let Some(limit) = limit else { return bar };
    let started = Instant::now();
    Budget::unlimited().with_timeout(limit).with_progress(move |progress| {
        let by_samples = progress.done as f64 / progress.total as f64;
        let done = started.elapsed().div_duration_f64(limit).max(by_samples);
        bar.report((1000.0 * done.min(1.0)) as u64, 1000);
    })
}

impl Line {
    fn text(&self) -> String {
        let Line { diagram, digits, fillings, unique_share, samples, seed } = self;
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
}
