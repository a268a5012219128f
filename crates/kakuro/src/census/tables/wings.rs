//! The leaves of a symmetric region.
//!
//! Each set of cells that the symmetries exchange is a leaf, except in a *wing*: a small branch
//! that they carry to another. Joined cell by cell, the states of the two would multiply. So one
//! is counted alone, with whatever symmetries leave it in place, and then mirrored.

use super::planner;
use super::region::{Operation, Region};
use crate::census::graph::Graph;
use crate::census::symmetry::{GraphSymmetry, coset_leaders};

/// The most cells of a wing, and the most of them that lie in its open runs.
const WING_CELLS: usize = 12;
const WING_CUT: usize = 4;

/// A wing is cut off by the images of one run; or of two, in a region with at most this many runs.
const RUNS_FOR_PAIRS: usize = 100;

struct Wing {
    /// Ascending.
    cells: Vec<usize>,
    /// The runs that it closes.
    inner: Vec<usize>,
}

/// The leaves for `cells`, which `group` carries to themselves. The clues inside each wing are
/// untied from those of its images, since mirroring brings them.
pub(super) fn leaves(
    region: &mut Region,
    cells: &[usize],
    group: &[&GraphSymmetry],
    rival: f64,
) -> Vec<Vec<Operation>> {
    let moved: Vec<_> = group.iter().map(|it| it.cells(&region.graph)).collect();
    let mut is_left = vec![false; region.graph.cells.len()];
    cells.iter().for_each(|&cell| is_left[cell] = true);
    let mut leaves = Vec::new();
    for wing in if group.len() > 1 { branches(&region.graph, cells, group) } else { Vec::new() } {
        let kept = |moved: &[usize]| {
            wing.cells.iter().filter(|&&it| wing.cells.contains(&moved[it])).count()
        };
        let own = group.iter().zip(&moved).filter(|(_, moved)| kept(moved) > 0);
        let is_apart = own.clone().all(|(_, moved)| kept(moved) == wing.cells.len());
        let own: Vec<_> = own.map(|(&symmetry, _)| symmetry).collect();
        if is_apart
            && own.len() < group.len()
            && wing.cells.iter().all(|&it| is_left[it])
            && let Some(mut leaf) = wing.operations(region, &own, rival)
        {
            leaf.push(Operation::Mirror(region.mirrors.len()));
            leaves.push(leaf);
            region.mirrors.push(coset_leaders(group, &own).into_iter().cloned().collect());
            moved
                .iter()
                .for_each(|moved| wing.cells.iter().for_each(|&it| is_left[moved[it]] = false));
        }
    }
    for &cell in cells {
        let mut orbit =
            moved.iter().map(|moved| moved[cell]).filter(|&it| std::mem::take(&mut is_left[it]));
        if let Some(first) = orbit.next() {
            let others = orbit.flat_map(|it| [Operation::Cell(it), Operation::Join]);
            leaves.push([Operation::Cell(first)].into_iter().chain(others).collect());
        }
    }
    leaves
}

impl Wing {
    fn operations(
        &self,
        region: &mut Region,
        own: &[&GraphSymmetry],
        rival: f64,
    ) -> Option<Vec<Operation>> {
        let mut untied = region.clone();
        for &run in &self.inner {
            untied.ties[run] = own.iter().map(|it| (it.runs[run], it.dual)).collect();
        }
        let leaves = leaves(&mut untied, &self.cells, own, rival);
        let mut alone = Region { leaves, ..untied.clone() };
        (0..alone.ties.len())
            .filter(|run| !self.inner.contains(run))
            .for_each(|run| alone.ties[run].clear());
        let program = planner::plan(&alone, rival)?;
        *region = untied;
        Some(program.operations.iter().map(|it| it.operation).collect())
    }
}

/// The small pieces into which `cells` fall when the images of a run or two are cut, largest first.
fn branches(graph: &Graph, cells: &[usize], group: &[&GraphSymmetry]) -> Vec<Wing> {
    let mut cells_of = vec![Vec::new(); graph.run_count()];
    for &cell in cells {
        graph.runs_through(cell).iter().for_each(|&run| cells_of[run].push(cell));
    }
    let first_image: Vec<_> = (0..graph.run_count())
        .map(|run| group.iter().map(|it| it.runs[run]).fold(run, usize::min))
        .collect();
    let runs: Vec<_> = (0..graph.run_count())
        .filter(|&it| first_image[it] == it && !cells_of[it].is_empty())
        .collect();
    let mut found: Vec<Wing> = Vec::new();
    for (place, &run) in runs.iter().enumerate() {
        let partners =
            if runs.len() <= RUNS_FOR_PAIRS { &runs[place..] } else { &runs[place..=place] };
        for &other in partners {
            let is_inner = |it: usize| {
                cells_of[it].len() == graph.len(it) && ![run, other].contains(&first_image[it])
            };
            for wing in
                cells_of[run].iter().filter_map(|&cell| branch(graph, cell, &cells_of, is_inner))
            {
                if found.iter().all(|it| it.cells != wing.cells) {
                    found.push(wing);
                }
            }
        }
    }
    found.sort_by_key(|wing| std::cmp::Reverse(wing.cells.len()));
    found
}

/// All that inner runs join to `first`, if that is fit to be a wing.
fn branch(
    graph: &Graph,
    first: usize,
    cells_of: &[Vec<usize>],
    is_inner: impl Fn(usize) -> bool,
) -> Option<Wing> {
    let mut wing = Wing { cells: vec![first], inner: Vec::new() };
    let (mut visited, mut open) = (0, Vec::new());
    while let Some(&cell) = wing.cells.get(visited) {
        visited += 1;
        for &run in graph.runs_through(cell) {
            if !is_inner(run) {
                open.push(run);
            } else if !wing.inner.contains(&run) {
                wing.inner.push(run);
                let new: Vec<_> =
                    cells_of[run].iter().filter(|it| !wing.cells.contains(it)).collect();
                wing.cells.extend(new);
            }
        }
        if wing.cells.len() > WING_CELLS || open.len() > WING_CUT {
            return None;
        }
    }
    wing.cells.sort_unstable();
    let is_full = |&run: &usize| open.iter().filter(|&&it| it == run).count() == graph.len(run);
    (wing.cells.len() > 2 && !open.iter().any(is_full)).then_some(wing)
}
