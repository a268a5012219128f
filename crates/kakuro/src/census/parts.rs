//! The separate parts of a diagram. Their counts multiply, so each shape is counted once.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::decimal;
use super::error::CensusError;
use super::graph::Graph;
use super::limits::MAX_PART_CELLS;
use super::symmetry::are_equivalent;
use crate::{Diagram, Digit};

/// A histogram of several parts is refused past this many products.
const MAX_PRODUCTS: usize = 50_000_000;

/// The parts whose runs cross alike.
#[derive(Clone, Debug)]
pub(crate) struct PartShape {
    pub diagram: Diagram,
    pub(super) graph: Graph,
    pub copies: usize,
}

/// Each shape has one of its parts as a diagram. It fails only if a part is too large.
pub(crate) fn shapes(diagram: &Diagram, digits: Digit) -> Result<Vec<PartShape>, CensusError> {
    let mut shapes: Vec<PartShape> = Vec::new();
    for cells in diagram.parts() {
        if cells.len() > MAX_PART_CELLS {
            return Err(CensusError::TooLarge);
        }
        let is_ours =
            |at| diagram.cell_at(at).is_some_and(|cell| cells.binary_search(&cell).is_ok());
        let diagram =
            Diagram::from_fn(diagram.size(), is_ours).expect("its runs are the diagram's");
        let graph = Graph::new(&diagram, digits);
        match shapes.iter_mut().find(|shape| are_equivalent(&shape.graph, &graph)) {
            Some(shape) => shape.copies += 1,
            None => shapes.push(PartShape { diagram, graph, copies: 1 }),
        }
    }
    Ok(shapes)
}

/// What one shard, or all of them, counted of one shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PartCounts {
    #[serde(with = "decimal")]
    pub unique: BigUint,
    /// None if they were left out.
    #[serde(with = "decimal::optional")]
    pub clue_sets: Option<BigUint>,
    #[serde(with = "decimal::values")]
    pub histogram: BTreeMap<u64, BigUint>,
}

impl PartCounts {
    /// Adds another shard.
    pub fn add(&mut self, other: PartCounts) {
        self.unique += other.unique;
        self.clue_sets =
            self.clue_sets.take().zip(other.clue_sets).map(|(ours, theirs)| ours + theirs);
        for (solutions, clue_sets) in other.histogram {
            *self.histogram.entry(solutions).or_default() += clue_sets;
        }
    }

    /// The counts of a diagram that has these parts.
    pub fn of_whole(
        shapes: &[PartShape],
        counts: &[PartCounts],
    ) -> Result<PartCounts, CensusError> {
        let one = BigUint::from(1u8);
        let mut whole = PartCounts {
            unique: one.clone(),
            clue_sets: Some(one.clone()),
            ..PartCounts::default()
        };
        whole.histogram.insert(1, one);
        for (shape, part) in shapes.iter().zip(counts) {
            for _ in 0..shape.copies {
                whole.unique *= &part.unique;
                whole.clue_sets =
                    whole.clue_sets.zip(part.clue_sets.as_ref()).map(|(all, part)| all * part);
                whole.histogram = product(&whole.histogram, &part.histogram)
                    .ok_or(CensusError::TooManySolutions)?;
            }
        }
        Ok(whole)
    }
}

/// The histogram of two parts together: their numbers of solutions multiply.
fn product(
    first: &BTreeMap<u64, BigUint>,
    second: &BTreeMap<u64, BigUint>,
) -> Option<BTreeMap<u64, BigUint>> {
    first.len().checked_mul(second.len()).filter(|&it| it <= MAX_PRODUCTS)?;
    let mut product = BTreeMap::<u64, BigUint>::new();
    for (solutions, clue_sets) in first {
        for (&factor, more) in second {
            *product.entry(solutions.checked_mul(factor)?).or_default() += clue_sets * more;
        }
    }
    Some(product)
}
