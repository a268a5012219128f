//! Some digits that the clue needs fit just as many cells, which therefore hold nothing else.

use super::required;
use crate::Digits;
use crate::explain::english::list;
use crate::explain::view::{Finding, View, tight_choices};
use crate::explain::wording::{Use, Wording};

pub fn find<const SIZE: u32>(view: &View, report: &mut dyn FnMut(Finding)) {
    let required = view.rest.required();
    let places: [u16; 9] =
        std::array::from_fn(|bit| view.places(Digits::from_bits(1 << bit) & required));
    tight_choices(&places, SIZE, &mut |digits, places| {
        let digits = Digits::from_bits(digits);
        report(Finding::split(digits, places, digits, Digits::ALL));
    });
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (needs, digits) = (required::needs(wording, told), list(told.finding.digits, "and"));
    let lacking = wording.lacking(told.run, told.finding.digits);
    let cells = wording.places(told.run, told.places(), "and");
    format!("{needs}. The {digits} cannot go in {lacking}, so they fill {cells}")
}
