//! A digit that every combination has, and that only one cell can take.

use crate::Digits;
use crate::explain::english::{a, either, list};
use crate::explain::view::{Finding, View};
use crate::explain::wording::{Use, Wording};

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    find_among(view, view.rest.required(), report);
}

/// Reports each of the `required` digits that has one possible cell.
pub fn find_among(view: &View, required: Digits, report: &mut dyn FnMut(Finding)) {
    for digit in required {
        let places = view.places(digit.into());
        if places.is_power_of_two() {
            report(Finding::at(places.trailing_zeros() as usize, digit.into()));
        }
    }
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    format!("{}. {}", needs(wording, told), only_place(wording, told))
}

/// `the 22 across in three cells is 5+8+9 or 6+7+9, so it needs a 9`
pub fn needs(wording: &mut Wording, told: &Use) -> String {
    let (rest, combinations) = (wording.rest(told.run), told.view.rest.combinations());
    let digits = list(told.finding.digits.iter().map(a), "and");
    match combinations.clone().count() {
        1 => format!("{rest} is {}", either(combinations)),
        2..=4 => format!("{rest} is {}, so it needs {digits}", either(combinations)),
        _ => format!("every combination of {rest} has {digits}"),
    }
}

/// `The 9 cannot go in r1c1 (…) or r1c2 (…), so r1c3 is 9`
pub fn only_place(wording: &mut Wording, told: &Use) -> String {
    let digit = told.finding.digits;
    let lacking = wording.lacking(told.run, digit);
    let cell = wording.cell(wording.at(told.run, told.goals[0].0));
    format!("The {digit} cannot go in {lacking}, so {cell} is {digit}")
}
