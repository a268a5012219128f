//! Many puzzles on all threads, in a fixed order and with no two alike.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashSet;

use super::attempt::{Generated, attempt};
use super::error::GenerateError;
use super::layout::Layout;
use crate::explain::Level;
use crate::{Budget, Fingerprint, parallel};

/// A layout is spent once repeats in a row come to this many cells,
const REPEATED_CELLS: usize = 20_000;
/// and to this many puzzles.
const REPEATED_PUZZLES: usize = 20;

/// About what a finished puzzle takes while it waits for its turn.
const BYTES_PER_SQUARE: usize = 8;

/// An order for puzzles of which no two are alike, even turned, mirrored or as duals.
///
/// The puzzles depend on these fields alone, and a larger count only adds to them.
///
/// ```
/// use std::ops::ControlFlow;
/// use kakuro::generate::{Batch, Layout};
/// use kakuro::{Budget, Size};
///
/// let batch = Batch { layouts: &[Layout::of_size(Size::new(6, 6)?)], level: None, count: 20, seed: 1 };
/// let mut puzzles = Vec::new();
/// let _ = batch.run(&Budget::unlimited(), |made| made.puzzle, |_, puzzle| {
///     puzzle.map_or_else(ControlFlow::Break, |it| ControlFlow::Continue(puzzles.push(it)))
/// });
/// assert_eq!(puzzles.len(), 20);
/// # Ok::<(), kakuro::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    /// They are used in turn.
    pub layouts: &'a [Layout],
    /// None skips the grading.
    pub level: Option<Level>,
    /// How many puzzles.
    pub count: usize,
    /// The first puzzle is the one that [`generate`](super::generate) makes from this seed.
    pub seed: u64,
}

/// The fingerprint of a puzzle, and what `prepare` made of it.
type Made<T> = Result<(Fingerprint, T), GenerateError>;

impl Batch<'_> {
    /// Makes the puzzles, and passes each to `prepare`, on any thread.
    /// `deliver` gets the results in order with their numbers from 0, until it breaks off.
    ///
    /// A layout that fails is delivered as a failure once, and its later turns are skipped.
    pub fn run<T: Send, B: Send>(
        &self,
        budget: &Budget,
        prepare: impl Fn(Generated) -> T + Sync,
        mut deliver: impl FnMut(usize, Result<T, GenerateError>) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        let failed: Vec<_> = self.layouts.iter().map(|_| AtomicBool::new(false)).collect();
        let has_failed = |number: usize| failed[number % failed.len()].load(Ordering::Relaxed);
        let layout = |number: usize| &self.layouts[number % self.layouts.len()];
        let make = |number: usize, retry: usize| -> Made<T> {
            let made = attempt(
                layout(number),
                self.level,
                [self.seed, number as u64, retry as u64],
                budget,
            )?;
            Ok((made.puzzle.fingerprint(), prepare(made)))
        };
        let is_wanted = |_: &usize| !failed.iter().all(|it| it.load(Ordering::Relaxed));
        let numbers = (0..self.count).take_while(is_wanted);
        let mut seen = FxHashSet::default();
        parallel::in_order(
            rayon::current_num_threads(),
            numbers,
            |number, _| (number, (!has_failed(number)).then(|| make(number, 0))),
            |&(number, _)| BYTES_PER_SQUARE * layout(number).size().square_count(),
            |(number, made)| {
                budget.report(number as u64 + 1, self.count as u64);
                // A thread may have begun this turn before the layout's failure was delivered.
                let Some(made) = made.filter(|_| !has_failed(number)) else {
                    return ControlFlow::Continue(());
                };
                let retries = (1..=patience(layout(number))).map(|retry| make(number, retry));
                let result = first_new([made].into_iter().chain(retries), &mut seen);
                failed[number % failed.len()].store(result.is_err(), Ordering::Relaxed);
                deliver(number, result)
            },
        )
    }
}

fn patience(layout: &Layout) -> usize {
    REPEATED_PUZZLES.max(REPEATED_CELLS / layout.size().square_count())
}

fn first_new<T>(
    tries: impl Iterator<Item = Made<T>>,
    seen: &mut FxHashSet<Fingerprint>,
) -> Result<T, GenerateError> {
    for made in tries {
        let (fingerprint, prepared) = made?;
        if seen.insert(fingerprint) {
            return Ok(prepared);
        }
    }
    Err(GenerateError::OnlyRepeats)
}
