//! `kakuro print`

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, anyhow, bail};
use kakuro::Budget;
use kakuro_print::{
    Book, Entry, EntryError, FileType, Paper, PerPage, Picture, PrintError, Side, Style,
};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::Shared;
use crate::input::{Inputs, Pending};
use crate::output::{self, Output, Unfinished, json_line};
use crate::progress;
use crate::report::{self, Outcome};

/// How many pictures are drawn before any is saved.
const PICTURES_AT_ONCE: usize = 32;

/// Make a PDF book of puzzles, or an SVG or PNG of each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// A .pdf for one book; a .svg or .png for one numbered file per puzzle and per answer
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A TrueType or OpenType file for the title, subtitle and author
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// How black squares are drawn: classic or ink-saving
    #[arg(long, default_value = "classic")]
    style: Style,
    /// Put the puzzles in order of difficulty, easiest first
    #[arg(long)]
    sort: bool,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    /// a4, letter, a5, or a size such as 6x9in or 170x240mm
    #[arg(long, default_value = "a4", help_heading = BOOKS)]
    paper: Paper,
    /// 1, 2, 4 or 6; fewer where clues would be under 6 pt [default: 2 if that leaves room to write]
    #[arg(long, value_name = "N", help_heading = BOOKS)]
    per_page: Option<PerPage>,
    /// A line under the title [default: the number of puzzles and their levels]
    #[arg(long, value_name = "TEXT", help_heading = BOOKS)]
    subtitle: Option<String>,
    /// A name for the title page
    #[arg(long, value_name = "TEXT", help_heading = BOOKS)]
    author: Option<String>,
    /// Add the helper table before the puzzles
    #[arg(long, help_heading = BOOKS)]
    table: bool,
    /// Leave out the title page, contents and rules, as for 8 puzzles or fewer
    #[arg(long, help_heading = BOOKS)]
    no_front_matter: bool,
}

const BOOKS: &str = "Options of a PDF";

const EXAMPLES: &str = "Examples:
  kakuro generate --count 100 | kakuro print -o book.pdf --paper 6x9in --title 'Rainy Day Kakuro'
  kakuro print 'https://puzz.link/p?kakuro/2/2/n4637' -o puzzle.svg";

/// An entry, and its place in the input for messages.
type Placed = (Entry, String);

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let shown = self.output.display();
        let file_type = FileType::of(&self.output)
            .with_context(|| format!("{shown}: the name must end in .pdf, .svg or .png"))?;
        let read = |path: &PathBuf| {
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let font = self.font.as_ref().map(read).transpose()?;
        let book = Book {
            title: self.title.as_deref(),
            subtitle: self.subtitle.as_deref(),
            author: self.author.as_deref(),
            font: font.as_deref(),
            paper: self.paper,
            per_page: self.per_page,
            style: self.style,
            front_matter: !self.no_front_matter,
            helper_sheet: self.table,
            answers: !self.no_answers,
        };
        book.check().map_err(|error| match error {
            PrintError::MissingCharacter(_) => {
                anyhow!("{error}; name a font that has it with --font FILE")
            }
            other => other.into(),
        })?;
        // Opened before the work, to fail early. Pictures have other names, and open their own.
        let output = self.create(&self.output)?;

        let mut entries = match self.entries() {
            Ok(entries) => entries,
            Err(outcome) => return Ok(outcome),
        };
        if self.sort {
            entries.sort_by_key(|(entry, _)| entry.grade());
        }
        let summary = if file_type == FileType::Pdf {
            self.save_book(&book, entries, output)?
        } else {
            drop(output);
            let picture = Picture { title: book.title, font: book.font, style: book.style };
            self.save_pictures(&picture, &entries, file_type)?
        };
        if shared.json {
            output::print(json_line(&summary))?;
        }
        Ok(Outcome::Done)
    }

    fn create(&self, path: &Path) -> Result<Output> {
        let inputs: Vec<&PathBuf> = self.inputs.inputs.iter().chain(&self.font).collect();
        Output::create(Some(path), &inputs, Unfinished::Discard)
    }

    /// Solves and grades every puzzle. If any is unfit, it names all that are.
    fn entries(&self) -> Result<Vec<Placed>, Outcome> {
        let pending: Vec<Pending> = self.inputs.stream().collect();
        let (total, done, bar) =
            (pending.len() as u64, AtomicU64::new(0), progress::bar("solving"));
        let prepare = |pending: Pending| -> Result<(Placed, Option<&str>)> {
            let item = pending.read()?;
            let entry = Entry::new(item.puzzle()?, &Budget::unlimited());
            bar.report(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            Ok(((entry.with_context(|| item.to_string())?, item.to_string()), item.caveat()))
        };
        let results: Vec<_> = pending.into_par_iter().map(prepare).collect();
        let (mut entries, mut worst) = (Vec::new(), Outcome::Done);
        for result in results {
            match result {
                Ok((placed, caveat)) => {
                    caveat
                        .into_iter()
                        .for_each(|it| report::warning(format_args!("{}: {it}", placed.1)));
                    entries.push(placed);
                }
                Err(error) => {
                    worst = worst.max(if error.is::<EntryError>() {
                        Outcome::No
                    } else {
                        Outcome::BadInput
                    });
                    report::error(format_args!("{error:#}"));
                }
            }
        }
        if worst != Outcome::Done {
            report::note("nothing was printed; `kakuro check` shows what is wrong with a puzzle");
            return Err(worst);
        }
        Ok(entries)
    }

    fn save_book(
        &self,
        book: &Book,
        placed: Vec<Placed>,
        mut output: Output,
    ) -> Result<serde_json::Value> {
        let (entries, places): (Vec<Entry>, Vec<String>) = placed.into_iter().unzip();
        let printed = match book.pdf(&entries) {
            Err(ref error @ PrintError::PaperTooSmall { index, needed, .. }) => {
                bail!("{}: {error} (--paper {needed})", places[index])
            }
            other => other?,
        };
        output.write(&printed.bytes)?;
        output.finish()?;
        let say = |count: usize, what: &str| {
            let pages = if count == 1 { "page" } else { "pages" };
            if count > 0 {
                report::note(format_args!("on {count} {pages} {what}"));
            }
        };
        say(
            printed.thinned_pages,
            "there are fewer puzzles than --per-page asks for, to keep the clues legible",
        );
        say(printed.turned_pages, "the puzzle is turned on its side, for larger cells");
        Ok(
            json!({"files": [self.output.to_string_lossy()], "puzzles": entries.len(), "pages": printed.pages}),
        )
    }

    fn save_pictures(
        &self,
        picture: &Picture,
        entries: &[Placed],
        file_type: FileType,
    ) -> Result<serde_json::Value> {
        let figures = entries.len().to_string().len();
        let sides = [(Side::Puzzle, ""), (Side::Answer, "-answer")];
        let mut jobs = Vec::new();
        for (number, placed) in (1..).zip(entries) {
            let number =
                if entries.len() > 1 { format!("-{number:0figures$}") } else { String::new() };
            for (side, suffix) in &sides[..if self.no_answers { 1 } else { 2 }] {
                jobs.push((with_suffix(&self.output, &format!("{number}{suffix}")), placed, *side));
            }
        }
        for jobs in jobs.chunks(PICTURES_AT_ONCE) {
            let draw = |(_, (entry, place), side): &(_, &Placed, _)| {
                picture.draw(entry, *side, file_type).with_context(|| place.clone())
            };
            let files: Vec<_> = jobs.par_iter().map(draw).collect();
            for ((path, ..), file) in jobs.iter().zip(files) {
                let mut output = self.create(path)?;
                output.write(file?)?;
                output.finish()?;
            }
        }
        let names: Vec<_> = jobs.iter().map(|(path, ..)| path.to_string_lossy()).collect();
        match &names[..] {
            [first, last] => report::note(format_args!("wrote {first} and {last}")),
            [first, .., last] => {
                report::note(format_args!("wrote {} files, {first} to {last}", names.len()))
            }
            _ => {}
        }
        Ok(json!({"files": names, "puzzles": entries.len()}))
    }
}

/// The path with `suffix` before its extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
