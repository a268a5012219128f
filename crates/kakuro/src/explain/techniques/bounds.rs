//! The most and the least that the other cells can make set limits to a cell.

use std::cmp::Ordering;

use crate::explain::view::{Finding, RunView};
use crate::{Digit, Digits};

/// Which way the other cells are pushed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Low,
    High,
}

impl Bound {
    #[inline]
    pub fn of(self, digits: Digits) -> Option<Digit> {
        if self == Bound::Low { digits.lowest() } else { digits.highest() }
    }

    /// The digits from `limit` away from this end. The limit need not be a digit.
    #[inline]
    pub fn onwards(self, limit: i32) -> Digits {
        let below = |limit: i32| Digits::from_bits((1 << (limit - 1).clamp(0, 9)) - 1);
        if self == Bound::Low { !below(limit) } else { below(limit + 1) }
    }

    /// Different digits of `usable` for some cells, each as near to this end as its candidates reach.
    #[inline]
    pub fn reach(self, cells: impl Iterator<Item = Digits>, usable: Digits) -> Option<Digits> {
        let mut taken = Digits::NONE;
        // As with cars that each park in the first free space past their own, order does not matter.
        for cell in cells {
            taken |= self.of((self.onwards(self.of(cell)?.get().into()) & usable) - taken)?;
        }
        Some(taken)
    }

    /// How a number that lies further from this end compares.
    pub fn inwards(self) -> Ordering {
        if self == Bound::Low { Ordering::Greater } else { Ordering::Less }
    }

    fn opposite(self) -> Bound {
        if self == Bound::Low { Bound::High } else { Bound::Low }
    }
}

pub fn find(view: &RunView, report: &mut dyn FnMut(Finding)) {
    for place in 0..view.cells.len() {
        for end in [Bound::Low, Bound::High] {
            if let Some((others, kept)) = limit(view, place, end) {
                report(Finding { digits: others, ..Finding::at(place, kept) });
            }
        }
    }
}

/// The reach towards `end` of the cells other than `place`, and what that leaves for `place`.
#[inline]
fn limit(view: &RunView, place: usize, end: Bound) -> Option<(Digits, Digits)> {
    let sum = view.rest.sum?;
    let others = view.cells.iter().enumerate().filter(|&(other, _)| other != place);
    let others = end.reach(others.map(|(_, &cell)| cell), view.rest.possible)?;
    Some((others, end.opposite().onwards(i32::from(sum) - i32::from(others.sum()))))
}
