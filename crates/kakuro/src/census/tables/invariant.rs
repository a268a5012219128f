//! Counting the unique fillings that a group of symmetries leaves as they are.
//!
//! A unique filling has the symmetries of its clues. So this counts the symmetric clue sets that
//! have one solution, symmetric or not. One *piece* of the diagram is chosen whose images cover it
//! without overlap, and each of the piece's tables is joined with its own images:
//!
//! ```text
//!     a a . .       Under a half turn, the tables of `a` serve for `b` too.
//!     a a b b       Whatever the group holds in place, such as a middle cell, is the *axis*.
//!     . . b b
//! ```
//!
//! A cut along a mirror line is long. So the piece may instead be symmetric itself, under some of
//! the group, with the clues on its two sides tied. The cheapest choice is taken.

use libm::log;
use num_bigint::BigUint;

use super::counter::CountTarget;
use super::ensemble::Ensemble;
use super::images::Covering;
use super::piece::narrowest;
use super::program::{self, JoinProgram, TableAllowance};
use super::region::Region;
use super::{planner, wings};
use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::shard::Shard;
use crate::census::symmetry::{GraphSymmetry, coset_leaders};

/// Forecasts run high where clues are tied. So a piece that seems too dear still gets this long.
const TRIAL_SECONDS: f64 = 3.0;

/// A group, with where each member takes each cell.
struct GroupAction<'a> {
    graph: &'a Graph,
    members: &'a [&'a GraphSymmetry],
    cells: Vec<Vec<usize>>,
}

struct SymmetricPiece<'a> {
    program: JoinProgram,
    covering: Covering<'a>,
    /// The runs whose clues are the piece's, though none of their cells are.
    bare_runs: Vec<usize>,
    seconds: f64,
}

/// `group` is all of a group of symmetries of a connected graph, each of which fixes some filling.
pub(in crate::census) fn count_invariant(
    graph: &Graph,
    group: &[&GraphSymmetry],
    allowance: TableAllowance,
) -> Result<BigUint, CensusError> {
    let action = GroupAction {
        graph,
        members: group,
        cells: group.iter().map(|it| it.cells(graph)).collect(),
    };
    let mut pieces: Vec<SymmetricPiece> = Vec::new();
    for own in action.subgroups() {
        allowance.budget.check()?;
        let rival = pieces.iter().map(|it| it.seconds).fold(allowance.seconds, f64::min);
        pieces.extend(action.piece(&own, rival));
    }
    pieces.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    for piece in pieces {
        let seconds =
            if piece.seconds <= allowance.seconds { allowance.seconds } else { TRIAL_SECONDS };
        match piece.count(graph, TableAllowance { seconds, ..allowance }) {
            Err(CensusError::TooWide | CensusError::OutOfMemory) => {}
            counted => return counted,
        }
    }
    Err(CensusError::TooWide)
}

impl<'a> GroupAction<'a> {
    /// The groups that a piece may have: those that one member generates, and the whole.
    fn subgroups(&self) -> Vec<Vec<usize>> {
        let powers = |member: &&GraphSymmetry| {
            let next = |power: &GraphSymmetry| (!power.is_identity()).then(|| power.then(member));
            let powers: Vec<_> = std::iter::successors(Some((*member).clone()), next).collect();
            (0..self.members.len()).filter(|&it| powers.contains(self.members[it])).collect()
        };
        let mut all: Vec<Vec<usize>> = self.members.iter().map(powers).collect();
        all.push((0..self.members.len()).collect());
        all.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        all.dedup();
        all
    }

    /// The cells or runs that the group exchanges, as the ways to give a piece with the symmetries
    /// `own` its share of them. Those that cannot be shared out go to `axis`.
    fn choices(
        &self,
        count: usize,
        own: &[usize],
        moved: impl Fn(usize, usize) -> usize,
        axis: &mut Vec<usize>,
    ) -> Vec<Vec<Vec<usize>>> {
        let everyone: Vec<_> = (0..self.members.len()).collect();
        let orbit = |members: &[usize], item: usize| {
            let mut images: Vec<_> = members.iter().map(|&it| moved(it, item)).collect();
            images.sort_unstable();
            images.dedup();
            images
        };
        let mut all = Vec::new();
        for whole in (0..count)
            .map(|item| (item, orbit(&everyone, item)))
            .filter(|it| it.1[0] == it.0)
            .map(|it| it.1)
        {
            let shares = whole.iter().map(|&item| orbit(own, item));
            let shares: Vec<_> =
                shares.filter(|it| it.len() * everyone.len() == whole.len() * own.len()).collect();
            if shares.is_empty() { axis.extend(whole) } else { all.push(shares) }
        }
        all
    }

    fn piece(&self, own: &[usize], rival: f64) -> Option<SymmetricPiece<'a>> {
        let graph = self.graph;
        let (mut axis_cells, mut axis_runs, mut bare_runs) = (Vec::new(), Vec::new(), Vec::new());
        let cells =
            self.choices(graph.cells.len(), own, |by, cell| self.cells[by][cell], &mut axis_cells);
        let runs = self.choices(
            graph.run_count(),
            own,
            |by, run| self.members[by].runs[run],
            &mut axis_runs,
        );
        let (orbits, filled) = narrowest(graph, &cells);
        let mut ties = vec![Vec::new(); graph.run_count()];
        for shares in &runs {
            let fullest = shares.iter().max_by_key(|runs| filled[runs[0]])?;
            bare_runs.extend(fullest.first().filter(|&&run| filled[run] == 0));
            for &run in fullest {
                ties[run] = own
                    .iter()
                    .map(|&by| (self.members[by].runs[run], self.members[by].dual))
                    .collect();
            }
        }
        let own: Vec<_> = own.iter().map(|&it| self.members[it]).collect();
        let images = coset_leaders(self.members, &own);
        let mut region =
            Region { graph: graph.clone(), leaves: Vec::new(), mirrors: Vec::new(), ties };
        region.leaves = wings::leaves(&mut region, &orbits.concat(), &own, rival);
        let program = planner::plan(&region, rival)?;
        let (mut extent, covering) =
            (program.result.extent, Covering { images, axis_cells, axis_runs });
        for len in bare_runs.iter().map(|&run| graph.len(run)) {
            extent.tables += log(graph.sums(len).len() as f64);
            extent.entries += 1.0;
        }
        let seconds = program.seconds() + covering.seconds(extent);
        Some(SymmetricPiece { program, covering, bare_runs, seconds })
    }
}

impl SymmetricPiece<'_> {
    fn count(&self, graph: &Graph, allowance: TableAllowance) -> Result<BigUint, CensusError> {
        let add = |made, leaf: Result<Ensemble, CensusError>| {
            program::unite(&[made, leaf?], CountTarget::Unique, allowance, &|_| ())
        };
        let mut bare = self
            .bare_runs
            .iter()
            .map(|&run| Ensemble::of_clues(graph, &self.program.region.ties[run]));
        let piece =
            bare.try_fold(self.program.run(CountTarget::Unique, Shard::WHOLE, allowance)?, add)?;
        self.covering.count(graph, &piece, allowance)
    }
}
