//! The time and memory of a join, from the sizes of its ensembles.

use std::ops::Add;

use libm::exp;

// Nanoseconds for each of these, fitted on an AMD EPYC with AVX-512.
const JOIN: f64 = 26e3;
const PAIR_OF_STATES: f64 = 0.5;
const LARGE_ENTRY: f64 = 1.8;
const PAIR: f64 = 5.0;
const PAIR_WORD: f64 = 0.5;
const NEW_TABLE: f64 = 50.0;
const NEW_TABLE_WORD: f64 = 4.0;
const MIRRORED_ENTRY: f64 = 60.0;

// The same for the last join. It has only the pairs of opposite charges.
const LAST_PAIR: f64 = 4e-3;
const LAST_PAIR_ENTRY: f64 = 3.5e-4;
const LAST_TABLE: f64 = 150.0;

/// The size of an ensemble, in natural logarithms.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub tables: f64,
    /// The entries of a table.
    pub entries: f64,
    /// The states of all charges, and how many charges share most of them.
    pub states: f64,
    pub charges: f64,
}

impl Extent {
    /// The states of one charge.
    pub fn width(self) -> f64 {
        exp(self.states - self.charges)
    }
}

/// The time of some joins, and the memory of the largest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expense {
    pub nanos: f64,
    pub bytes: f64,
}

impl Add for Expense {
    type Output = Expense;

    fn add(self, other: Expense) -> Expense {
        Expense { nanos: self.nanos + other.nanos, bytes: self.bytes.max(other.bytes) }
    }
}

/// What a join takes whatever it makes.
pub(super) fn least_nanos(first: Extent, second: Extent, last: bool) -> f64 {
    let pairs = first.tables + second.tables;
    if last {
        let per_pair = LAST_PAIR + LAST_PAIR_ENTRY * exp(first.entries.max(second.entries));
        let tables = exp(first.tables) + exp(second.tables);
        return JOIN
            + exp(pairs - first.charges.max(second.charges)) * per_pair
            + tables * LAST_TABLE;
    }
    let large = if first.tables > second.tables { first } else { second };
    let links = exp(first.states + second.states) * PAIR_OF_STATES;
    JOIN + links + exp(large.tables + large.entries) * LARGE_ENTRY + exp(pairs) * PAIR
}

/// `union` is none for the last join.
pub(super) fn of_join([first, second]: [Extent; 2], union: Option<Extent>) -> Expense {
    let nanos = least_nanos(first, second, union.is_none());
    let Some(union) = union else { return Expense { nanos, bytes: 0.0 } };
    let (words, tables) = ((union.width() / 64.0).ceil(), exp(union.tables));
    let making = exp(first.tables + second.tables) * words * PAIR_WORD
        + tables * (NEW_TABLE + words * NEW_TABLE_WORD);
    // Half the tables are stored, each with its weight and about three slots.
    Expense { nanos: nanos + making, bytes: tables / 2.0 * (16.0 * words + 32.0) }
}

pub(super) fn of_mirror(made: Extent) -> Expense {
    let entries = exp(made.tables + made.entries);
    Expense { nanos: JOIN + entries * MIRRORED_ENTRY, bytes: entries * 32.0 }
}
