//! Joining each table of a piece with its own images under some symmetries.

use libm::exp;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::ensemble::Ensemble;
use super::price::Extent;
use super::program::TableAllowance;
use super::state::{CountedState, MAX_SLOTS, SLOT_BITS, State, move_slots, offset};
use super::table_group::TableGroup;
use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::symmetry::GraphSymmetry;
use crate::fillings::limbs;

const TASK_TABLES: usize = 1 << 8;

/// How a piece and its images make up a graph.
pub(super) struct Covering<'a> {
    /// One symmetry for each image of the piece.
    pub images: Vec<&'a GraphSymmetry>,
    /// The cells and the clues that are in no image. A symmetry that holds a run in place has the
    /// dual, so such a clue is its own dual.
    pub axis_cells: Vec<usize>,
    pub axis_runs: Vec<usize>,
}

impl Covering<'_> {
    /// Roughly the time of [`Covering::count`], for a piece of this extent.
    pub fn seconds(&self, piece: Extent) -> f64 {
        let tried =
            piece.entries * self.images.len().min(3) as f64 + 0.7 * self.axis_cells.len() as f64;
        exp(piece.tables + tried) / 1e9
    }

    /// The weight of the tables of `piece` that make exactly one filling of the graph.
    pub fn count(
        &self,
        graph: &Graph,
        piece: &Ensemble,
        allowance: TableAllowance,
    ) -> Result<BigUint, CensusError> {
        let mut runs = self.axis_runs.clone();
        let mut slot = |run: usize| {
            runs.extend((!runs.contains(&run)).then_some(run));
            runs.iter().take_while(|&&it| it != run).count()
        };
        let of_image = |image: &&GraphSymmetry| {
            piece.open.iter().map(|open| slot(image.runs[open.run])).collect()
        };
        let slots: Vec<Vec<_>> = self.images.iter().map(of_image).collect();
        let of_cell =
            |&cell: &usize| graph.runs_through(cell).iter().map(|&run| slot(run)).collect();
        let cell_slots: Vec<Vec<_>> = self.axis_cells.iter().map(of_cell).collect();
        if runs.len() > MAX_SLOTS || self.seconds(piece.extent()) > allowance.seconds {
            return Err(CensusError::TooWide);
        }
        let table_of_cell = |slots: &Vec<usize>| {
            let state = |digit| {
                slots.iter().map(|slot| State::pow(2, (slot * SLOT_BITS + digit) as u32)).sum()
            };
            (0..graph.digits).map(|digit| (state(digit), 1)).collect()
        };
        let blank = vec![Vec::new(); self.images.len()];
        let blank: Vec<_> = blank.into_iter().chain(cell_slots.iter().map(table_of_cell)).collect();
        let meets_axis =
            |taken| (0..self.axis_runs.len()).all(|slot| offset(taken, slot, graph.digits) == 0);
        let of_group = |group: &TableGroup| {
            let moved = |(image, slots): (&&GraphSymmetry, &Vec<usize>)| {
                group
                    .states
                    .iter()
                    .map(|&it| move_slots(it, slots, image.dual.then_some(graph.digits)))
                    .collect()
            };
            let states: Vec<Vec<State>> = self.images.iter().zip(&slots).map(moved).collect();
            let of_task = |first: usize| {
                allowance.budget.check()?;
                let (mut sum, mut tables) = (vec![0; group.limbs + 1], blank.clone());
                for row in
                    (first..group.len().min(first + TASK_TABLES)).map(|place| group.row(place))
                {
                    for (table, states) in tables.iter_mut().zip(&states) {
                        table.clear();
                        row.each_entry(|entry| {
                            table.push((states[usize::from(entry / 2)], 1 + u32::from(entry % 2)))
                        });
                    }
                    if solutions(0, &tables, &meets_axis) == 1 {
                        limbs::add_multiple(&mut sum, row.weight, group.copies());
                    }
                }
                Ok(limbs::to_number(&sum))
            };
            (0..group.len())
                .into_par_iter()
                .step_by(TASK_TABLES)
                .map(of_task)
                .sum::<Result<BigUint, CensusError>>()
        };
        piece.groups.iter().map(of_group).sum()
    }
}

/// The ways to add a state of each table to `taken` and get one that `is_wanted`, as far as 2.
fn solutions(
    taken: State,
    tables: &[Vec<CountedState>],
    is_wanted: &impl Fn(State) -> bool,
) -> u32 {
    let Some((table, rest)) = tables.split_first() else { return is_wanted(taken).into() };
    let mut found = 0;
    for &(state, fillings) in table.iter().filter(|it| it.0 & taken == 0) {
        found += fillings * solutions(taken | state, rest, is_wanted);
        if found >= 2 {
            return 2;
        }
    }
    found
}
