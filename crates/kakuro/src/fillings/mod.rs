//! Counting a diagram's fillings exactly, without listing them.
//!
//! A sweep fills the cells one at a time. All that the later cells need to know is which digits
//! the *open* runs, those partly filled, can still take, and only up to renaming the digits. So
//! the sweep keeps one count for each such state, in an order of cells that keeps the states few.
//!
//! ```
//! use kakuro::{Budget, Diagram, Digit, Size, fillings};
//!
//! let square = Diagram::from_fn(Size::new(4, 4)?, |_| true)?;
//! let nine = Digit::new(9).unwrap();
//! let count = fillings::count(&square, nine, fillings::DEFAULT_MEMORY, &Budget::unlimited())?;
//! assert_eq!(count.to_string(), "4048476235776");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod layer;
pub(crate) mod limbs;
mod orbits;
pub(crate) mod order;
mod step;

pub use num_bigint::BigUint;

pub use self::error::FillingsError;
use self::layer::Layer;
pub(crate) use self::orbits::partitions;
use self::order::Planner;
pub(crate) use self::order::scatter;
use crate::{Budget, Diagram, Digit};

/// A memory limit, in bytes, that suits most machines.
pub const DEFAULT_MEMORY: u64 = 4_000_000_000;

/// The planner counts states that may never occur, so a sweep is refused untried only if it is
/// foreseen to pass its limit this many times over.
const BENEFIT_OF_DOUBT: f64 = 16.0;

/// Whether the digits from 1 to `digits` can fill the diagram at all.
///
/// By Kőnig's theorem on colouring edges, only a run longer than that can prevent it.
pub fn exist(diagram: &Diagram, digits: Digit) -> bool {
    diagram.runs().iter().all(|run| run.len() <= usize::from(digits.get()))
}

/// How many ways the digits from 1 to `digits` fill the diagram with no repeat in a run.
///
/// It uses about `memory` bytes at most, and the threads of the current rayon pool.
pub fn count(
    diagram: &Diagram,
    digits: Digit,
    memory: u64,
    budget: &Budget,
) -> Result<BigUint, FillingsError> {
    if !exist(diagram, digits) {
        return Ok(BigUint::ZERO);
    }
    let ceiling = BENEFIT_OF_DOUBT * (memory / layer::LEAST_BYTES_PER_STATE) as f64;
    let mut planner = Planner::new(diagram, digits, ceiling);
    let mut sweeps = Vec::new();
    for part in diagram.parts() {
        let order = planner.best_order(&part, budget)?.ok_or(FillingsError::TooWide)?;
        sweeps.push(step::steps(diagram, &order).ok_or(FillingsError::TooManyOpenRuns)?);
    }
    let total = sweeps.iter().flatten().map(|step| step.work).sum();
    let mut done = 0;
    let mut product = BigUint::from(1u8);
    for steps in sweeps {
        let mut layer = Layer::start();
        for step in steps {
            layer = layer.advance(step.action, digits, memory, budget)?;
            done += step.work;
            budget.report(done, total);
        }
        product *= layer.total();
    }
    Ok(product)
}
