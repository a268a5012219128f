//! The text grid, as we write it and as people do.
//!
//! Reading has three steps. [`gather`] collects the lines of one grid, [`sequel`] joins it with the
//! next where the two are one puzzle, and [`Rows::parse`] reads the cells.

mod gather;
mod parse;
mod rows;
pub(super) mod sequel;
mod write;

pub(super) use self::gather::{gather, gather_pairs};
pub(super) use self::rows::Rows;
pub(super) use self::write::write;
