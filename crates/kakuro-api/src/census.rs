//! Counting the fillings of a diagram: exactly, or by estimate.

use std::time::Duration;

use kakuro::census::{
    self, Census, CensusError, CensusMethod, ListedSolutions, Options, Plan, Shard, ShardResult,
};
use kakuro::estimate::{self, EstimateError, Share};
use kakuro::fillings::{self, FillingsError};
use kakuro::{Budget, Diagram, Digit};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::job::{Job, Seed};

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
    /// Whether to stop at the fillings and the unique ones.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub unique_only: bool,
    /// Whether to count the clue sets that have each number of solutions.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub histogram: bool,
    /// Whether to keep one puzzle of each class of unique ones.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub list: bool,
    /// How many solutions the listed clue sets have: a number, or `most`. By default it is 1.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub solutions: Option<ListedSolutions>,
    /// By default it is whichever should be quicker.
    #[cfg_attr(feature = "typescript", ts(type = "'walk' | 'tables'", optional))]
    pub method: Option<CensusMethod>,
    /// The most bytes that it may take. By default it is 4 GB.
    pub memory: Option<u64>,
    /// It is refused at once if it is likely to take more seconds than this on one thread.
    pub patience: Option<f64>,
}

impl TakeCensus {
    /// The request for all affordable counts of a diagram, however long they take.
    pub fn of(diagram: Diagram) -> TakeCensus {
        TakeCensus {
            diagram,
            digits: None,
            unique_only: false,
            histogram: false,
            list: false,
            solutions: None,
            method: None,
            memory: None,
            patience: None,
        }
    }

    fn options(&self) -> Options {
        let TakeCensus { unique_only, histogram, method, .. } = *self;
        let default = Options::default();
        Options {
            digits: self.digits.unwrap_or(default.digits),
            unique_only,
            histogram,
            list: self.list || self.solutions.is_some(),
            solutions: self.solutions.unwrap_or(default.solutions),
            method,
            memory: self.memory.unwrap_or(default.memory),
        }
    }

    /// The way to take it whole.
    pub fn plan(&self) -> Result<Plan, Error> {
        let plan = Plan::new(&self.diagram, self.options()).map_err(|it| self.refusal(it))?;
        self.check_time(plan.predicted_seconds()).map(|()| plan)
    }

    /// The way to take it in shards, of which those `done` are at hand. `patience` is for one
    /// shard.
    pub fn plan_shard(
        &self,
        shard: Shard,
        done: impl IntoIterator<Item = ShardResult>,
    ) -> Result<Plan, Error> {
        let plan =
            Plan::for_shards(&self.diagram, self.options(), done).map_err(|it| self.refusal(it))?;
        self.check_time(plan.predicted_shard_seconds(shard)).map(|()| plan)
    }

    fn check_time(&self, seconds: f64) -> Result<(), Error> {
        if self.patience.is_some_and(|patience| seconds > patience) {
            let error = Error::new(Code::TooLong, "the census would take too long");
            return Err(Error { seconds: Some(seconds), ..error });
        }
        Ok(())
    }

    /// The error, with a clause on the size of a diagram that is too large.
    fn refusal(&self, error: CensusError) -> Error {
        let (mut error, digits) = (Error::from(error), self.options().digits);
        if error.code != Code::BadRequest && fillings::exist(&self.diagram, digits) {
            let magnitude = census::fillings_magnitude(&self.diagram, digits).max(0.0).floor();
            error.message += &format!("; it has 10^{magnitude} fillings or more");
        }
        error
    }
}

impl Job for TakeCensus {
    type Output = Counts;

    fn run(self, budget: &Budget) -> Result<Counts, Error> {
        Ok(Counts(self.plan()?.run(budget)?))
    }
}

/// The counts of a census, as decimal strings. Those that are out of reach are left out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "Record<'fillings' | 'unique', string> & \
                Partial<Record<'symmetries' | 'filling_classes' | 'unique_classes' | 'clue_sets', string>>")
)]
pub struct Counts(pub Census);

impl From<CensusError> for Error {
    fn from(error: CensusError) -> Error {
        match error {
            CensusError::Stopped(why) => why.into(),
            CensusError::OutOfMemory => Error::new(Code::OutOfMemory, error),
            CensusError::NeedsWalk => Error::bad_request(error),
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
                Code::OutOfMemory,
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
