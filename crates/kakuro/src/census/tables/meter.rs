//! What a count by tables may use, and how far it has come.

use std::sync::atomic::{AtomicU64, Ordering};

use super::counter::CountTarget;
use crate::Budget;
use crate::census::error::CensusError;

/// What one join works under.
pub(super) struct JoinMeter<'a> {
    pub target: CountTarget,
    pub budget: &'a Budget,
    /// The bytes that it may add to those held already.
    pub memory: u64,
    /// Is told the share of the join that is done.
    pub listener: &'a (dyn Fn(f64) + Sync),
    pub bytes: AtomicU64,
    pub done: AtomicU64,
}

impl JoinMeter<'_> {
    pub fn allocate(&self, bytes: u64) -> Result<(), CensusError> {
        let fits = self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes <= self.memory;
        fits.then_some(()).ok_or(CensusError::OutOfMemory)
    }

    /// Notes that so many more of the join's `total` pairs of tables are done.
    pub fn advance(&self, pairs: u64, total: u64) -> Result<(), CensusError> {
        let done = self.done.fetch_add(pairs, Ordering::Relaxed) + pairs;
        (self.listener)(done as f64 / total.max(1) as f64);
        Ok(self.budget.check()?)
    }
}
