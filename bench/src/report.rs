//! The figures, printed as Markdown tables with each target beside its measurement.

use std::fmt::Display;
use std::time::Duration;

/// Starts a table.
pub fn heading(title: &str) {
    println!("\n### {title}\n\n| Measure | Figure | Target |\n|---|---|---|");
}

/// A figure that has no target.
pub fn figure(name: &str, value: impl Display) {
    println!("| {name} | {value} | |");
}

/// A figure, its target, and whether it meets that.
pub fn target(name: &str, value: impl Display, target: impl Display, met: bool) {
    println!("| {name} | {value} | {target}{} |", if met { "" } else { " **missed**" });
}

/// A ratio that should be at least `least`.
pub fn ratio(name: &str, ratio: f64, least: f64) {
    target(name, format_args!("{}x", rounded(ratio)), format_args!("{least}x"), ratio >= least);
}

/// A time that should be at most `most`.
pub fn within(name: &str, taken: Duration, most: Duration) {
    target(name, time(taken), time(most), taken <= most);
}

/// A time to three figures, with its unit.
pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{} s", rounded(seconds)),
        seconds if seconds >= 1e-3 => format!("{} ms", rounded(seconds * 1e3)),
        seconds => format!("{} µs", rounded(seconds * 1e6)),
    }
}

/// A size in megabytes.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", rounded(bytes as f64 / 1e6))
}

/// A number to about three figures.
pub fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
