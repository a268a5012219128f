//! Tidying up when the program is told to stop.

use std::sync::Once;

/// The status that shells give a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Has Ctrl-C, a hang-up and a request to terminate run `tidy_up` and end the program.
pub fn on_interrupt(tidy_up: fn()) {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        keeping_ignored(|| {
            // Without the handler Ctrl-C still stops the program, and the old file is still safe.
            let _ = ctrlc::set_handler(move || {
                tidy_up();
                std::process::exit(INTERRUPTED);
            });
        });
    });
}

/// Runs `install`, and leaves ignored the signals that were: `nohup` ignores hang-ups, and a shell
/// ignores Ctrl-C for a job in the background.
#[cfg(unix)]
fn keeping_ignored(install: impl FnOnce()) {
    // SAFETY: ignoring a signal installs no code, so nothing can run at a wrong time.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) };
    let signals = [libc::SIGHUP, libc::SIGINT, libc::SIGTERM];
    let ignored: Vec<_> = signals.into_iter().filter(|&it| ignore(it) == libc::SIG_IGN).collect();
    install();
    for signal in ignored {
        ignore(signal);
    }
}

#[cfg(not(unix))]
fn keeping_ignored(install: impl FnOnce()) {
    install();
}
