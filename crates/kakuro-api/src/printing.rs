//! Books and pictures.
//!
//! These results are files and not JSON, so they have no name in [`call`](crate::call).

use std::sync::atomic::{AtomicU64, Ordering};

use kakuro::Budget;
use kakuro::format::Record;
use kakuro_print::{Book, Entry, EntryError, FileType, Picture, PrintError, Printed, Side};
use rayon::prelude::*;

use crate::error::{Code, Error};

/// How many pictures are drawn before any is passed on.
const PICTURES_AT_ONCE: usize = 32;

/// Puts puzzles on paper. Every digit in them is printed as a given.
#[derive(Clone, Debug)]
pub struct Print<'a> {
    /// The puzzles.
    pub puzzles: Vec<Record>,
    /// The words and the layout. Pictures heed its title, font, style and answers.
    pub book: Book<'a>,
    /// Whether to put the easiest first.
    pub sort: bool,
}

/// An error, with the place among the request's puzzles of the one at fault, if one is.
pub type Blamed = (Option<usize>, Error);

/// Puzzles that have been solved and graded, in the order of printing.
pub struct Proofs<'a> {
    book: Book<'a>,
    entries: Vec<Entry>,
    /// By entry: its place in the request.
    places: Vec<usize>,
}

/// One picture.
pub struct PictureFile {
    /// What goes before the extension of its name, such as `-01-answer`.
    pub suffix: String,
    /// The file.
    pub bytes: Vec<u8>,
}

impl<'a> Print<'a> {
    /// Solves and grades every puzzle. If any is not fit to print, the errors name all that are not.
    pub fn prove(self, budget: &Budget) -> Result<Proofs<'a>, Vec<Blamed>> {
        let (total, done) = (self.puzzles.len() as u64, AtomicU64::new(0));
        let prepare = |record: &Record| -> Result<Entry, Error> {
            let entry = Entry::new(record.puzzle()?, budget);
            budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            Ok(entry?)
        };
        let (mut placed, mut errors) = (Vec::new(), Vec::new());
        for (place, entry) in
            self.puzzles.par_iter().map(prepare).collect::<Vec<_>>().into_iter().enumerate()
        {
            match entry {
                Ok(entry) => placed.push((entry, place)),
                Err(error) => errors.push((Some(place), error)),
            }
        }
        if self.sort {
            placed.sort_by_key(|(entry, _)| entry.grade());
        }
        let (entries, places) = placed.into_iter().unzip();
        if errors.is_empty() {
            Ok(Proofs { book: self.book, entries, places })
        } else {
            Err(errors)
        }
    }
}

impl Proofs<'_> {
    /// One PDF of them all.
    pub fn book(&self) -> Result<Printed, Blamed> {
        self.book.pdf(&self.entries).map_err(|error| match error {
            PrintError::PaperTooSmall { index, .. } => (Some(self.places[index]), error.into()),
            other => (None, other.into()),
        })
    }

    /// A picture of each puzzle and of each answer, drawn a few at a time on all threads.
    pub fn pictures(
        &self,
        file_type: FileType,
    ) -> impl Iterator<Item = Result<PictureFile, Blamed>> {
        let Book { title, font, style, answers, .. } = self.book;
        let sides = &[(Side::Puzzle, ""), (Side::Answer, "-answer")][..1 + usize::from(answers)];
        let (count, figures) = (self.entries.len(), self.entries.len().to_string().len());
        let draw = move |job: usize| {
            let (index, (side, suffix)) = (job / sides.len(), sides[job % sides.len()]);
            let number =
                if count > 1 { format!("-{:0figures$}", index + 1) } else { String::new() };
            match (Picture { title, font, style }).draw(&self.entries[index], side, file_type) {
                Ok(bytes) => Ok(PictureFile { suffix: number + suffix, bytes }),
                Err(error) => Err((Some(self.places[index]), error.into())),
            }
        };
        let jobs = count * sides.len();
        (0..jobs).step_by(PICTURES_AT_ONCE).flat_map(move |first| {
            (first..jobs.min(first + PICTURES_AT_ONCE))
                .into_par_iter()
                .map(draw)
                .collect::<Vec<_>>()
        })
    }
}

impl From<EntryError> for Error {
    fn from(error: EntryError) -> Error {
        match error {
            EntryError::Stopped(why) => why.into(),
            EntryError::NoSolution => Error::new(Code::NoSolution, error),
            other => Error::new(Code::NotUnique, other),
        }
    }
}

impl From<PrintError> for Error {
    fn from(error: PrintError) -> Error {
        match error {
            PrintError::PaperTooSmall { .. } | PrintError::TooManyPixels => {
                Error::new(Code::TooLarge, error)
            }
            other => Error::bad_request(other),
        }
    }
}
