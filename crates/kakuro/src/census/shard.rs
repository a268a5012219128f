//! A census in parts that can run on different machines, the file of each, and their sum.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use super::{Census, Error, Options, Plan};
use crate::{Budget, Digit, format};

const FORMAT: &str = "kakuro-census-shard";
const VERSION: u32 = 1;

/// One of the parts of a census, written `3/8` for the third of eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    number: u32,
    count: u32,
}

/// Why something is not a [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/N, such as 3/8, with I from 1 to N and N up to {}", Shard::MAX_COUNT)]
pub struct ShardError;

impl Shard {
    /// The most parts of a census.
    const MAX_COUNT: u32 = 100_000;

    pub(super) const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// The part with this number, from 1, out of `count`.
    pub fn new(number: u32, count: u32) -> Result<Shard, ShardError> {
        let valid = (1..=count).contains(&number) && count <= Shard::MAX_COUNT;
        valid.then_some(Shard { number, count }).ok_or(ShardError)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.count
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Shard, ShardError> {
        let (number, count) = text.split_once('/').ok_or(ShardError)?;
        let parse = |text: &str| text.trim().parse().map_err(|_| ShardError);
        Shard::new(parse(number)?, parse(count)?)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}

impl TryFrom<String> for Shard {
    type Error = ShardError;

    fn try_from(text: String) -> Result<Shard, ShardError> {
        text.parse()
    }
}

/// What all parts of one census have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Job {
    diagram: String,
    digits: u8,
    histogram: bool,
    list: bool,
    division: String,
}

impl Job {
    fn of(plan: &Plan) -> Job {
        let Options { digits, histogram, list } = plan.options;
        let (diagram, division) = (plan.diagram.to_string(), plan.division());
        Job { diagram, digits: digits.get(), histogram, list, division }
    }
}

/// The result of one shard. It displays as, and is parsed from, the one line of JSON of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShardResult {
    job: Job,
    shard: Shard,
    counts: Tally,
}

#[derive(Serialize, Deserialize)]
struct File<P> {
    format: String,
    version: u32,
    part: P,
    checksum: String,
}

/// Why a text is not a [`ShardResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShardResultError {
    /// It ends too soon.
    #[error("it is truncated; run that shard again")]
    Truncated,
    /// It is something else altogether.
    #[error("it is not a shard of a census")]
    NotAShard,
    /// It is not as it was written.
    #[error("it is damaged; run that shard again")]
    Damaged,
    /// A later release wrote it.
    #[error("it is a shard of version {0}, and this release reads version {VERSION}; upgrade")]
    Version(u32),
}

impl ShardResult {
    pub(super) fn new(plan: &Plan, shard: Shard, counts: Tally) -> ShardResult {
        ShardResult { job: Job::of(plan), shard, counts }
    }

    /// Whether it is what [`Plan::run_shard`] would give.
    pub fn is_result_of(&self, plan: &Plan, shard: Shard) -> bool {
        self.job == Job::of(plan) && self.shard == shard
    }

    /// Which part of which census it is, as in `shard 3/8 of ../.. with 9 digits`.
    pub fn describe(&self) -> String {
        let Job { diagram, digits, histogram, list, .. } = &self.job;
        let histogram = if *histogram { " and the histogram" } else { "" };
        let list = if *list { " and the list" } else { "" };
        format!("shard {} of {diagram} with {digits} digits{histogram}{list}", self.shard)
    }

    /// FNV-1a of its compact JSON.
    fn checksum(&self) -> String {
        let json = serde_json::to_vec(self).expect("its keys are numbers");
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", json.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for ShardResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let checksum = self.checksum();
        let file = File { format: FORMAT.to_owned(), version: VERSION, part: self, checksum };
        writeln!(f, "{}", serde_json::to_string(&file).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for ShardResult {
    type Err = ShardResultError;

    fn from_str(text: &str) -> Result<ShardResult, ShardResultError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u32,
        }
        let text = text.trim_start_matches('\u{feff}');
        let header: Header = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => ShardResultError::Truncated,
            false if text.contains(FORMAT) => ShardResultError::Damaged,
            false => ShardResultError::NotAShard,
        })?;
        if header.format != FORMAT {
            return Err(ShardResultError::NotAShard);
        }
        if header.version != VERSION {
            return Err(ShardResultError::Version(header.version));
        }
        let file = serde_json::from_str::<File<ShardResult>>(text).ok();
        let intact = file.filter(|file| file.checksum == file.part.checksum());
        intact.map(|file| file.part).ok_or(ShardResultError::Damaged)
    }
}

/// Why parts do not make a census. They are named by their places in the list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    /// The parts are not each shard of one census once.
    #[error("the parts are not each shard of one census once")]
    Incomplete {
        /// A part of the census that most of them belong to; none if there is no part.
        model: Option<usize>,
        /// The parts of other censuses, or of other divisions of this one.
        mismatched: Vec<usize>,
        /// Each shard that came more than once, with its parts.
        repeated: Vec<(Shard, Vec<usize>)>,
        /// The shards that did not come.
        missing: Vec<Shard>,
    },
    /// Their sum is not a census.
    #[error(transparent)]
    Census(#[from] Error),
}

/// What the whole run would have given.
pub fn merge(parts: &[ShardResult], budget: &Budget) -> Result<Census, MergeError> {
    let job = &complete(parts)?.job;
    let mut tally = Tally::default();
    parts.iter().try_for_each(|part| tally.add(part.counts.clone()))?;
    tally.sort_list()?;
    let diagram = format::diagram_word(&job.diagram).and_then(Result::ok);
    let (diagram, digits) = diagram.zip(Digit::new(job.digits)).ok_or(Error::Inconsistent)?;
    let options = Options { digits, histogram: job.histogram, list: job.list };
    Ok(Census::new(&diagram, options, tally, budget)?)
}

/// One of the parts, if they are each shard of one census once.
fn complete(parts: &[ShardResult]) -> Result<&ShardResult, MergeError> {
    let alike = |one: &ShardResult, other: &ShardResult| {
        one.job == other.job && one.shard.count == other.shard.count
    };
    let mut censuses: Vec<Vec<usize>> = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        match censuses.iter_mut().find(|places| alike(&parts[places[0]], part)) {
            Some(places) => places.push(place),
            None => censuses.push(vec![place]),
        }
    }
    censuses.sort_by_key(|places| std::cmp::Reverse(places.len()));
    let model = censuses.first().map(|places| places[0]);
    let mismatched = censuses.get(1..).unwrap_or_default().concat();
    let mut by_number = BTreeMap::<u32, Vec<usize>>::new();
    for &place in censuses.first().into_iter().flatten() {
        by_number.entry(parts[place].shard.number).or_default().push(place);
    }
    let count = model.map_or(0, |model| parts[model].shard.count);
    let shard = |number| Shard { number, count };
    let missing: Vec<_> = (1..=count).filter(|it| !by_number.contains_key(it)).map(shard).collect();
    let repeats = by_number.into_iter().filter(|(_, places)| places.len() > 1);
    let repeated: Vec<_> = repeats.map(|(number, places)| (shard(number), places)).collect();
    match model {
        Some(model) if mismatched.is_empty() && repeated.is_empty() && missing.is_empty() => {
            Ok(&parts[model])
        }
        _ => Err(MergeError::Incomplete { model, mismatched, repeated, missing }),
    }
}
