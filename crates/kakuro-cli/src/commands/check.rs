//! `kakuro check`

use std::collections::HashMap;
use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use kakuro::check::{Problem, Report, check};
use kakuro::solve::Status;
use kakuro::{Draft, Square};
use serde::Serialize;

use crate::batch::{self, Reply};
use crate::cli::{self, Shared};
use crate::input::{Inputs, Item};
use crate::output::Output;
use crate::report::Outcome;
use crate::{draw, style};

const DEFAULT_TIME: Duration = Duration::from_secs(30);

/// Say what is wrong with a puzzle or its digits, and where
#[derive(clap::Args)]
#[command(after_help = "Example:
  kakuro check 'https://puzz.link/p?kakuro/2/2/n4638'")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop looking for more in a puzzle after this long, and say so [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    timeout: Option<Duration>,
}

#[derive(Serialize)]
struct Json<'a> {
    id: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        batch::drafts(
            &self.inputs,
            shared,
            Output::Stdout,
            || (),
            |(), item, reply| Ok(answer(item, shared, reply, self.timeout)),
        )
    }
}

/// What `check` says of an item. Commands that need exactly one solution say the same.
pub fn answer(
    item: &Item,
    shared: &Shared,
    reply: &mut Reply,
    timeout: Option<Duration>,
) -> Outcome {
    let (id, draft) = (item.id(), &item.record.draft);
    let report = check(draft, &cli::budget(timeout.or(Some(DEFAULT_TIME))));
    if let Some(advice) = item.record.advice().filter(|_| report.status == Status::None) {
        reply.warn(format_args!("{item}: {advice}"));
    }
    if shared.json {
        reply.json(&Json { id: &id, report: &report });
    } else {
        reply.text(text(&id, draft, &report));
    }
    Outcome::done_if(report.problems.is_empty())
}

fn text(id: &str, draft: &Draft, report: &Report) -> String {
    let verdict = match report.status {
        Status::Unique => "exactly one solution",
        Status::Multiple => "more than one solution",
        Status::None => "no solution",
        Status::Unknown => "no verdict",
    };
    let name = draw::name(id);
    if report.problems.is_empty() {
        let is_written = |(_, square): (_, Square)| square.digit().is_some();
        let digits =
            if draft.squares().any(is_written) { ", and every digit written is right" } else { "" };
        return format!("{name}: {verdict}{digits}\n");
    }

    // The gravest problems come first, so they are marked last.
    let problems = report.problems.iter().rev();
    let marks: HashMap<_, _> =
        problems.flat_map(|it| it.cells().into_iter().map(move |at| (at, it))).collect();
    let mut text = format!("{name}: {verdict}\n");
    text += &draw::grid_with(draft, |at, mut label| match marks.get(&at) {
        Some(Problem::Ambiguous(_)) if label.text.is_empty() => {
            label.text.push('?');
            label.marked(style::NOTABLE)
        }
        Some(_) => label.marked(style::BAD),
        None => label,
    });
    for problem in report.problems.iter().filter(|it| !matches!(it, Problem::Mistyped(_))) {
        let _ = writeln!(text, "- {problem}");
    }
    if let Some(repairs) = report.repairs.as_ref().filter(|repairs| !repairs.is_empty()) {
        text += match repairs.len() {
            1 => "This change gives exactly one solution. Compare it with the original:\n",
            _ => {
                "Each of these changes gives exactly one solution. Compare them with the original, likeliest first:\n"
            }
        };
        for (number, repair) in (1..).zip(repairs) {
            let _ = writeln!(text, "{number:3}. {repair}");
        }
    }
    text + "\n"
}
