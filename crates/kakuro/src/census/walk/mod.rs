//! The census by a walk through the clue sets. It gives every count, and suits solid blocks.
//!
//! One run is picked as the *tail*. The runs that cross it are *inner* and the rest *outer*, and a
//! filling of all cells but the tail's is a *head*.
//!
//! ```text
//!     h h h h   outer         A unit is one choice of the outer clues. Only one unit of each
//!     h h h h   outer         class under the symmetries is visited. Its heads are listed run
//!     h h h h   outer         by run (`moves`) and sorted by their inner sums (`bundles`); all
//!     t t t t   the tail      their tails are then counted, by bits and lanes, into a table of
//!     └inner┘                 the inner clues (`table`). The tail's clue follows from the rest.
//! ```

mod bundles;
mod cost;
mod group;
mod index;
mod method;
mod moves;
mod reading;
mod route;
mod run_sets;
mod table;
mod worker;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use self::cost::fillings_magnitude;
pub(super) use self::group::Group;
pub(super) use self::method::ClueWalk;
use self::worker::{SharedWork, UnitWorker};
use super::error::CensusError;
use super::shard::Shard;
use super::subtotal::Subtotal;
use crate::Budget;

impl ClueWalk {
    /// Counts one shard, on all of rayon's threads.
    pub fn count(&self, shard: Shard, budget: &Budget) -> Result<Subtotal, CensusError> {
        let mut subtotal = Subtotal::default();
        let tasks = self.tasks(shard);
        let work = SharedWork::new(self, budget);
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let thread = |_| {
            let mut worker = UnitWorker::new(&work);
            while let Some(task) = tasks.get(taken.fetch_add(1, Ordering::Relaxed)) {
                // After a failure, leave the other threads nothing to take.
                worker.run(task).inspect_err(|_| taken.store(tasks.len(), Ordering::Relaxed))?;
                budget.report(done.fetch_add(1, Ordering::Relaxed) as u64 + 1, tasks.len() as u64);
            }
            Ok(worker.finish())
        };
        // Waking threads, each with a table to clear, is not worth it for a millisecond of work.
        let threads = rayon::current_num_threads().min((self.seconds * 1e3) as usize + 1);
        let subtotals: Result<Vec<_>, CensusError> =
            (0..threads).into_par_iter().map(thread).collect();
        subtotals?.into_iter().try_for_each(|part| subtotal.add(part))?;
        subtotal.sort_list()?;
        Ok(subtotal)
    }
}
