//! What a tree of joins is to cover.

use crate::census::graph::Graph;
use crate::census::symmetry::GraphSymmetry;

/// A run whose clue follows from another's: the same, or its dual if the flag is set.
pub(super) type TiedRun = (usize, bool);

#[derive(Clone, Debug)]
pub(super) struct Region {
    pub graph: Graph,
    /// The operations that make each leaf of the tree. Most leaves are one cell.
    pub leaves: Vec<Vec<Operation>>,
    /// For each [`Operation::Mirror`], one symmetry for each image, the identity among them.
    pub mirrors: Vec<Vec<GraphSymmetry>>,
    /// For each run, those whose clues are chosen with its own, itself among them. There are none
    /// if its clue is not the region's.
    pub ties: Vec<Vec<TiedRun>>,
}

impl Region {
    /// All of a graph, with each clue free.
    pub fn whole(graph: &Graph) -> Region {
        let leaves = (0..graph.cells.len()).map(|cell| vec![Operation::Cell(cell)]).collect();
        let ties = (0..graph.run_count()).map(|run| vec![(run, false)]).collect();
        Region { graph: graph.clone(), leaves, mirrors: Vec::new(), ties }
    }
}

/// One step of making an ensemble, on a stack of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Cell(usize),
    /// The clue of this run, and those tied to it.
    Clue(usize),
    /// Joins the top two.
    Join,
    /// Joins each table of the top one with its own images under these of the mirrors.
    Mirror(usize),
}
