//! `kakuro print`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kakuro::format::json_line;
use kakuro_api::Code;
use kakuro_api::printing::{Blamed, Print, Proofs};
use kakuro_print::{Book, FileType, Paper, PerPage, PrintError, Style};
use serde::Serialize;

use crate::cli::Shared;
use crate::input::Inputs;
use crate::output::{self, Output, Unfinished, with_suffix};
use crate::progress;
use crate::report::{self, Outcome};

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

/// What `--json` prints.
#[derive(Default, Serialize)]
struct Summary {
    files: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pages: Option<usize>,
    puzzles: usize,
    /// Pictures of an earlier run that have names like these, and were not replaced.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_over: Vec<String>,
}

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
        let output = Output::create(Some(&self.output), &self.read_files(), Unfinished::Discard)?;

        let (puzzles, places, mut outcome) = self.inputs.all(|_| Ok(()));
        let blame = |(index, error): Blamed| match index {
            Some(index) => places[index].blame(error),
            None => error.into(),
        };
        let proofs = Print { puzzles, book, sort: self.sort }.prove(&progress::bar("solving"));
        for blamed in proofs.as_ref().err().into_iter().flatten() {
            let is_puzzle = blamed.1.code != Code::NotAPuzzle;
            outcome = outcome.max(if is_puzzle { Outcome::No } else { Outcome::BadInput });
            report::error(blame(blamed.clone()));
        }
        let (Ok(proofs), Outcome::Done) = (proofs, outcome) else {
            report::note("nothing was printed; `kakuro check` shows what is wrong with a puzzle");
            return Ok(outcome);
        };
        let summary = if file_type == FileType::Pdf {
            self.save_book(&proofs, output, blame)?
        } else {
            drop(output);
            self.save_pictures(&proofs, file_type, blame)?
        };
        if shared.json {
            output::print(json_line(&Summary { puzzles: places.len(), ..summary }))?;
        }
        Ok(Outcome::Done)
    }

    fn read_files(&self) -> Vec<&PathBuf> {
        self.inputs.inputs.iter().chain(&self.font).collect()
    }

    fn save_book(
        &self,
        proofs: &Proofs,
        mut output: Output,
        blame: impl Fn(Blamed) -> anyhow::Error,
    ) -> Result<Summary> {
        let printed = proofs.book().map_err(|blamed| match blamed.1.code {
            Code::TooLarge => anyhow!("{}; choose that with --paper", blame(blamed)),
            _ => blame(blamed),
        })?;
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
        let files = vec![self.output.to_string_lossy().into_owned()];
        Ok(Summary { files, pages: Some(printed.pages), ..Summary::default() })
    }

    fn save_pictures(
        &self,
        proofs: &Proofs,
        file_type: FileType,
        blame: impl Fn(Blamed) -> anyhow::Error,
    ) -> Result<Summary> {
        let mut files = Vec::new();
        let saved = proofs.pictures(file_type).try_for_each(|picture| {
            let picture = picture.map_err(&blame)?;
            let path = with_suffix(&self.output, &picture.suffix);
            output::save(Some(&path), &self.read_files(), &picture.bytes)?;
            files.push(path.to_string_lossy().into_owned());
            anyhow::Ok(())
        });
        match &files[..] {
            [first, last] => report::note(format_args!("wrote {first} and {last}")),
            [first, .., last] => {
                report::note(format_args!("wrote {} files, {first} to {last}", files.len()))
            }
            _ => {}
        }
        // After a failure too, since old answers may then stand beside new puzzles.
        let left_over = if files.is_empty() { Vec::new() } else { left_over(&self.output, &files) };
        if !left_over.is_empty() {
            report::warning(format_args!(
                "these files were there before, and are not of these puzzles; delete or move them: {}",
                left_over.join(", ")
            ));
        }
        saved.map(|()| Summary { files, left_over, ..Summary::default() })
    }
}

/// The files that are named as pictures printed to `output` would be, but are not among `written`.
///
/// Nothing shows for sure that they are ours, so they are never deleted.
fn left_over(output: &Path, written: &[String]) -> Vec<String> {
    let written: HashSet<&String> = written.iter().collect();
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    let is_suffix = |suffix: &str| {
        let number = suffix.strip_suffix("-answer").unwrap_or(suffix);
        number.is_empty() || number.strip_prefix('-').is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let folder = output.with_file_name(".");
    let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut paths: Vec<String> = names
        .map(|name| output.with_file_name(name))
        .filter(|path| path.extension() == output.extension())
        .filter(|path| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .strip_prefix(&*stem)
                .is_some_and(is_suffix)
        })
        .map(|path| path.to_string_lossy().into_owned())
        .filter(|path| !written.contains(path))
        .collect();
    paths.sort();
    paths
}
