//! Counting the fillings of a diagram, and those that their sums determine.
//!
//! ```
//! use kakuro::census::{Options, census};
//! use kakuro::{Budget, Diagram, Size};
//!
//! let square = Diagram::from_fn(Size::new(3, 3)?, |_| true)?;
//! let counts = census(&square, Options::default(), &Budget::unlimited())?;
//! assert_eq!((counts.fillings, counts.unique, counts.unique_classes), (43_038_576, 6_840, 49));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atlas;
mod burnside;
mod counts;
mod decimal;
mod error;
mod graph;
mod limits;
mod merge;
mod options;
mod plan;
mod shard;
mod shard_file;
mod subtotal;
mod symmetry;
mod walk;

pub use atlas::{MAX_ATLAS_SQUARES, diagrams_within};
pub use counts::{Census, Class};
pub use error::CensusError;
pub use merge::{MergeError, merge};
pub use options::Options;
pub use plan::Plan;
pub use shard::{Shard, ShardError};
pub use shard_file::{ShardResult, ShardResultError};
pub use walk::fillings_magnitude;

use crate::{Budget, Diagram};

/// Takes the census of a diagram, however long that takes. [`Plan`] tells that beforehand.
pub fn census(diagram: &Diagram, options: Options, budget: &Budget) -> Result<Census, CensusError> {
    Plan::new(diagram, options)?.run(budget)
}
