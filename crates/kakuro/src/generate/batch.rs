//! Many puzzles on all threads, in a fixed order and with no two alike.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashSet;

use super::attempt::{Attempt, Generated};
use super::deck::Deck;
use super::difficulty::Difficulty;
use super::error::GenerateError;
use super::layout::Layout;
use crate::explain::Level;
use crate::{Budget, Diagram, Fingerprint, parallel};

/// A layout is spent once repeats in a row come to this many cells,
const REPEATED_CELLS: usize = 20_000;
/// and to this many puzzles.
const REPEATED_PUZZLES: usize = 20;

/// About what a finished puzzle takes while it waits for its turn.
const BYTES_PER_SQUARE: usize = 8;

/// An order for puzzles of which no two are alike, even turned, mirrored or as duals.
///
/// The puzzles depend on these fields alone, and a larger count only adds to them, unless it
/// spreads a range of scores. A new diagram comes a second time only when no other can be drawn.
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
pub struct Batch<'a, D = Option<Level>> {
    /// They are used in turn.
    pub layouts: &'a [Layout],
    /// A level, or anything else that makes a [`Difficulty`]. None skips the grading.
    pub level: D,
    /// How many puzzles.
    pub count: usize,
    /// The first puzzle is the one that [`generate`](super::generate) makes from this seed.
    pub seed: u64,
}

/// Diagrams of fewer squares than this often come out alike, so they are dealt one after another.
/// Larger ones are drawn on all threads, and a puzzle is made again in the rare case of a repeat.
const DEALT_SQUARES: usize = 256;

/// How often a puzzle is made again because its diagram has been used. The search may leave the
/// diagram that it was dealt, if that yields nothing of the difficulty.
const REPEATED_DIAGRAMS: usize = 3;

/// What `prepare` made of a puzzle, with what tells the puzzle from others.
struct Prepared<T> {
    fingerprint: Fingerprint,
    diagram: Arc<Diagram>,
    value: T,
}

impl<D: Into<Difficulty> + Copy> Batch<'_, D> {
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
        let (layouts, count, seed) = (self.layouts, self.count, self.seed);
        let difficulty = self.level.into();
        let failed: Vec<_> = layouts.iter().map(|_| AtomicBool::new(false)).collect();
        let has_failed = |number: usize| failed[number % failed.len()].load(Ordering::Relaxed);
        let make = |attempt: Attempt, dealt: Option<Diagram>| {
            let made = attempt.make(dealt, budget)?;
            let (fingerprint, diagram) = (made.puzzle.fingerprint(), made.puzzle.shared_diagram());
            Ok(Prepared { fingerprint, diagram: diagram.clone(), value: prepare(made) })
        };
        let decks = || layouts.iter().map(|_| Deck::default()).collect::<Vec<_>>();
        let (mut dealing, mut delivered, mut seen) = (decks(), decks(), FxHashSet::default());
        let is_wanted = |_: &usize| !failed.iter().all(|it| it.load(Ordering::Relaxed));
        let turns = (0..count).take_while(is_wanted).map(|number| {
            let (layout, deck) =
                (&layouts[number % layouts.len()], &mut dealing[number % layouts.len()]);
            let first = Attempt { layout, difficulty, seed, number, count, retry: 0 };
            let is_dealt = first.layout.size().square_count() < DEALT_SQUARES;
            // If this fails, so does the making, which reports it.
            let dealt = is_dealt.then(|| first.diagram(deck).ok().flatten()).flatten();
            dealt.iter().for_each(|diagram| _ = deck.take(diagram));
            (first, dealt, !deck.is_used_up())
        });
        parallel::in_order(
            rayon::current_num_threads(),
            turns,
            |(first, dealt, is_fresh), _| {
                (first, (!has_failed(first.number)).then(|| make(first, dealt)), is_fresh)
            },
            |(first, ..)| BYTES_PER_SQUARE * first.layout.size().square_count(),
            |(first, made, is_fresh)| {
                let Attempt { number, layout, .. } = first;
                budget.report(number as u64 + 1, count as u64);
                // A thread may have begun this turn before the layout's failure was delivered.
                let Some(made) = made.filter(|_| !has_failed(number)) else {
                    return ControlFlow::Continue(());
                };
                let has_deck = is_fresh && layout.design().is_some() && !layout.is_large();
                let deck = has_deck.then(|| &mut delivered[number % layouts.len()]);
                let result = first_new(first, made, deck, &mut seen, make);
                // One score of a range may be out of reach where the next is not.
                let is_final = |error: &GenerateError| match error {
                    GenerateError::DifficultyMissed { .. } => {
                        difficulty.score.is_none_or(|it| it.first == it.last)
                    }
                    _ => true,
                };
                failed[number % failed.len()]
                    .store(result.as_ref().is_err_and(is_final), Ordering::Relaxed);
                deliver(number, result)
            },
        )
    }
}

/// What was `made`, or else the first remake that repeats no puzzle, nor a diagram of the deck.
fn first_new<'a, T>(
    first: Attempt<'a>,
    mut made: Result<Prepared<T>, GenerateError>,
    mut deck: Option<&mut Deck>,
    seen: &mut FxHashSet<Fingerprint>,
    make: impl Fn(Attempt<'a>, Option<Diagram>) -> Result<Prepared<T>, GenerateError>,
) -> Result<T, GenerateError> {
    let patience = REPEATED_PUZZLES.max(REPEATED_CELLS / first.layout.size().square_count());
    for retry in 1..=patience {
        let Prepared { fingerprint, diagram, value } = made?;
        deck.take_if(|deck| retry > REPEATED_DIAGRAMS || deck.is_used_up());
        if deck.as_mut().is_none_or(|deck| deck.take(&diagram)) && seen.insert(fingerprint) {
            return Ok(value);
        }
        let again = Attempt { retry, ..first };
        made = make(again, deck.as_mut().map_or(Ok(None), |deck| again.diagram(deck))?);
    }
    Err(GenerateError::OnlyRepeats)
}
