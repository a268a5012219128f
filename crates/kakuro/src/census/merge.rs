//! Adding up the shards of a census.

use std::collections::BTreeMap;

use super::counts::Census;
use super::error::CensusError;
use super::shard::Shard;
use super::shard_file::ShardResult;
use super::subtotal::Subtotal;
use crate::Budget;

/// Why parts do not make a census. They are named by their places in the list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    Census(#[from] CensusError),
}

/// What the whole run would have given.
pub fn merge(parts: &[ShardResult], budget: &Budget) -> Result<Census, MergeError> {
    let job = &complete(parts)?.job;
    let mut subtotal = Subtotal::default();
    parts.iter().try_for_each(|part| subtotal.add(part.counts.clone()))?;
    subtotal.sort_list()?;
    let (diagram, options) = job.request().ok_or(CensusError::Inconsistent)?;
    Ok(Census::new(&diagram, options, subtotal, budget)?)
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
