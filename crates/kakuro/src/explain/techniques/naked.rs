//! Some cells have just as many candidates among them, so the rest of the run does without those.

use arrayvec::ArrayVec;

use crate::Digits;
use crate::combos::MAX_RUN;
use crate::explain::view::{Finding, RunView, tight_choices};

pub fn find<const SIZE: u32>(view: &RunView, report: &mut dyn FnMut(Finding)) {
    let cells: ArrayVec<u16, MAX_RUN> = view.cells.iter().map(|cell| cell.bits()).collect();
    tight_choices(&cells, SIZE, &mut |places, digits| {
        let digits = Digits::from_bits(digits);
        report(Finding::split(digits, places, Digits::ALL, view.rest.less(digits).possible));
    });
}
