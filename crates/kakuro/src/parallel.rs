//! Work on many things at once, with the results in order.
//!
//! Each thread takes the next item, works on it, and hands its result to a queue. Whoever completes
//! the front of the queue delivers it, and all that waited behind it. No thread runs far ahead of
//! the front, so a stream of any length takes bounded memory.
//!
//! The threads are not rayon's. A worker may wait for its turn, and on rayon's threads it could
//! do so on top of the very item that it waits for.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// How many bytes of results may wait behind a slow item.
const MAX_WAITING: usize = 4 << 20;

/// A search may recurse as deep on a worker as on the main thread.
const STACK: usize = 8 << 20;

/// Does `work` on each item, on up to `threads` threads, and passes the results to `deliver` in the
/// order of the items, until it breaks off. `bytes` tells how much memory a result holds.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut squares = Vec::new();
/// let collect = |square| ControlFlow::<()>::Continue(squares.push(square));
/// let _ = kakuro::parallel::in_order(2, 1..=4, |number, _| number * number, |_| 0, collect);
/// assert_eq!(squares, [1, 4, 9, 16]);
/// ```
pub fn in_order<T, R: Send, B: Send>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &Turn<R>) -> R + Sync,
    bytes: impl Fn(&R) -> usize + Sync,
    mut deliver: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let mut ending = ControlFlow::Continue(());
    let mut deliver = |result| {
        ending = deliver(result);
        ending.is_continue()
    };
    let state = QueueState {
        deliver: &mut deliver,
        front: 0,
        waiting: VecDeque::new(),
        waiting_bytes: 0,
        sleepers: 0,
        is_open: true,
    };
    let queue = Queue { state: Mutex::new(state), advanced: Condvar::new() };
    let items = Mutex::new(items.enumerate().fuse());
    let take = || queue.wait_for_room().then(|| lock(&items).next()).flatten();
    let worker = |recruit: &dyn Fn()| {
        let _guard = CloseOnPanic(&queue);
        let first = take().inspect(|_| recruit());
        for (index, item) in first.into_iter().chain(std::iter::from_fn(take)) {
            let result = work(item, &Turn { queue: &queue, index });
            queue.hand_in(index, size_of::<R>() + bytes(&result), result);
        }
    };
    let vacancies = AtomicUsize::new(threads.saturating_sub(1));
    thread::scope(|scope| employ(scope, &vacancies, &worker));
    drop(queue);
    ending
}

/// Runs a worker here. Each starts another once it has an item, so a few items start few.
fn employ<'scope>(
    scope: &'scope Scope<'scope, '_>,
    vacancies: &'scope AtomicUsize,
    worker: &'scope (impl Fn(&dyn Fn()) + Sync),
) {
    worker(&|| {
        let fill = |left: usize| left.checked_sub(1);
        if vacancies.fetch_update(Ordering::Relaxed, Ordering::Relaxed, fill).is_ok() {
            // Where the system allows no more threads, those that run do all the work.
            let builder = thread::Builder::new().stack_size(STACK);
            let _ = builder.spawn_scoped(scope, || employ(scope, vacancies, worker));
        }
    });
}

/// An item's place in the order, for work with more results than memory would hold.
pub struct Turn<'a, 'b, R> {
    queue: &'a Queue<'b, R>,
    index: usize,
}

impl<R> Turn<'_, '_, R> {
    /// Whether the results of all earlier items have been delivered.
    pub fn has_come(&self) -> bool {
        lock(&self.queue.state).front == self.index
    }

    /// Waits for the turn, and delivers a part of the result. Returns whether more is wanted.
    pub fn deliver(&self, part: R) -> bool {
        let mut state = self.queue.wait_while(|state| state.front < self.index);
        state.pass_on(part);
        state.is_open
    }
}

struct Queue<'a, R> {
    state: Mutex<QueueState<'a, R>>,
    advanced: Condvar,
}

struct QueueState<'a, R> {
    /// Returns whether more is wanted.
    deliver: &'a mut (dyn FnMut(R) -> bool + Send),
    /// The index of the first item whose result has not been delivered.
    front: usize,
    /// The results from the front on, each with its size.
    waiting: VecDeque<Option<(usize, R)>>,
    waiting_bytes: usize,
    /// How many workers wait for the front to advance. Waking nobody still costs a system call.
    sleepers: usize,
    is_open: bool,
}

impl<R> QueueState<'_, R> {
    fn pass_on(&mut self, result: R) {
        self.is_open = self.is_open && (self.deliver)(result);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, R> Queue<'a, R> {
    fn wait_while(
        &self,
        condition: impl Fn(&QueueState<R>) -> bool,
    ) -> MutexGuard<'_, QueueState<'a, R>> {
        let mut state = lock(&self.state);
        state.sleepers += 1;
        let waited = self.advanced.wait_while(state, |state| state.is_open && condition(state));
        state = waited.unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state
    }

    /// Whether there is any use in taking another item.
    fn wait_for_room(&self) -> bool {
        self.wait_while(|state| state.waiting_bytes > MAX_WAITING).is_open
    }

    fn hand_in(&self, index: usize, bytes: usize, result: R) {
        let state = &mut *lock(&self.state);
        let place = index - state.front;
        state.waiting.resize_with(state.waiting.len().max(place + 1), || None);
        state.waiting[place] = Some((bytes, result));
        state.waiting_bytes += bytes;
        while let Some((bytes, result)) = state.waiting.front_mut().and_then(Option::take) {
            state.waiting.pop_front();
            state.waiting_bytes -= bytes;
            state.front += 1;
            state.pass_on(result);
        }
        if place == 0 && state.sleepers > 0 {
            self.advanced.notify_all();
        }
    }
}

/// Without this, the other workers would wait for ever for the result of one that panicked.
struct CloseOnPanic<'a, 'b, R>(&'a Queue<'b, R>);

impl<R> Drop for CloseOnPanic<'_, '_, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.state).is_open = false;
            self.0.advanced.notify_all();
        }
    }
}
