//! What part of a census has counted, in a form that adds up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::graph::Clues;
use super::{Error, MAX_LISTED, decimal};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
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

impl Tally {
    pub fn add(&mut self, mut other: Tally) -> Result<(), Error> {
        let add = |total: &mut u128, count: u128| {
            total.checked_add(count).map(|sum| *total = sum).ok_or(Error::Inconsistent)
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
    pub fn limit_list(&mut self) -> Result<(), Error> {
        if self.classes.len() > 2 * MAX_LISTED { self.sort_list() } else { Ok(()) }
    }

    /// Leaves each class once, in clue order.
    pub fn sort_list(&mut self) -> Result<(), Error> {
        self.classes.sort_unstable();
        self.classes.dedup();
        if self.classes.len() > MAX_LISTED { Err(Error::TooManyToList) } else { Ok(()) }
    }
}
