//! The progress bar, on standard error and only on a terminal.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use kakuro::Budget;

/// Work that ends sooner than this never shows a bar.
const PATIENCE: Duration = Duration::from_millis(300);

static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// A budget that draws the progress reported to it, with the time left, until it is dropped.
pub fn bar(label: &'static str) -> Budget {
    let started = Instant::now();
    let bar = LazyLock::new(move || {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%  {eta} left")
            .expect("the template is well formed");
        let bar = ProgressBar::no_length()
            .with_style(style)
            .with_message(label)
            .with_finish(ProgressFinish::AndClear);
        *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
        bar
    });
    Budget::unlimited().with_progress(move |progress| {
        if started.elapsed() > PATIENCE {
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        }
    })
}

/// Takes the bar off the screen while `write` prints.
pub fn suspended<T>(write: impl FnOnce() -> T) -> T {
    let shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match shown.and_then(|bar| bar.upgrade()) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
