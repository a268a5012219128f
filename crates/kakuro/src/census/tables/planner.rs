//! Searching for a cheap tree of joins, for as long as the search costs less than it may save.
//!
//! A forecast of an ensemble's size is often wrong by a factor of three, and a search is drawn to
//! such errors. So between rounds the cheap joins of the best tree are run, and their true sizes
//! take the place of the forecasts. No clock is read, so every machine finds the same tree.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::counter::CountTarget;
use super::ensemble::Ensemble;
use super::forecast::Forecaster;
use super::program::{self, JoinProgram, TableAllowance};
use super::region::{Operation, Region};
use super::tree::JoinTree;
use crate::Budget;
use crate::census::graph::Graph;

/// Each round anneals a new tree and the best so far, with this many moves for each leaf.
const ROUNDS: [usize; 12] = [20, 60, 150, 300, 300, 300, 600, 600, 600, 1000, 1000, 1000];
const MOST_MOVES: usize = 60_000;
const SECONDS_PER_MOVE: f64 = 5e-6;

/// The heat for a new tree, and for one that is only to be touched up.
const HEATS: [f64; 2] = [1.0, 0.3];

/// The search may take this share of the predicted time, and each survey this share or this long.
const SEARCH_SHARE: f64 = 0.3;
const SURVEY_SHARE: f64 = 0.03;
const LONGEST_SURVEY: f64 = 0.15;
const SURVEY_MEMORY: u64 = 100_000_000;

/// While the best tree is slower than another method, the search may take this share of its time.
const LOSING_SHARE: f64 = 0.03;

/// After each round the search gives up if the predicted seconds are over this.
const HOPELESS: [f64; 12] = [1e30, 1e20, 1e14, 1e11, 1e9, 1e8, 1e7, 1e6, 1e6, 1e5, 1e5, 1e5];

/// A program for all of a connected graph; none if it is far too wide. `rival` is the time of
/// another method, which no search should exceed.
pub(in crate::census) fn plan_whole(graph: &Graph, rival: f64) -> Option<JoinProgram> {
    plan(&Region::whole(graph), rival)
}

pub(super) fn plan(region: &Region, rival: f64) -> Option<JoinProgram> {
    let mut forecaster = Forecaster::new(region);
    let leaves = region.leaves.len();
    if leaves == 0 {
        return JoinProgram::new(&forecaster, &[]);
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let seconds = |tree: &JoinTree| tree.expense().nanos / 1e9;
    let mut trees = vec![JoinTree::line(&forecaster, 0)?];
    let mut spent = 0.0;
    for (moves, hopeless) in ROUNDS.into_iter().zip(HOPELESS) {
        let moves = (moves * leaves).min(MOST_MOVES);
        spent += 2.0 * moves as f64 * SECONDS_PER_MOVE;
        let best = seconds(&trees[0]);
        if spent > if best < rival { SEARCH_SHARE * best } else { LOSING_SHARE * rival } {
            break;
        }
        let new = JoinTree::line(&forecaster, rng.random_range(0..leaves as u32) as usize);
        for (tree, heat) in [new, Some(trees[0].clone())].into_iter().zip(HEATS) {
            trees.extend(tree.map(|mut tree| {
                tree.anneal(&forecaster, moves, heat, &mut rng);
                tree
            }));
        }
        let best = rank(&mut trees, &forecaster)?;
        if best.seconds() > hopeless {
            break;
        }
        spent += survey(
            &best,
            (SURVEY_SHARE * if best.seconds() < rival { best.seconds() } else { 0.0 })
                .min(LONGEST_SURVEY),
            &mut forecaster,
        );
        rank(&mut trees, &forecaster)?;
    }
    rank(&mut trees, &forecaster)
}

/// Sorts the trees by what is now known, and gives the program of the best.
fn rank(trees: &mut Vec<JoinTree>, forecaster: &Forecaster) -> Option<JoinProgram> {
    trees.retain_mut(|tree| tree.operations(forecaster).is_some());
    trees.sort_by(|a, b| a.expense().nanos.total_cmp(&b.expense().nanos));
    JoinProgram::new(forecaster, &trees.first_mut()?.operations(forecaster)?)
}

/// Runs the joins that fit in about `seconds`, and notes what they make. Gives the time reckoned.
fn survey(program: &JoinProgram, seconds: f64, forecaster: &mut Forecaster) -> f64 {
    // The memory that is refused must not depend on the threads, so it is judged beforehand.
    let allowance = TableAllowance { budget: &Budget::unlimited(), memory: u64::MAX, seconds };
    let mut spent = 0.0;
    let mut stack: Vec<Option<Ensemble>> = Vec::new();
    for priced in &program.operations {
        if priced.operation != Operation::Join {
            let made = program.single(priced.operation, || stack.pop().flatten()).ok();
            stack.push(made);
            continue;
        }
        let sides = stack.pop().flatten().zip(stack.pop().flatten()).map(<[_; 2]>::from);
        let made = sides.filter(|sides| !program::closes_all(sides)).and_then(|sides| {
            let cost = program::least_seconds(&sides).max(priced.expense.nanos / 1e9);
            let is_cheap =
                spent + 2.0 * cost < seconds && priced.expense.bytes < SURVEY_MEMORY as f64;
            spent += if is_cheap { cost } else { 0.0 };
            is_cheap
                .then(|| program::unite(&sides, CountTarget::Unique, allowance, &|_| ()).ok())?
        });
        forecaster.measured.extend(made.as_ref().map(|made| (priced.fingerprint, made.extent())));
        stack.push(made);
    }
    spent
}
