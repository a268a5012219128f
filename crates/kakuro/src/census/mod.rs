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
//!
//! One method serves every diagram. A [`Plan`] picks one run as the *tail*. The runs that cross it
//! are *inner* and the rest *outer*, and a filling of all cells but the tail's is a *head*.
//!
//! ```text
//!     h h h h   outer         A unit is one choice of the outer clues. Only one unit of each
//!     h h h h   outer         class under the symmetries is visited. Its heads are listed run
//!     h h h h   outer         by run (`moves`) and sorted by their inner sums (`bundles`); all
//!     t t t t   the tail      their tails are then counted, by bits and lanes, into a table of
//!     └inner┘                 the inner clues (`table`). The tail's clue follows from the rest.
//! ```

mod atlas;
mod bundles;
mod burnside;
mod cost;
mod counter;
mod counts;
mod decimal;
mod graph;
mod index;
mod layout;
mod moves;
mod plan;
mod search;
mod shard;
mod symmetry;
mod table;
mod tally;

pub use atlas::{MAX_ATLAS_SQUARES, diagrams_within};
pub use cost::fillings_magnitude;
pub use counts::{Census, Class};
pub use plan::Plan;
pub use shard::{MergeError, Shard, ShardError, ShardResult, ShardResultError, merge};

use crate::{Budget, Diagram, Digit, Stopped};

/// The most cells of a diagram. Every count then fits in 128 bits, as 9^40 does.
const MAX_CELLS: usize = 40;

/// The most runs of a diagram.
const MAX_RUNS: usize = 32;

/// The most symmetries apart from shuffles of parallel runs.
const MAX_MAPS: usize = 100_000;

/// The most classes of unique puzzles that are listed.
const MAX_LISTED: usize = 10_000_000;

/// What a census counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Cells take the digits from 1 to this.
    pub digits: Digit,
    /// Whether to find [`Census::histogram`].
    pub histogram: bool,
    /// Whether to find [`Census::classes`].
    pub list: bool,
}

/// All nine digits, and the counts alone.
impl Default for Options {
    fn default() -> Options {
        Options { digits: const { Digit::new(9).unwrap() }, histogram: false, list: false }
    }
}

/// Why a census was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The diagram has too many cells or runs.
    #[error("an exact census takes at most {MAX_CELLS} cells and {MAX_RUNS} runs")]
    TooLarge,
    /// Every way through the diagram has too many runs open at once.
    #[error("the diagram is too wide for an exact census")]
    TooWide,
    /// The diagram has very many symmetries that exchange whole parts.
    #[error("the diagram has too many parts of one shape for an exact census")]
    TooManyLikeParts,
    /// One choice of clues has more fillings than the counters or the memory hold.
    #[error("some clues of the diagram have too many solutions to count")]
    TooManySolutions,
    /// [`Options::list`] was set, and the list is too long.
    #[error("there are over {MAX_LISTED} classes of unique puzzles, which is too many to list")]
    TooManyToList,
    /// Parts were merged that cannot all be right.
    #[error("the counts contradict each other")]
    Inconsistent,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Takes the census of a diagram, however long that takes. [`Plan`] tells that beforehand.
pub fn census(diagram: &Diagram, options: Options, budget: &Budget) -> Result<Census, Error> {
    Plan::new(diagram, options)?.run(budget)
}
