//! The result of a census.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use serde::Serialize;

use super::classes::SymmetryCounts;
use super::decimal;
use super::error::CensusError;
use super::limits::{EXTRA_SECONDS, HAS_TABLES};
use super::list::{Class, ClassList};
use super::options::Options;
use super::parts::{self, PartCounts, PartShape};
use super::subtotal::Subtotal;
use super::tables::TableAllowance;
use crate::fillings::{self, FillingsError};
use crate::{Budget, Diagram, Digit};

/// The exact counts of a diagram. In JSON they are decimal strings.
///
/// `fillings` and `unique` are always there. Each other count is left out if it is out of reach,
/// or if [`Options::unique_only`] is set.
///
/// A *symmetry* is a permutation of the cells that carries runs to runs, with or without the dual,
/// which replaces each digit `d` by `digits + 1 - d`. A *class* is all that the symmetries make of
/// one filling.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The diagram.
    #[serde(with = "decimal")]
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// The ways to fill the cells with no digit twice in a run.
    #[serde(with = "decimal")]
    pub fillings: BigUint,
    /// The fillings whose sums no other filling has.
    #[serde(with = "decimal")]
    pub unique: BigUint,
    /// The number of symmetries.
    #[serde(with = "decimal::optional", skip_serializing_if = "Option::is_none")]
    pub symmetries: Option<BigUint>,
    /// The classes of fillings.
    #[serde(with = "decimal::optional", skip_serializing_if = "Option::is_none")]
    pub filling_classes: Option<BigUint>,
    /// The classes of unique fillings.
    #[serde(with = "decimal::optional", skip_serializing_if = "Option::is_none")]
    pub unique_classes: Option<BigUint>,
    /// Those classes, by how many symmetries leave one of their fillings alone.
    #[serde(
        serialize_with = "decimal::values::serialize_some",
        skip_serializing_if = "Option::is_none"
    )]
    pub classes_by_symmetries: Option<BTreeMap<BigUint, BigUint>>,
    /// The different lists of sums that fillings have.
    #[serde(with = "decimal::optional", skip_serializing_if = "Option::is_none")]
    pub clue_sets: Option<BigUint>,
    /// With [`Options::histogram`], how many clue sets have each number of solutions.
    #[serde(
        serialize_with = "decimal::values::serialize_some",
        skip_serializing_if = "Option::is_none"
    )]
    pub histogram: Option<BTreeMap<u64, BigUint>>,
    /// Whether [`Options::unique_only`] was set, which is then why the other counts are missing.
    #[serde(skip)]
    pub unique_only: bool,
    #[serde(skip)]
    list: Option<ClassList>,
}

impl Census {
    /// `subtotal` covers the whole census. It may come from files, so nothing in it is trusted.
    pub(super) fn new(
        diagram: &Diagram,
        options: Options,
        subtotal: Subtotal,
        budget: &Budget,
    ) -> Result<Census, CensusError> {
        // What is left is quick, or of a length that nobody can tell.
        let budget = &budget.clone().with_progress(|_| ());
        let shapes = parts::shapes(diagram, options.digits)?;
        let count = |shape: &PartShape| count_fillings(&shape.diagram, options, budget);
        let of_shapes: Vec<_> = shapes.iter().map(count).collect::<Result<_, _>>()?;
        let fillings = shapes
            .iter()
            .zip(&of_shapes)
            .map(|(shape, count)| count.pow(shape.copies as u32))
            .product();
        let is_by_parts = HAS_TABLES && !subtotal.parts.is_empty();
        let counts = if is_by_parts {
            PartCounts::of_whole(&shapes, &subtotal.parts)?
        } else {
            subtotal.part_counts()
        };
        // The histogram counts the fillings too, by an unrelated method.
        let tallied: BigUint =
            counts.histogram.iter().map(|(solutions, sets)| sets * solutions).sum();
        if options.histogram && tallied != fillings
            || subtotal.parts.len() != if is_by_parts { shapes.len() } else { 0 }
        {
            return Err(CensusError::Inconsistent);
        }
        let mut symmetry = SymmetryCounts::default();
        if !options.unique_only {
            let unique: Vec<_> = subtotal.parts.iter().map(|part| &part.unique).collect();
            let allowance =
                TableAllowance { budget, memory: options.memory, seconds: EXTRA_SECONDS };
            symmetry = SymmetryCounts::new(
                &shapes,
                &of_shapes,
                is_by_parts.then_some(&unique),
                allowance,
            )?;
            if let Some(symmetries) = symmetry.symmetries.as_ref().filter(|_| !is_by_parts) {
                let classes = walked_classes(&subtotal, symmetries)?;
                symmetry.unique_classes = Some(classes.values().sum());
                symmetry.classes_by_symmetries = Some(classes);
            }
        }
        Ok(Census {
            diagram: diagram.clone(),
            digits: options.digits,
            fillings,
            unique: counts.unique,
            symmetries: symmetry.symmetries,
            filling_classes: symmetry.filling_classes,
            unique_classes: symmetry.unique_classes,
            classes_by_symmetries: symmetry.classes_by_symmetries,
            clue_sets: counts.clue_sets.filter(|_| !options.unique_only),
            histogram: options.histogram.then_some(counts.histogram),
            unique_only: options.unique_only,
            list: options.list.then(|| ClassList::new(diagram, options, subtotal)).transpose()?,
        })
    }

    /// The share of fillings that are unique, from 0 to 1; 0 if there is no filling.
    pub fn share(&self) -> f64 {
        if self.unique.is_zero() { 0.0 } else { libm::exp10(self.log10_share()) }
    }

    /// The share as a power of ten, which holds even one too small for an `f64`.
    pub fn log10_share(&self) -> f64 {
        let log2 = |count: &BigUint| {
            let dropped = count.bits().saturating_sub(64);
            libm::log2((count >> dropped).to_f64().unwrap_or(0.0)) + dropped as f64
        };
        if self.unique.is_zero() {
            return f64::NEG_INFINITY;
        }
        (log2(&self.unique) - log2(&self.fillings)) * std::f64::consts::LOG10_2
    }

    /// With [`Options::list`], the classes of the clue sets asked for, in clue order.
    pub fn classes(&self) -> Option<impl ExactSizeIterator<Item = Class>> {
        self.list.as_ref().map(ClassList::iter)
    }
}

fn count_fillings(
    diagram: &Diagram,
    options: Options,
    budget: &Budget,
) -> Result<BigUint, CensusError> {
    fillings::count(diagram, options.digits, options.memory, budget).map_err(|error| match error {
        FillingsError::Stopped(stopped) => stopped.into(),
        FillingsError::TooWide => CensusError::OutOfMemory,
        FillingsError::TooManyOpenRuns => CensusError::TooWide,
    })
}

/// The classes of the unique fillings that a walk met, by their symmetries.
fn walked_classes(
    subtotal: &Subtotal,
    symmetries: &BigUint,
) -> Result<BTreeMap<BigUint, BigUint>, CensusError> {
    let mut classes = BTreeMap::new();
    for (&own, &fillings) in &subtotal.unique_by_symmetries {
        let weighted = BigUint::from(fillings) * own;
        if own == 0 || !(&weighted % symmetries).is_zero() {
            return Err(CensusError::Inconsistent);
        }
        classes.insert(own.into(), weighted / symmetries);
    }
    Ok(classes)
}
