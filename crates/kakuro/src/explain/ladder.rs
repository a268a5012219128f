//! The one table that orders and prices the techniques.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::{Board, Removal};
use super::level::Level;
use super::techniques::*;
use super::view::{Finding, View};
use super::wording::{Use, Wording};
use crate::names::{self, NameError};
use crate::{Budget, Digits, Stopped};

/// How a technique looks for its deductions.
pub(super) enum Method {
    /// It reads a digit off the grid.
    Sight,
    /// It looks at one run, if the run has this many open cells, and words what it finds so.
    Run(
        RangeInclusive<u8>,
        fn(&View, &mut dyn FnMut(Finding)),
        fn(&mut Wording, &mut Use) -> String,
    ),
    /// It looks at several runs, once no single one has more to give. It implies this level.
    Grid(Level, fn(&mut Board, &Budget) -> Result<Vec<Removal>, Stopped>),
}

pub(super) struct Rung {
    key: &'static str,
    name: &'static str,
    /// The work of using it once, where adding up a run to find its last cell is 2.
    pub price: u32,
    pub method: Method,
    advice: &'static str,
}

macro_rules! ladder {
    ($($technique:ident $key:tt $name:literal $price:literal $method:expr, $advice:literal;)*) => {
        /// A way to make progress. Techniques sort from easiest to hardest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $advice] #[serde(rename = $key)] $technique,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Technique] = &[$(Technique::$technique),*];
        }

        static LADDER: [Rung; Technique::ALL.len()] = {
            use {Level::*, Method::*};
            [$(Rung { key: $key, name: $name, price: $price, method: $method, advice: $advice }),*]
        };
    };
}

ladder! {
    Mistake "mistake" "Mistake" 0 Sight,
        "Something that you wrote there is not right.";
    LastCell "last-cell" "Last cell" 2 Sight,
        "One cell of the run is empty: take the other digits from the clue.";
    LastMark "last-mark" "Last mark" 3 Sight,
        "See which of the cell's pencil marks its clues still allow.";
    OneCombination "one-combination" "One combination" 4 Sight,
        "A clue can be made in one way only: see which of its digits is not taken.";
    Crossing "crossing" "Crossing clues" 4 Sight,
        "List the digits that each clue can use, and see which they share.";
    PlacedDigits "placed-digits" "Placed digits" 6 Sight,
        "List the digits that both clues can use, and strike those already in either run.";
    RestOfRun "rest-of-run" "Rest of a run" 8 Sight,
        "Take the placed digits from their clue, and treat what is left as a shorter run.";
    Mirror "mirror" "Mirror" 10 Run(2..=2, mirror::find, mirror::tell),
        "Two cells share a sum, so each digit of one calls for a digit of the other.";
    RequiredDigit "required-digit" "Required digit" 12 Run(3..=9, required::find, required::tell),
        "The clue cannot do without some digit: see which cells can take it.";
    Bounds "bounds" "High and low" 14 Run(3..=9, bounds::find, bounds::tell),
        "Work out the most, or the least, that all cells of the run but one can make.";
    NakedPair "naked-pair" "Naked pair" 16 Run(3..=9, naked::find::<2>, naked::tell),
        "Two cells have the same two candidates, which the rest of the run must do without.";
    Combinations "combinations" "Combinations" 20 Run(3..=9, combinations::find, combinations::tell),
        "List the clue's combinations, and strike those that the cells cannot take.";
    HiddenPair "hidden-pair" "Hidden pair" 24 Run(4..=9, hidden::find::<2>, hidden::tell),
        "Two digits that the clue needs fit only the same two cells.";
    NakedTriple "naked-triple" "Naked triple" 26 Run(4..=9, naked::find::<3>, naked::tell),
        "Three cells have three candidates among them, which the rest must do without.";
    HiddenTriple "hidden-triple" "Hidden triple" 32 Run(5..=9, hidden::find::<3>, hidden::tell),
        "Three digits that the clue needs fit only the same three cells.";
    NakedQuad "naked-quad" "Naked quad" 34 Run(5..=9, naked::find::<4>, naked::tell),
        "Four cells have four candidates among them, which the rest must do without.";
    HiddenQuad "hidden-quad" "Hidden quad" 38 Run(6..=9, hidden::find::<4>, hidden::tell),
        "Four digits that the clue needs fit only the same four cells.";
    Arrangement "arrangement" "Arrangement" 40 Run(3..=9, arrangement::find, arrangement::tell),
        "Try a candidate in its cell, and see whether the rest of the run can still be filled.";
    AreaSum "area-sum" "Area sum" 50 Grid(Expert, area::find),
        "Add up the area's across clues, then its down clues, and see which cells differ.";
    Fish "fish" "Fish" 70 Grid(Expert, fish::find),
        "Some parallel runs all need one digit, and have it in equally few crossing runs.";
    Chain "chain" "Chain" 80 Grid(Expert, chain::find),
        "Try a digit, and follow what it forces from cell to cell until it comes back.";
    WhatIf "what-if" "What-if" 120 Grid(Expert, what_if::find_short),
        "Try a digit, and work out the runs nearby until one of them cannot be filled.";
    LongWhatIf "long-what-if" "Long what-if" 200 Grid(Extreme, what_if::find_long),
        "Try a digit, and work on until some run cannot be filled.";
    NestedWhatIf "nested-what-if" "Nested what-if" 400 Grid(Extreme, nested::find),
        "Try a digit, and use further what-ifs until some run cannot be filled.";
}

impl Technique {
    /// Its name in JSON, such as `area-sum`.
    pub fn key(self) -> &'static str {
        self.rung().key
    }

    /// Its name for people, such as `Area sum`.
    pub fn name(self) -> &'static str {
        self.rung().name
    }

    /// How to use it, in a sentence that gives no digit away.
    pub fn advice(self) -> &'static str {
        self.rung().advice
    }

    /// The lowest level of a puzzle that cannot do without it.
    pub fn level(self) -> Level {
        match self.rung().method {
            Method::Grid(level, _) => level,
            _ => Level::Easy,
        }
    }

    #[inline]
    pub(super) fn rung(self) -> &'static Rung {
        &LADDER[self as usize]
    }

    /// The techniques that look at one run, easiest first.
    pub(super) const OF_RUNS: &[Technique] = Technique::ALL
        .split_at(Technique::AreaSum as usize)
        .0
        .split_at(Technique::Mirror as usize)
        .1;

    /// The techniques that look at several runs, easiest first.
    pub(super) const OF_GRIDS: &[Technique] =
        Technique::ALL.split_at(Technique::AreaSum as usize).1;

    /// Whether it looks at runs with this many open cells.
    #[inline]
    pub(super) fn suits(self, cells: u8) -> bool {
        matches!(&self.rung().method, Method::Run(lengths, ..) if lengths.contains(&cells))
    }

    /// Reports each of its uses on a run, including some that remove nothing.
    #[inline]
    fn find_in_run(self, view: &View, mut report: impl FnMut(Finding)) {
        if let Method::Run(lengths, find, _) = &self.rung().method
            && lengths.contains(&view.rest.cells)
        {
            find(view, &mut report);
        }
    }

    /// Reports the place of each cell that it narrows, with the digits that the cell may keep.
    #[inline]
    pub(super) fn narrow_run(self, view: &View, mut report: impl FnMut(usize, Digits)) {
        self.find_in_run(view, |finding| {
            for (place, (&had, kept)) in view.cells.iter().zip(finding.kept).enumerate() {
                if !kept.contains_all(had) {
                    report(place, kept);
                }
            }
        });
    }

    /// Its first use that takes the given digits from the cell at each given place.
    pub(super) fn finding_for(self, view: &View, goals: &[(usize, Digits)]) -> Option<Finding> {
        let mut first = None;
        self.find_in_run(view, |finding| {
            if goals.iter().all(|&(place, digits)| !finding.kept[place].intersects(digits)) {
                first.get_or_insert(finding);
            }
        });
        first
    }

    /// One of its uses in words, with no capital or full stop. The finding may be cut down to
    /// what the words claim.
    pub(super) fn tell_run(self, wording: &mut Wording, told: &mut Use) -> String {
        match self.rung().method {
            Method::Run(.., tell) => tell(wording, told),
            _ => String::new(),
        }
    }

    /// What it can remove from a board on which no single run has more to give.
    pub(super) fn find_in_grid(
        self,
        board: &mut Board,
        budget: &Budget,
    ) -> Result<Vec<Removal>, Stopped> {
        budget.check()?;
        match self.rung().method {
            Method::Grid(_, find) => find(board, budget),
            _ => Ok(Vec::new()),
        }
    }
}

/// Writes its [`key`](Technique::key).
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Technique {
    type Err = NameError;

    fn from_str(key: &str) -> Result<Technique, NameError> {
        names::choose(Technique::ALL, key)
    }
}
