//! Estimating the share of a diagram's fillings that make a puzzle with one solution.
//!
//! At real sizes that share can be under 10^-15, so no plain sample holds such a filling. Instead a
//! population of partial fillings grows cell by cell (sequential Monte Carlo). One is dropped once
//! it has a *rival*, a second solution that no later digit can forbid, and those that look least
//! likely to get one are favoured. Weights undo the favour, so each population gives an unbiased
//! count, and the spread between independent populations gives the interval.
//!
//! ```
//! use kakuro::estimate::{self, Share};
//! use kakuro::{Budget, Diagram, Digit, Size};
//!
//! let square = Diagram::from_fn(Size::new(3, 3)?, |_| true)?;
//! let nine = Digit::new(9).unwrap();
//! let found = estimate::unique_share(&square, nine, 1, 50_000, &Budget::unlimited())?;
//! let Share::Within { low, high, .. } = found.share else { panic!("too few samples") };
//! assert!((low..high).contains(&(6840.0 / 43_038_576.0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cycles;
mod interval;
mod moment;
mod population;
mod risk;
mod rival;
mod schedule;
mod share;

use std::sync::atomic::{AtomicU64, Ordering};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;
use serde::Serialize;

use self::schedule::Schedule;
pub use self::share::Share;
use crate::census::parts::{self, PartShape};
use crate::{Budget, Diagram, Digit, Stopped, fillings};

/// The most white cells of a diagram. Past this the share is too small for an `f64`.
pub const MAX_CELLS: usize = 1000;

/// The size of the first populations.
const LEAST_POPULATION: u64 = 64;

/// Each later population is this fraction of all before it. So whenever the work stops, about
/// twice this many populations share the weight, and each is as large as that allows.
const GROWTH: u64 = 20;

/// A population holds at most this many digits, which bounds the memory of a thread.
const MOST_DIGITS: u64 = 1 << 23;

/// The result of [`unique_share`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The share of fillings that are the only solution of their clues.
    pub share: Share,
    /// The samples finished. Asking for this many, with the same seed, gives the same share.
    pub samples: u64,
}

/// Why there is no estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EstimateError {
    /// The diagram has more than [`MAX_CELLS`].
    #[error("the diagram has {0} white cells; the limit for an estimate is {MAX_CELLS}")]
    TooLarge(usize),
    /// A run is longer than there are digits.
    #[error("the diagram has a run of more than {0} cells, so the digits 1 to {0} cannot fill it")]
    NoFillings(Digit),
    /// The budget was cancelled. If its time runs out, the samples so far give the estimate.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Estimates the share of fillings with 1 to `digits` that are the only solution of their clues.
///
/// It stops after `samples`, each of which is one member of a population, or when the budget's
/// time is up. Unless that happens the result depends on the arguments alone, not on the processor
/// or on the threads of the current rayon pool. Progress is reported in samples.
pub fn unique_share(
    diagram: &Diagram,
    digits: Digit,
    seed: u64,
    samples: u64,
    budget: &Budget,
) -> Result<Estimate, EstimateError> {
    if diagram.cell_count() > MAX_CELLS {
        return Err(EstimateError::TooLarge(diagram.cell_count()));
    }
    if !fillings::exist(diagram, digits) {
        return Err(EstimateError::NoFillings(digits));
    }
    // The shares of separate parts multiply. In one population their errors would multiply too.
    let shapes = parts::shapes(diagram, digits).expect("the cells are limited above");
    let schedules: Vec<_> = shapes.iter().map(|it| Schedule::new(&it.diagram, digits)).collect();
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let done = AtomicU64::new(0);
    let mut rounds: Vec<_> = population_sizes(samples, diagram.cell_count())
        .take_while(|_| budget.check().is_ok())
        .map(|size| (size, Xoshiro256PlusPlus::from_rng(&mut seeds)))
        .enumerate()
        .par_bridge()
        .filter_map(|(number, (size, mut rng))| {
            let harvest = |(shape, schedule): (&PartShape, _)| {
                population::harvest(schedule, size as usize * shape.copies, &mut rng, budget).ok()
            };
            let harvests =
                shapes.iter().zip(&schedules).map(harvest).collect::<Option<Vec<_>>>()?;
            budget.report(done.fetch_add(size, Ordering::Relaxed) + size, samples);
            Some((number, size, harvests))
        })
        .collect();
    if budget.check() == Err(Stopped::Cancelled) {
        return Err(Stopped::Cancelled.into());
    }
    // Populations that die out end sooner, so to keep those after a gap would favour them.
    rounds.sort_by_key(|&(number, ..)| number);
    let mut by_shape: Vec<_> = shapes.iter().map(|shape| (Vec::new(), shape.copies)).collect();
    let mut samples = 0;
    for (_, (_, size, harvests)) in
        rounds.into_iter().enumerate().take_while(|(place, it)| *place == it.0)
    {
        samples += size;
        by_shape.iter_mut().zip(harvests).for_each(|((all, _), harvest)| all.push(harvest));
    }
    Ok(Estimate { share: interval::share_of_whole(&by_shape), samples })
}

/// The sizes of populations that add up to `samples`. Only the last depends on that number.
fn population_sizes(samples: u64, cells: usize) -> impl Iterator<Item = u64> {
    let largest = MOST_DIGITS / cells.max(32) as u64;
    let mut total = 0;
    std::iter::from_fn(move || {
        let size = (total / GROWTH).clamp(LEAST_POPULATION, largest).min(samples - total);
        total += size;
        (size > 0).then_some(size)
    })
}
