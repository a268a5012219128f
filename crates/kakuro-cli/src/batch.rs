//! Work on each puzzle of the input, on all threads, with the results in input order.
//!
//! Each worker takes the next puzzle, works on it, and hands its reply to the queue. Whoever
//! completes the front of the queue moves it to a buffer, which is written when it is full or has
//! waited a moment. No worker runs far ahead of the front, so memory is bounded.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::{Result, bail};
use kakuro::Puzzle;
use serde::Serialize;

use crate::cli::Shared;
use crate::input::{Inputs, Item, Pending};
use crate::output::Output;
use crate::report::{self, Outcome};

/// Text is written once there is this much of it,
const BUFFER: usize = 32 << 10;
/// or once it has waited this long.
const PATIENCE: Duration = Duration::from_millis(40);
/// How much finished work may wait behind a slow puzzle, in bytes.
const MAX_WAITING: usize = 4 << 20;
/// A search may recurse as deep on a worker as on the main thread.
const STACK: usize = 8 << 20;

/// Does `work` on each valid puzzle, and reports the others. See [`drafts`].
pub fn puzzles<S>(
    inputs: &Inputs,
    shared: &Shared,
    output: Output,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &Item, Puzzle, &mut Reply) -> Result<Outcome> + Sync,
) -> Result<Outcome> {
    drafts(inputs, shared, output, state, |state, item, reply| match item.puzzle() {
        Ok(puzzle) => work(state, item, puzzle, reply),
        Err(error) => Ok(reply.refuse(error)),
    })
}

/// Does `work` on each puzzle that can be read, and returns the worst outcome.
///
/// Each thread makes one `state`. An error from `work` is reported with the puzzle's place, as bad
/// input, and the batch goes on. A file is not replaced if bad input left nothing to write.
pub fn drafts<S>(
    inputs: &Inputs,
    shared: &Shared,
    output: Output,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &Item, &mut Reply) -> Result<Outcome> + Sync,
) -> Result<Outcome> {
    let queue = Queue::new(output);
    let stream = Mutex::new(inputs.stream().enumerate().fuse());
    let take = || queue.wait_for_room().then(|| lock(&stream).next()).flatten();
    let worker = |recruit: &dyn Fn()| {
        let Some(first) = take() else { return };
        recruit();
        let mut state = state();
        let mut reply = Reply { queue: &queue, index: 0, done: Done::default() };
        for (index, pending) in std::iter::once(first).chain(std::iter::from_fn(take)) {
            reply.index = index;
            if pending.is_missing() {
                lock(&queue.state).lacks_input = true;
            }
            let outcome = answer(pending, &mut reply, |item, reply| work(&mut state, item, reply));
            queue.hand_in(index, &mut reply.done, outcome);
        }
    };
    let vacancies = AtomicUsize::new(shared.threads() - 1);
    thread::scope(|scope| {
        scope.spawn(|| queue.write_promptly());
        // On a panic too, or the scope would wait for that thread for ever.
        let _closing = Closing(&queue);
        thread::scope(|scope| employ(scope, &vacancies, &worker));
    });
    queue.finish()
}

/// Runs a worker here. Each starts another once it has a puzzle, so a few puzzles start few.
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

fn answer(
    pending: Pending,
    reply: &mut Reply,
    work: impl FnOnce(&Item, &mut Reply) -> Result<Outcome>,
) -> Outcome {
    let item = match pending.read() {
        Ok(item) => item,
        Err(error) => return reply.refuse(error),
    };
    if let Some(caveat) = item.caveat() {
        reply.warn(format_args!("{item}: {caveat}"));
    }
    work(&item, reply).unwrap_or_else(|error| reply.refuse(error.context(item.to_string())))
}

/// What the work on one puzzle has to say. It appears in the puzzle's turn.
pub struct Reply<'a> {
    queue: &'a Queue,
    index: usize,
    done: Done,
}

impl Reply<'_> {
    /// Adds to the results.
    pub fn text(&mut self, text: impl AsRef<[u8]>) {
        self.done.text.extend_from_slice(text.as_ref());
    }

    /// Adds a line of JSON to the results.
    pub fn json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.done.text, value).expect("results have string keys");
        self.done.text.push(b'\n');
    }

    /// A warning on standard error.
    pub fn warn(&mut self, message: impl Display) {
        self.done.messages.push((report::warning, message.to_string()));
    }

    /// Call it after each of an unbounded number of results, and stop on an error. It passes them
    /// on if it is this puzzle's turn, and waits for that turn once they are many.
    pub fn stream(&mut self) -> Result<()> {
        let mut state = lock(&self.queue.state);
        if self.done.text.len() >= BUFFER {
            state = self.queue.wait_while(state, |state| state.front < self.index);
        }
        if state.front == self.index {
            state.emit(&mut self.done);
        }
        if state.failure.is_some() {
            bail!("the output has failed");
        }
        Ok(())
    }

    /// Reports bad input, by an error that already names its place.
    pub fn refuse(&mut self, error: anyhow::Error) -> Outcome {
        self.done.messages.push((report::error, format!("{error:#}")));
        Outcome::BadInput
    }
}

type Message = (fn(String), String);

#[derive(Default)]
struct Done {
    text: Vec<u8>,
    messages: Vec<Message>,
}

impl Done {
    fn bytes(&self) -> usize {
        let messages: usize = self.messages.iter().map(|(_, text)| text.len()).sum();
        size_of::<Done>() + self.text.len() + messages
    }
}

struct Queue {
    state: Mutex<State>,
    advanced: Condvar,
    closed: Condvar,
}

struct State {
    output: Output,
    buffer: Vec<u8>,
    /// The index of the first puzzle whose reply is not complete.
    front: usize,
    /// The replies from the front on.
    waiting: VecDeque<Option<Done>>,
    waiting_bytes: usize,
    /// How many workers wait for the front to advance. Waking nobody still costs a system call.
    sleepers: usize,
    worst: Outcome,
    /// Whether an input could not be opened, which leaves the output incomplete.
    lacks_input: bool,
    failure: Option<anyhow::Error>,
    has_written: bool,
    is_closed: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker has panicked")
}

impl Queue {
    fn new(output: Output) -> Queue {
        let state = State {
            output,
            buffer: Vec::new(),
            front: 0,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            sleepers: 0,
            worst: Outcome::Done,
            lacks_input: false,
            failure: None,
            has_written: false,
            is_closed: false,
        };
        Queue { state: Mutex::new(state), advanced: Condvar::new(), closed: Condvar::new() }
    }

    fn wait_while<'a>(
        &self,
        mut state: MutexGuard<'a, State>,
        condition: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        state.sleepers += 1;
        let waits = |state: &mut State| state.failure.is_none() && condition(state);
        state = self.advanced.wait_while(state, waits).expect("no worker has panicked");
        state.sleepers -= 1;
        state
    }

    /// Whether there is any use in taking another puzzle.
    fn wait_for_room(&self) -> bool {
        let is_full = |state: &State| state.waiting_bytes > MAX_WAITING;
        self.wait_while(lock(&self.state), is_full).failure.is_none()
    }

    fn hand_in(&self, index: usize, done: &mut Done, outcome: Outcome) {
        let state = &mut *lock(&self.state);
        state.worst = state.worst.max(outcome);
        let place = index - state.front;
        if place > 0 {
            state.waiting_bytes += done.bytes();
            state.waiting.resize_with(state.waiting.len().max(place + 1), || None);
            state.waiting[place] = Some(std::mem::take(done));
            return;
        }
        state.emit(done);
        loop {
            state.waiting.pop_front();
            state.front += 1;
            let Some(mut next) = state.waiting.front_mut().and_then(Option::take) else { break };
            state.waiting_bytes -= next.bytes();
            state.emit(&mut next);
        }
        if state.sleepers > 0 {
            self.advanced.notify_all();
        }
    }

    /// Keeps results from lingering in the buffer behind a slow puzzle or a slow input.
    fn write_promptly(&self) {
        let mut state = lock(&self.state);
        while !state.is_closed {
            (state, _) = self.closed.wait_timeout(state, PATIENCE).expect("no worker has panicked");
            state.flush();
        }
    }

    fn finish(self) -> Result<Outcome> {
        let mut state = self.state.into_inner().expect("no worker has panicked");
        state.flush();
        if let Some(failure) = state.failure {
            return Err(failure);
        }
        if !state.lacks_input && (state.has_written || state.worst < Outcome::BadInput) {
            state.output.finish()?;
        }
        Ok(state.worst)
    }
}

struct Closing<'a>(&'a Queue);

impl Drop for Closing<'_> {
    fn drop(&mut self) {
        lock(&self.0.state).is_closed = true;
        self.0.closed.notify_one();
    }
}

impl State {
    fn emit(&mut self, done: &mut Done) {
        for (say, message) in done.messages.drain(..) {
            self.flush();
            if self.failure.is_none() {
                say(message);
            }
        }
        self.buffer.append(&mut done.text);
        if self.buffer.len() >= BUFFER {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if !self.buffer.is_empty() && self.failure.is_none() {
            self.failure = self.output.write(&self.buffer).err();
            self.has_written = true;
        }
        self.buffer.clear();
    }
}
