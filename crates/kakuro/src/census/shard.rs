//! The parts of a census, which can run on different machines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One of the parts of a census, written `3/8` for the third of eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    pub(super) number: u32,
    pub(super) count: u32,
}

/// Why something is not a [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/N, such as 3/8, with I from 1 to N and N up to {}", Shard::MAX_COUNT)]
#[non_exhaustive]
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
