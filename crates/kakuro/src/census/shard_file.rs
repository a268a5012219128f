//! The file of one shard's result.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::options::{ListedSolutions, Options};
use super::shard::Shard;
use super::subtotal::Subtotal;
use crate::{Diagram, Digit, format};

const FORMAT: &str = "kakuro-census-shard";

/// Version 2 added keys for parts, tables and other lists. A file without them is still version 1.
const VERSION: u32 = 2;

/// What all parts of one census have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ShardJob {
    pub diagram: String,
    pub digits: u8,
    pub histogram: bool,
    pub list: bool,
    pub division: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unique_only: bool,
    /// None for the unique puzzles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solutions: Option<ListedSolutions>,
}

impl ShardJob {
    pub fn new(diagram: &Diagram, options: Options, division: String) -> ShardJob {
        let Options { digits, unique_only, histogram, list, solutions, .. } = options;
        let solutions = Some(solutions).filter(|&it| list && it != ListedSolutions::ONE);
        ShardJob {
            diagram: diagram.to_string(),
            digits: digits.get(),
            histogram,
            list,
            division,
            unique_only,
            solutions,
        }
    }

    /// What was asked for, unless the file names something impossible.
    pub fn request(&self) -> Option<(Diagram, Options)> {
        let ShardJob { histogram, list, unique_only, .. } = *self;
        let (digits, solutions) =
            (Digit::new(self.digits)?, self.solutions.unwrap_or(ListedSolutions::ONE));
        let options =
            Options { digits, unique_only, histogram, list, solutions, ..Options::default() };
        Some((format::diagram_word(&self.diagram)?.ok()?, options))
    }
}

/// The result of one shard. It displays as, and is parsed from, the one line of JSON of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShardResult {
    pub(super) job: ShardJob,
    pub(super) shard: Shard,
    pub(super) counts: Subtotal,
}

#[derive(Serialize, Deserialize)]
struct ShardFile<P> {
    format: String,
    version: u32,
    part: P,
    checksum: String,
}

/// Why a text is not a [`ShardResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    #[error("it is a shard of version {0}, and this release reads up to {VERSION}; upgrade")]
    Version(u32),
}

impl ShardResult {
    /// Which part of which census it is, as in `shard 3/8 of ../.. with 9 digits`.
    pub fn describe(&self) -> String {
        let ShardJob { diagram, digits, histogram, list, division, unique_only, solutions } =
            &self.job;
        let solutions = solutions.map(|it| format!(" for {it} solutions")).unwrap_or_default();
        let details = [
            (*histogram, " and the histogram"),
            (*list, &format!(" and the list{solutions}")),
            (*unique_only, ", unique only"),
            (division.contains("tables"), ", by tables"),
        ];
        let details: String = details.iter().filter(|it| it.0).map(|it| it.1).collect();
        format!("shard {} of {diagram} with {digits} digits{details}", self.shard)
    }

    fn version(&self) -> u32 {
        let ShardResult { job, counts, .. } = self;
        if job.unique_only || job.solutions.is_some() || !counts.parts.is_empty() {
            VERSION
        } else {
            1
        }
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
        let file =
            ShardFile { format: FORMAT.to_owned(), version: self.version(), part: self, checksum };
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
        if !(1..=VERSION).contains(&header.version) {
            return Err(ShardResultError::Version(header.version));
        }
        let file = serde_json::from_str::<ShardFile<ShardResult>>(text).ok();
        let intact = file.filter(|file| file.checksum == file.part.checksum());
        intact.map(|file| file.part).ok_or(ShardResultError::Damaged)
    }
}
