//! Counting the fillings of a diagram, and those that their sums determine.
//!
//! ```
//! use kakuro::census::{Options, census};
//! use kakuro::{Budget, Diagram, Size};
//!
//! let square = Diagram::from_fn(Size::new(3, 3)?, |_| true)?;
//! let counts = census(&square, Options::default(), &Budget::unlimited())?;
//! assert_eq!(format!("{} of {}", counts.unique, counts.fillings), "6840 of 43038576");
//! assert_eq!(counts.unique_classes, Some(49u8.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! There are two [methods](CensusMethod), and a [`Plan`] picks the quicker for each separate part
//! of the diagram. It also tells the time beforehand, and divides the work into [`Shard`]s, whose
//! results [`merge`] adds up.

mod atlas;
mod classes;
mod counts;
mod decimal;
mod error;
mod graph;
mod limits;
mod list;
mod merge;
mod options;
mod part_plan;
pub(crate) mod parts;
mod plan;
mod shard;
mod shard_file;
mod subtotal;
mod symmetry;
mod tables;
mod walk;

pub use atlas::{MAX_ATLAS_SQUARES, diagrams_within};
pub use counts::Census;
pub use error::CensusError;
pub use list::Class;
pub use merge::{MergeError, merge};
pub use options::{CensusMethod, ListedSolutions, Options, SolutionsError};
pub use plan::Plan;
pub use shard::{Shard, ShardError};
pub use shard_file::{ShardResult, ShardResultError};
pub use walk::fillings_magnitude;

use crate::{Budget, Diagram};

/// Takes the census of a diagram, however long that takes. [`Plan`] tells that beforehand.
pub fn census(diagram: &Diagram, options: Options, budget: &Budget) -> Result<Census, CensusError> {
    Plan::new(diagram, options)?.run(budget)
}
