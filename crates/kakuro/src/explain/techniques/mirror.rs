//! Two open cells share a sum, so each holds what the other leaves.

use crate::combos::filter;
use crate::explain::view::{Finding, RunView};

pub fn find(view: &RunView, report: &mut dyn FnMut(Finding)) {
    let Some(sum) = view.rest.sum else { return };
    for place in 0..2 {
        let [_, kept] = filter::narrow_pair(sum, view.cells[1 - place], view.rest.possible);
        report(Finding::at(place, kept));
    }
}
