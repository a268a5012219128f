//! The one handle that long work takes: for a time limit, cancelling and progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Why work ended before its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The flag of [`Budget::with_cancel`] was set.
    #[error("cancelled")]
    Cancelled,
    /// The time of [`Budget::with_timeout`] has passed.
    #[error("timed out")]
    TimedOut,
}

/// How far work has come, in units of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The units finished.
    pub done: u64,
    /// The units in all.
    pub total: u64,
}

/// When long work must stop, and whom it tells of its progress.
///
/// ```
/// use std::time::Duration;
/// use kakuro::{Budget, Stopped};
///
/// assert_eq!(Budget::unlimited().check(), Ok(()));
/// assert_eq!(Budget::unlimited().with_timeout(Duration::ZERO).check(), Err(Stopped::TimedOut));
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancel: Option<Arc<AtomicBool>>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Budget {
    /// Lets the work run to its end.
    pub fn unlimited() -> Budget {
        Budget::default()
    }

    /// Stops the work this long from now, unless it is already due to stop sooner.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Budget {
        let deadline = Instant::now().checked_add(timeout).into_iter().chain(self.deadline).min();
        Budget { deadline, ..self }
    }

    /// Stops the work once `flag` is set, from any thread.
    #[must_use]
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Budget {
        Budget { cancel: Some(flag), ..self }
    }

    /// Calls `listener` now and then, from whichever thread does the work.
    #[must_use]
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Budget {
        Budget { listener: Some(Arc::new(listener)), ..self }
    }

    /// Whether the work may go on. It reads the clock, so hot loops call it only now and then.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::TimedOut)
        } else {
            Ok(())
        }
    }

    /// The budget of one stage of longer work: the one that begins at `start` of `whole` and has
    /// this `length`, in any unit. Its progress is told to this listener as progress of the whole.
    #[must_use]
    pub fn stage(&self, start: f64, length: f64, whole: f64) -> Budget {
        const STEPS: f64 = 1e6;
        let outer = self.clone();
        self.clone().with_progress(move |Progress { done, total }| {
            let share = (start + length * done as f64 / total.max(1) as f64) / whole;
            outer.report((share * STEPS) as u64, STEPS as u64);
        })
    }

    /// Tells the listener, if there is one.
    pub fn report(&self, done: u64, total: u64) {
        if let Some(listener) = &self.listener {
            listener(Progress { done, total });
        }
    }
}
