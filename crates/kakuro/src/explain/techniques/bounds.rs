//! The most and the least that the other cells can make set limits to a cell.

use crate::explain::english::{list, total};
use crate::explain::view::{Finding, View};
use crate::explain::wording::{Use, Wording};
use crate::{Digit, Digits};

/// Which way the other cells are pushed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Low,
    High,
}

impl End {
    #[inline]
    fn of(self, digits: Digits) -> Option<Digit> {
        if self == End::Low { digits.lowest() } else { digits.highest() }
    }

    /// The digits from `limit` away from this end. The limit need not be a digit.
    #[inline]
    fn onwards(self, limit: i32) -> Digits {
        let below = |limit: i32| Digits::from_bits((1 << (limit - 1).clamp(0, 9)) - 1);
        if self == End::Low { !below(limit) } else { below(limit + 1) }
    }

    fn opposite(self) -> End {
        if self == End::Low { End::High } else { End::Low }
    }
}

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    for place in 0..view.cells.len() {
        for end in [End::Low, End::High] {
            if let Some((others, kept)) = limit(view, place, end) {
                report(Finding { digits: others, ..Finding::at(place, kept) });
            }
        }
    }
}

/// Different digits for the cells other than `place`, each as near to `end` as its candidates
/// reach; and what that leaves for `place`.
#[inline]
fn limit(view: &View, place: usize, end: End) -> Option<(Digits, Digits)> {
    let sum = view.rest.sum?;
    let mut others = Digits::NONE;
    // As with cars that each park in the first free space past their own, order does not matter.
    for (_, &cell) in view.cells.iter().enumerate().filter(|&(other, _)| other != place) {
        let reach = end.onwards(end.of(cell)?.get().into());
        others |= end.of((reach & view.rest.possible) - others)?;
    }
    Some((others, end.opposite().onwards(i32::from(sum) - i32::from(others.sum()))))
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (run, place, others) = (told.run, told.goals[0].0, told.finding.digits);
    let kept = told.finding.kept[place];
    let (end, pushed, left) = match kept.lowest().map(Digit::get) {
        Some(1) => (End::Low, "at least", "at most"),
        _ => (End::High, "at most", "at least"),
    };
    let limits = told.view.narrow_places().filter(|&other| other != place).filter_map(|other| {
        let (cell, limit) = (wording.at(run, other), end.of(told.view.cells[other])?);
        let source = wording.source(cell, !end.onwards(limit.get().into()));
        Some(format!("{} is {pushed} {limit}{source}", wording.cell(cell)))
    });
    let (limits, rest) = (list(limits, "and"), wording.rest(run));
    let (cell, sum) =
        (wording.cell(wording.at(run, place)), told.view.rest.sum.unwrap_or_default());
    let (made, bound) = (total(others.iter().map(Digit::get)), sum - others.sum());
    let left = if kept.has_several() { format!("is {left}") } else { "can only be".to_owned() };
    let claim = format!("{cell} {left} {sum} − {} = {bound}", others.sum());
    format!("take {rest}: {limits}. The cells other than {cell} make {pushed} {made}, so {claim}")
}
