//! The risk that a partial filling will get a rival, judged from the short cycles.
//!
//! Each link of a cycle allows some amounts to move through it, and the cycle allows those that
//! all its links do. While a run has cells to come they may yet forbid a move, so it only adds to
//! the risk. The risk steers the sampling; a poor one would widen the interval, and not bias it.

mod lanes;
mod model;

pub(super) use self::model::{DOOMED, RISK_UNIT, RiskModel};
