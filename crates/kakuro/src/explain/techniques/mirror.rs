//! Two open cells share a sum, so each holds what the other leaves.

use crate::explain::view::{Finding, View};
use crate::filter;

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    let Some(sum) = view.rest.sum else { return };
    for place in 0..2 {
        let [_, kept] = filter::narrow_pair(sum, view.cells[1 - place], view.rest.possible);
        report(Finding::at(place, kept));
    }
}
