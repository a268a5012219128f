//! Some cells have just as many candidates among them, so the rest of the run does without those.

use arrayvec::ArrayVec;

use crate::Digits;
use crate::combos::MAX_RUN;
use crate::explain::english::{cells, either, list, one_of};
use crate::explain::view::{Finding, View, tight_choices};
use crate::explain::wording::{Use, Wording};

pub fn find<const SIZE: u32>(view: &View, report: &mut dyn FnMut(Finding)) {
    let cells: ArrayVec<u16, MAX_RUN> = view.cells.iter().map(|cell| cell.bits()).collect();
    tight_choices(&cells, SIZE, &mut |places, digits| {
        let digits = Digits::from_bits(digits);
        report(Finding::split(digits, places, Digits::ALL, view.rest.less(digits).possible));
    });
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (run, digits) = (told.run, told.finding.digits);
    let (premises, rest) = (wording.premises(run, told.places()), wording.rest(run));
    let opening = format!("{premises}, so they take the {} of {rest}", list(digits, "and"));
    let others = told.view.rest.less(digits);
    match others.sum {
        Some(sum) if told.goals.iter().any(|&(_, goal)| !digits.contains_all(goal)) => {
            let targets = wording.places(run, told.targets(), "and");
            let (ways, count) = (either(others.combinations()), cells(others.cells.into()));
            if others.cells == 1 {
                return format!("{opening}. That leaves {sum} for {targets}");
            }
            let left = one_of(others.possible);
            format!(
                "{opening}. The other {count} make {sum}, as {ways}, which leaves {left} for {targets}"
            )
        }
        _ => {
            told.finding.kept.fill(!digits);
            format!(
                "{opening}, and {} can have none of those",
                wording.places(run, told.targets(), "and")
            )
        }
    }
}
