//! What part of a census has counted, in a form that adds up.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::decimal;
use super::error::CensusError;
use super::limits::{MAX_LISTED, MAX_RUNS};
use super::parts::PartCounts;

/// A sum for each run of a walk, and 0 for one that is not known yet.
pub(super) type Clues = [u8; MAX_RUNS];

/// It has either `parts`, or the other counts, from one walk through the whole diagram.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Subtotal {
    #[serde(with = "decimal")]
    pub clue_sets: u128,
    /// The unique fillings, not their classes, since a class may be spread over several parts.
    #[serde(with = "decimal::values")]
    pub unique_by_symmetries: BTreeMap<u128, u128>,
    #[serde(with = "decimal::values")]
    pub histogram: BTreeMap<u64, u128>,
    /// The least clues of each listed class, some perhaps repeated.
    pub classes: Vec<Clues>,
    /// The solutions of those classes, if they are the ones with the most.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub most_solutions: u64,
    /// By shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<PartCounts>,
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
        let mut parts = other.parts.into_iter();
        self.parts.iter_mut().zip(&mut parts).for_each(|(ours, theirs)| ours.add(theirs));
        self.parts.extend(parts);
        self.raise_most_solutions(other.most_solutions);
        if self.most_solutions == other.most_solutions {
            self.classes.append(&mut other.classes);
        }
        self.limit_list()
    }

    /// Empties the list, if clues with more solutions than its own have turned up.
    pub fn raise_most_solutions(&mut self, solutions: u64) {
        if solutions > self.most_solutions {
            self.most_solutions = solutions;
            self.classes.clear();
        }
    }

    /// The counts of a walk that do not depend on symmetry.
    pub fn part_counts(&self) -> PartCounts {
        let unique = self.unique_by_symmetries.values().map(|&it| BigUint::from(it)).sum();
        let mut histogram = BTreeMap::new();
        histogram.extend(self.histogram.iter().map(|(&solutions, &it)| (solutions, it.into())));
        PartCounts { unique, clue_sets: Some(self.clue_sets.into()), histogram }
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
