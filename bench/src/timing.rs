//! Clocks. They count processor time, which other work on the machine disturbs least.

use std::time::Duration;

use cpu_time::ProcessTime;

/// The result of `work`, and the processor time that it took on all threads.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ProcessTime::now();
    let result = std::hint::black_box(work());
    (result, started.elapsed())
}

/// The fastest of several rounds.
pub fn best_of<T>(rounds: usize, mut work: impl FnMut() -> T) -> (T, Duration) {
    (0..rounds).map(|_| timed(&mut work)).min_by_key(|&(_, time)| time).expect("there is a round")
}

/// The time that this share of the times does not exceed: 0.5 gives the median, 1 the worst.
pub fn quantile(times: impl IntoIterator<Item = Duration>, share: f64) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort_unstable();
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}
