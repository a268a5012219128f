//! A combination goes if one of its digits fits no cell, or if some cell can take none of them.

use super::required;
use crate::Digits;
use crate::explain::view::{Finding, RunView};

pub fn find(view: &RunView, report: &mut dyn FnMut(Finding)) {
    let Some(common) = supported(view).reduce(|common, set| common & set) else { return };
    report(Finding::split(Digits::NONE, 0, Digits::ALL, supported(view).collect()));
    required::find_among(view, common, report);
}

/// The combinations that stay.
pub fn supported(view: &RunView) -> impl Iterator<Item = Digits> {
    let available: Digits = view.cells.iter().copied().collect();
    view.rest.combinations().filter(move |&set| {
        available.contains_all(set) && view.cells.iter().all(|cell| cell.intersects(set))
    })
}
