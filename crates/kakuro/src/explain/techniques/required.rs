//! A digit that every combination has, and that only one cell can take.

use crate::Digits;
use crate::explain::view::{Finding, RunView};

pub fn find(view: &RunView, report: &mut dyn FnMut(Finding)) {
    find_among(view, view.rest.required(), report);
}

/// Reports each of the `required` digits that has one possible cell.
pub fn find_among(view: &RunView, required: Digits, report: &mut dyn FnMut(Finding)) {
    for digit in required {
        let places = view.places(digit.into());
        if places.is_power_of_two() {
            report(Finding::at(places.trailing_zeros() as usize, digit.into()));
        }
    }
}
