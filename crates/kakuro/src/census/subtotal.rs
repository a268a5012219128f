//! What part of a census has counted, in a form that adds up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::decimal;
use super::error::CensusError;
use super::graph::Clues;
use super::limits::MAX_LISTED;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Subtotal {
    #[serde(with = "decimal")]
    pub clue_sets: u128,
    /// The unique fillings, not their classes, since a class may be spread over several parts.
    #[serde(with = "decimal::values")]
    pub unique_by_symmetries: BTreeMap<u128, u128>,
    #[serde(with = "decimal::values")]
    pub histogram: BTreeMap<u64, u128>,
    /// The least clues of each class of unique puzzles, some perhaps repeated.
    pub classes: Vec<Clues>,
}

impl Subtotal {
    pub fn add(&mut self, mut other: Subtotal) -> Result<(), CensusError> {
        let add = |total: &mut u128, count: u128| {
            total.checked_add(count).map(|sum| *total = sum).ok_or(CensusError::Inconsistent)
        };
        add(&mut self.clue_sets, other.clue_sets)?;
        for (symmetries, count) in other.unique_by_symmetries {
            add(self.unique_by_symmetries.entry(symmetries).or_default(), count)?;
        }
        for (solutions, count) in other.histogram {
            add(self.histogram.entry(solutions).or_default(), count)?;
        }
        self.classes.append(&mut other.classes);
        self.limit_list()
    }

    /// Keeps the list of classes from outgrowing memory.
    #[inline]
    pub fn limit_list(&mut self) -> Result<(), CensusError> {
        if self.classes.len() > 2 * MAX_LISTED { self.sort_list() } else { Ok(()) }
    }

    /// Leaves each class once, in clue order.
    pub fn sort_list(&mut self) -> Result<(), CensusError> {
        self.classes.sort_unstable();
        self.classes.dedup();
        if self.classes.len() > MAX_LISTED { Err(CensusError::TooManyToList) } else { Ok(()) }
    }
}
