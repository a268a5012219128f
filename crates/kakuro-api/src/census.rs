//! Counting the fillings of a diagram: exactly, or by estimate.

use std::time::Duration;

use kakuro::census::{self, Census, CensusError, Options, Plan};
use kakuro::estimate::{self, EstimateError, Share};
use kakuro::fillings::{self, FillingsError};
use kakuro::{Budget, Diagram, Digit};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::job::{Job, Seed};

/// No census gets through more than about 10 to this power of fillings in a year.
const MAGNITUDE_PER_YEAR: f64 = 22.0;

/// An estimate counts the fillings too, if this many bytes and a quarter of its time suffice.
const FILLINGS_MEMORY: u64 = 100_000_000;

/// Counts the fillings of a diagram, and those that their sums determine.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct TakeCensus {
    /// The diagram.
    pub diagram: Diagram,
    /// The highest digit. By default it is 9.
    pub digits: Option<Digit>,
    /// Whether to count the clue sets that have each number of solutions.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub histogram: bool,
    /// Whether to keep one puzzle of each class of unique ones.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub list: bool,
    /// It is refused at once if it is likely to take more seconds than this on one thread.
    pub patience: Option<f64>,
}

impl TakeCensus {
    /// The way to take it, whole or in shards.
    pub fn plan(&self) -> Result<Plan, Error> {
        let digits = self.digits.unwrap_or(Options::default().digits);
        let options = Options { digits, histogram: self.histogram, list: self.list };
        let plan = Plan::new(&self.diagram, options).map_err(|error| {
            Error::new(Code::TooLarge, format!("{error}{}", magnitude(&self.diagram, digits)))
        })?;
        let seconds = plan.predicted_seconds();
        if self.patience.is_some_and(|patience| seconds > patience) {
            let error = Error::new(Code::TooLong, "the census would take too long");
            return Err(Error { seconds: Some(seconds), ..error });
        }
        Ok(plan)
    }
}

/// A clause on how far out of reach a diagram is.
fn magnitude(diagram: &Diagram, digits: Digit) -> String {
    if !fillings::exist(diagram, digits) {
        return String::new();
    }
    let magnitude = census::fillings_magnitude(diagram, digits).max(0.0);
    let time = match (magnitude - MAGNITUDE_PER_YEAR).floor() {
        ..0.0 => String::new(),
        ..2.0 => ", which would take years".to_owned(),
        years => format!(", which would take over 10^{years} years"),
    };
    format!("; it has 10^{} fillings or more{time}", magnitude.floor())
}

impl Job for TakeCensus {
    type Output = Counts;

    fn run(self, budget: &Budget) -> Result<Counts, Error> {
        Ok(Counts(self.plan()?.run(budget)?))
    }
}

/// The counts of a census, as decimal strings.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(
        type = "Record<'fillings' | 'unique' | 'symmetries' | 'filling_classes' | 'unique_classes', string>"
    )
)]
pub struct Counts(pub Census);

impl From<CensusError> for Error {
    fn from(error: CensusError) -> Error {
        match error {
            CensusError::Stopped(why) => why.into(),
            other => Error::new(Code::TooLarge, other),
        }
    }
}

/// Counts only the fillings of a diagram, which is quick at the size of real puzzles.
#[derive(Clone, Debug, Deserialize)]
pub struct CountFillings {
    /// The diagram.
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// The most bytes that the count may take.
    pub memory: u64,
}

/// How many fillings a diagram has.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fillings {
    /// The diagram.
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// The count, in decimal.
    pub fillings: String,
}

impl Job for CountFillings {
    type Output = Fillings;

    fn run(self, budget: &Budget) -> Result<Fillings, Error> {
        let CountFillings { diagram, digits, memory } = self;
        match fillings::count(&diagram, digits, memory, budget) {
            Ok(count) => Ok(Fillings { diagram, digits, fillings: count.to_string() }),
            Err(FillingsError::Stopped(why)) => Err(why.into()),
            Err(FillingsError::TooWide) => Err(Error::new(
                Code::TooLarge,
                format!(
                    "counting the fillings would take more than {} GB of memory",
                    memory as f64 / 1e9
                ),
            )),
            Err(other) => Err(Error::bad_request(other)),
        }
    }
}

/// Estimates the share of a diagram's fillings that are unique.
#[derive(Clone, Debug, Deserialize)]
pub struct EstimateShare {
    /// The diagram.
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// With `samples` alone, the same seed gives the same result.
    pub seed: Seed,
    /// It stops after this long,
    pub time: Option<Duration>,
    /// or after this many samples.
    pub samples: Option<u64>,
}

/// An estimate, and how to repeat it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Estimated {
    /// The diagram.
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// The exact number of fillings in decimal, if it was quick to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fillings: Option<String>,
    /// The share that is unique.
    pub unique_share: Share,
    /// How many samples were taken.
    pub samples: u64,
    /// Their seed.
    pub seed: Seed,
}

impl Job for EstimateShare {
    type Output = Estimated;

    fn run(self, budget: &Budget) -> Result<Estimated, Error> {
        let EstimateShare { diagram, digits, seed, time, samples } = self;
        let time = time.unwrap_or(Duration::MAX);
        let sampling = budget.clone().with_timeout(time);
        let counting = budget.clone().with_timeout(time / 4).with_progress(|_| {});
        let count = || fillings::count(&diagram, digits, FILLINGS_MEMORY, &counting).ok();
        let is_accepted = diagram.cell_count() <= estimate::MAX_CELLS;
        let fillings = is_accepted.then(count).flatten().map(|count| count.to_string());
        let wanted = samples.unwrap_or(u64::MAX);
        match estimate::unique_share(&diagram, digits, seed.0, wanted, &sampling) {
            Ok(found) => Ok(Estimated {
                diagram,
                digits,
                fillings,
                unique_share: found.share,
                samples: found.samples,
                seed,
            }),
            Err(EstimateError::Stopped(why)) => Err(why.into()),
            Err(error @ EstimateError::TooLarge(_)) => Err(Error::new(Code::TooLarge, error)),
            Err(other) => Err(Error::bad_request(other)),
        }
    }
}
