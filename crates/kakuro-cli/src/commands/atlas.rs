//! `kakuro atlas`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use kakuro::census::{self, Census, MAX_ATLAS_SQUARES, Options, Plan};
use kakuro::fillings::BigUint;
use kakuro::{Diagram, Size};
use kakuro_api::census::TakeCensus;

use super::census::exact;
use super::census::show::{grouped, share_of};
use super::merge;
use crate::cli::Shared;
use crate::output::{Output, Unfinished};
use crate::report::Outcome;
use crate::{input, progress};

const EXAMPLES: &str = "Examples:
  kakuro atlas --within 3x3 --rectangles 5x2
  kakuro atlas docs/atlas/*.json --diagrams docs/atlas/larger.txt -o docs/atlas.md";

/// Take the census of every small diagram, and write the counts as a Markdown page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shards of one larger census, or their folder, to add to the page
    #[arg(value_name = "SHARD")]
    shards: Vec<PathBuf>,
    /// Take each connected diagram within this box that has no one-cell run
    #[arg(long, value_name = "CxR", default_value = "4x4")]
    within: Size,
    /// Take every rectangle up to these sizes
    #[arg(long, value_name = "CxR,...", value_delimiter = ',', default_value = "9x2,6x3,5x4")]
    rectangles: Vec<Size>,
    /// Also take the diagrams in this file, in a section of their own
    #[arg(long, value_name = "FILE")]
    diagrams: Option<PathBuf>,
    /// Go ahead even if a census would take over ten minutes
    #[arg(long)]
    force: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(mut self, shared: &Shared) -> Result<Outcome> {
        self.shards = merge::files_in(&self.shards)?;
        let mut output = Output::create(
            self.output.as_deref(),
            &[&self.shards[..], self.diagrams.as_slice()].concat(),
            Unfinished::Discard,
        )?;
        let sharded = (!self.shards.is_empty()).then(|| merge::merged(&self.shards)).transpose()?;
        let has_nine_digits = sharded.iter().all(|it| it.digits == Options::default().digits);
        ensure!(has_nine_digits, "the atlas is of the digits 1 to 9, and these shards are not");
        let mut diagrams = census::diagrams_within(self.within)
            .map_err(|_| anyhow!("--within takes a box of at most {MAX_ATLAS_SQUARES} squares"))?;
        let boxed = diagrams.len();
        diagrams.extend(self.all_rectangles()?);
        let small = diagrams.len();
        if let Some(file) = &self.diagrams {
            let (more, outcome) = input::diagrams(file)?;
            ensure!(outcome == Outcome::Done, "cannot read all of {}", file.display());
            diagrams.extend(more);
        }
        let plan = |diagram| {
            let patience = (!self.force).then(|| exact::patience(shared));
            let job = TakeCensus { patience, ..TakeCensus::of(Diagram::clone(diagram)) };
            job.plan().map_err(|error| exact::word(error, &job, None, shared))
        };
        let named = |diagram| {
            plan(diagram).map_err(|error: anyhow::Error| error.context(exact::name(diagram)))
        };
        let censuses = run_all(&diagrams.iter().map(named).collect::<Result<Vec<_>>>()?)?;
        output.write(match shared.json {
            true => censuses.iter().chain(&sharded).map(kakuro::format::json_line).collect(),
            false => self
                .page([&censuses[..boxed], &censuses[boxed..small], &censuses[small..]], sharded),
        })?;
        output.finish()?;
        Ok(Outcome::Done)
    }

    /// Each rectangle once, with no more rows than columns.
    fn all_rectangles(&self) -> Result<Vec<Diagram>> {
        let mut sizes = Vec::new();
        for size in &self.rectangles {
            // This refuses a side over nine cells.
            Diagram::from_fn(*size, |_| true)?;
            let (long, short) = (size.columns().max(size.rows()), size.columns().min(size.rows()));
            sizes.extend((2..=short).flat_map(|rows| (rows..=long).map(move |it| (rows, it))));
        }
        sizes.sort_unstable();
        sizes.dedup();
        let rectangle = |(rows, columns): (u16, u16)| {
            Ok(Diagram::from_fn(Size::new(columns.into(), rows.into())?, |_| true)?)
        };
        sizes.into_iter().map(rectangle).collect()
    }

    fn page(&self, [boxed, rectangles, larger]: [&[Census]; 3], sharded: Option<Census>) -> String {
        let (count, within) = (boxed.len(), self.within);
        let spelt = |census: &Census| format!("`{}`", census.diagram);
        let mut page = format!(
            "{INTRODUCTION}\n## Diagrams within {within}\n\n\
             These {count} are all the connected ones with no one-cell run, up to equivalence. Two \
             diagrams are equivalent if\ntheir runs cross alike, and then they have the same counts.\n\n{}\n\
             ## Rectangles\n\n{}",
            table(boxed, spelt),
            table(rectangles, |census| census.diagram.size().to_string()),
        );
        if !larger.is_empty() {
            page += &format!("\n## Larger diagrams\n\n{}", table(larger, spelt));
        }
        if let Some(census) = sharded {
            let (count, table) = (self.shards.len(), table(&[census], spelt));
            page += &format!(
                "\n## In shards\n\nThis census was merged from {count} shards.\n\n{table}"
            );
        }
        page
    }
}

const INTRODUCTION: &str = "# Atlas of diagrams

Exact counts with the digits 1 to 9, written by `kakuro atlas`. A filling is unique if no other has its sums.
A class is what the symmetries make of one filling. The last column splits the classes of unique puzzles by how
many symmetries each has: `46 (1), 3 (2)` is 46 classes with one symmetry and 3 with two.
";

/// Runs the plans in turn, under one progress bar.
fn run_all(plans: &[Plan]) -> Result<Vec<Census>> {
    let bar = progress::bar("counting");
    let (mut done, total) = (0.0, plans.iter().map(Plan::predicted_seconds).sum());
    let run = |plan: &Plan| {
        let stage = bar.stage(done, plan.predicted_seconds(), total);
        done += plan.predicted_seconds();
        Ok(plan.run(&stage)?)
    };
    plans.iter().map(run).collect()
}

fn table(censuses: &[Census], name: impl Fn(&Census) -> String) -> String {
    let if_counted =
        |count: &Option<BigUint>| count.as_ref().map_or("left out".to_owned(), grouped);
    let row = |census: &Census| {
        let split = census.classes_by_symmetries.iter().flatten();
        let split =
            split.map(|(symmetries, classes)| format!("{} ({symmetries})", grouped(classes)));
        let cells = [
            name(census),
            census.diagram.cell_count().to_string(),
            grouped(&census.fillings),
            if_counted(&census.clue_sets),
            grouped(&census.unique),
            share_of(census),
            if_counted(&census.symmetries),
            if_counted(&census.filling_classes),
            if_counted(&census.unique_classes),
            split.collect::<Vec<_>>().join(", "),
        ];
        format!("| {} |\n", cells.join(" | "))
    };
    let headings = "| Diagram | Cells | Fillings | Clue sets | Unique | Share | Symmetries \
                    | Classes of fillings | Unique classes | By symmetries |\n\
                    |---|--:|--:|--:|--:|--:|--:|--:|--:|---|\n";
    headings.to_owned() + &censuses.iter().map(row).collect::<String>()
}
