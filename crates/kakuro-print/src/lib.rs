//! Kakuro on paper: books, pictures of single puzzles, the helper sheet, and plots.
//!
//! Each of those describes its pages once, as shapes and text in points. A [`FileType`] then draws
//! them as PDF, SVG or PNG. The font, Noto Sans, is built in, and the same input gives the same
//! bytes.
//!
//! ```
//! use kakuro_print::{Book, Entry};
//!
//! let puzzle = kakuro::format::read_one("kakuro/2/2/n4637")?.puzzle()?;
//! let entry = Entry::new(puzzle, &kakuro::Budget::unlimited())?;
//! let printed = Book::default().pdf(&[entry])?;
//! assert!(printed.bytes.starts_with(b"%PDF"));
//! assert_eq!(printed.pages, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod canvas;
mod entry;
mod fonts;
mod grid;
mod paper;
mod picture;
mod render;
mod sheet;

pub mod plot;

pub use book::{Book, PerPage, Printed};
pub use entry::{Entry, EntryError};
pub use grid::Style;
pub use paper::Paper;
pub use picture::{Picture, Side};
pub use render::FileType;
pub use sheet::helper_sheet;

/// Text that is no [`Paper`], [`PerPage`] or [`Style`]. Its message says what would be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(&'static str);

/// Why something cannot be printed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// No font at hand has this character.
    #[error("the font has no {0:?} (U+{code:04X})", code = *.0 as u32)]
    MissingCharacter(char),
    /// The bytes given as a font are not one.
    #[error("the font is not a TrueType or OpenType file")]
    NotAFont,
    /// A title, subtitle or author that no page can show.
    #[error("a title, subtitle or author has at most {} characters", fonts::MAX_CHARACTERS)]
    TextTooLong,
    /// A book with nothing in it.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// A grid whose clues would be illegible even alone on a turned page.
    #[error("its clues would be under 6 pt on {paper} paper; it needs {needed}")]
    PaperTooSmall {
        /// The puzzle's place in the book, from 0.
        index: usize,
        /// The paper asked for.
        paper: Paper,
        /// The smallest standard paper that would do, or else a size made to measure.
        needed: Paper,
    },
    /// A grid whose clues would be illegible in a PNG that programs can still open.
    #[error("the grid is too large for a PNG; use SVG or PDF")]
    TooManyPixels,
    /// The PDF or PNG library failed.
    #[error("cannot draw the page: {0}")]
    Drawing(String),
}
