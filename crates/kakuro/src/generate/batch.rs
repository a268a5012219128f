//! Many puzzles on all threads, in a fixed order and with no two alike.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::dice::mix;
use super::{Failure, Generated, Layout, attempt};
use crate::Budget;
use crate::explain::Level;

/// A layout is spent once repeats in a row come to this many cells,
const REPEATED_CELLS: usize = 20_000;
/// and to this many puzzles.
const REPEATED_PUZZLES: usize = 20;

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
type Made<T> = Result<(u64, T), Failure>;

struct Queue<T, D> {
    /// The number of the next puzzle to deliver.
    front: usize,
    waiting: BTreeMap<usize, Option<Made<T>>>,
    seen: FxHashSet<u64>,
    deliver: D,
}

impl Batch<'_> {
    /// Makes the puzzles, and passes each to `prepare`, on any thread.
    /// `deliver` gets the results in order with their numbers from 0, until it breaks off.
    ///
    /// A layout that fails is delivered as a failure once, and its later turns are skipped.
    pub fn run<T: Send, B: Send>(
        &self,
        budget: &Budget,
        prepare: impl Fn(Generated) -> T + Sync,
        deliver: impl FnMut(usize, Result<T, Failure>) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        let failed: Vec<_> = self.layouts.iter().map(|_| AtomicBool::new(false)).collect();
        let has_failed = |number: usize| failed[number % failed.len()].load(Ordering::Relaxed);
        let make = |number: usize, retry: usize| -> Made<T> {
            let layout = &self.layouts[number % self.layouts.len()];
            let made =
                attempt(layout, self.level, [self.seed, number as u64, retry as u64], budget)?;
            Ok((fingerprint(&made), prepare(made)))
        };
        let seen = FxHashSet::default();
        let queue = Mutex::new(Some(Queue { front: 0, waiting: BTreeMap::new(), seen, deliver }));
        let is_wanted = |_: &usize| !failed.iter().all(|it| it.load(Ordering::Relaxed));
        (0..self.count).take_while(is_wanted).par_bridge().try_for_each(|number| {
            let made = (!has_failed(number)).then(|| make(number, 0));
            let mut open = queue.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(queue) = &mut *open else { return ControlFlow::Continue(()) };
            queue.waiting.insert(number, made);
            while let Some(made) = queue.waiting.remove(&queue.front) {
                let number = queue.front;
                queue.front += 1;
                budget.report(queue.front as u64, self.count as u64);
                // A thread may have begun this turn before the layout's failure was delivered.
                let Some(made) = made.filter(|_| !has_failed(number)) else { continue };
                let turn = number % self.layouts.len();
                let retries = (1..=patience(&self.layouts[turn])).map(|retry| make(number, retry));
                let result = first_new([made].into_iter().chain(retries), &mut queue.seen);
                failed[turn].store(result.is_err(), Ordering::Relaxed);
                if let stop @ ControlFlow::Break(_) = (queue.deliver)(number, result) {
                    *open = None;
                    return stop;
                }
            }
            ControlFlow::Continue(())
        })
    }
}

fn patience(layout: &Layout) -> usize {
    REPEATED_PUZZLES.max(REPEATED_CELLS / layout.size().square_count())
}

fn first_new<T>(
    tries: impl Iterator<Item = Made<T>>,
    seen: &mut FxHashSet<u64>,
) -> Result<T, Failure> {
    for made in tries {
        let (fingerprint, prepared) = made?;
        if seen.insert(fingerprint) {
            return Ok(prepared);
        }
    }
    Err(Failure::OnlyRepeats)
}

/// A hash that a puzzle shares with its turns, mirrors and duals. A chance match only costs a retry.
fn fingerprint(Generated { puzzle, solution, .. }: &Generated) -> u64 {
    let diagram = puzzle.diagram();
    let places = || diagram.cells().map(|cell| <[u16; 2]>::from(diagram.position(cell)));
    // Measuring from the white cells' own bounds lets black border lines make no difference.
    let [rows, columns] = [0, 1].map(|axis| {
        places().fold([u16::MAX, 0], |[low, high], at| [low.min(at[axis]), high.max(at[axis])])
    });
    let mut hashes = [[0u64; 2]; 8];
    for ([row, column], digit) in places().zip(solution.iter()) {
        for (view, [shape, digits]) in hashes.iter_mut().enumerate() {
            let row = row.abs_diff(rows[view & 1]);
            let column = column.abs_diff(columns[view >> 1 & 1]);
            let (first, second) = if view < 4 { (row, column) } else { (column, row) };
            let place = mix(u64::from(first) + 1, second.into());
            *shape = shape.wrapping_add(place.rotate_left(32));
            // Counted from 5, the dual's digits are the negatives.
            *digits =
                digits.wrapping_add(place.wrapping_mul(u64::from(digit.get()).wrapping_sub(5)));
        }
    }
    let least = |[shape, digits]: [u64; 2]| mix(shape, digits.min(digits.wrapping_neg()));
    hashes.into_iter().map(least).fold(u64::MAX, u64::min)
}
