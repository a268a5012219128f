//! The most and the least that the other cells can make set limits to a cell.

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

/// Different digits for the cells other than `place`, each as near to `end` as its candidates
/// reach; and what that leaves for `place`.
#[inline]
fn limit(view: &RunView, place: usize, end: Bound) -> Option<(Digits, Digits)> {
    let sum = view.rest.sum?;
    let mut others = Digits::NONE;
    // As with cars that each park in the first free space past their own, order does not matter.
    for (_, &cell) in view.cells.iter().enumerate().filter(|&(other, _)| other != place) {
        let reach = end.onwards(end.of(cell)?.get().into());
        others |= end.of((reach & view.rest.possible) - others)?;
    }
    Some((others, end.opposite().onwards(i32::from(sum) - i32::from(others.sum()))))
}
