//! All the small diagrams, up to equivalence.

use std::cmp::Reverse;

use super::error::CensusError;
use super::graph::Graph;
use super::options::Options;
use super::symmetry::are_equivalent;
use crate::{Diagram, Position, Size};

/// The most squares of a box that [`diagrams_within`] goes through.
pub const MAX_ATLAS_SQUARES: usize = 20;

/// Each connected diagram that fits in a box and has no one-cell run, fewest cells first.
///
/// Diagrams whose runs cross alike have the same census, and only the most compact is given.
///
/// ```
/// let diagrams = kakuro::census::diagrams_within("3x2".parse()?)?;
/// assert_eq!(diagrams.iter().map(|it| it.to_string()).collect::<Vec<_>>(), ["../..", ".../..."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn diagrams_within(bounds: Size) -> Result<Vec<Diagram>, CensusError> {
    let [columns, rows] = [bounds.columns(), bounds.rows()].map(usize::from);
    if columns * rows > MAX_ATLAS_SQUARES {
        return Err(CensusError::TooLarge);
    }
    let mut all = Vec::new();
    for (columns, rows) in (2..=columns).flat_map(|it| (2..=rows).map(move |rows| (it, rows))) {
        let size = Size::new(columns, rows).expect("it is within the bounds");
        // Counting up, with the first square as the highest bit, leaves black ones for the end.
        for black in 0..1u32 << (columns * rows) {
            let after = |at: Position| (rows + 1 - at.row as usize) * columns - at.column as usize;
            let diagram = Diagram::from_fn(size, |at| black >> after(at) & 1 == 0);
            let wanted = |it: &Diagram| it.runs().iter().all(|run| run.len() > 1);
            all.extend(diagram.ok().filter(|it| wanted(it) && it.parts().len() == 1));
        }
    }
    all.sort_by_key(|it| {
        let (columns, rows) = (it.size().columns(), it.size().rows());
        (it.cell_count(), columns * rows, Reverse(columns))
    });
    let mut kept: Vec<(Diagram, Graph)> = Vec::new();
    for diagram in all {
        let graph = Graph::new(&diagram, Options::default().digits);
        let mut as_large = kept.iter().rev().take_while(|it| it.1.cells.len() == graph.cells.len());
        if !as_large.any(|(_, other)| are_equivalent(&graph, other)) {
            kept.push((diagram, graph));
        }
    }
    Ok(kept.into_iter().map(|(diagram, _)| diagram).collect())
}
