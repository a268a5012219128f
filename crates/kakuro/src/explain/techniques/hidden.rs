//! Some digits that the clue needs fit just as many cells, which therefore hold nothing else.

use crate::Digits;
use crate::explain::view::{Finding, RunView, tight_choices};

pub fn find<const SIZE: u32>(view: &RunView, report: &mut dyn FnMut(Finding)) {
    let required = view.rest.required();
    let places: [u16; 9] =
        std::array::from_fn(|bit| view.places(Digits::from_bits(1 << bit) & required));
    tight_choices(&places, SIZE, &mut |digits, places| {
        let digits = Digits::from_bits(digits);
        report(Finding::split(digits, places, digits, Digits::ALL));
    });
}
