//! A digit that no way of filling the run puts in its cell. This is all that one run can give.

use crate::Digits;
use crate::explain::view::{Finding, RunView};

pub fn find(view: &RunView, report: &mut dyn FnMut(Finding)) {
    let cells = view.narrowed().unwrap_or_default();
    for (place, &had) in view.cells.iter().enumerate() {
        let left = cells.get(place).copied().unwrap_or(Digits::NONE);
        report(Finding::at(place, !(had - left)));
    }
}
