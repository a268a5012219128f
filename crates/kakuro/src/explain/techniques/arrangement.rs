//! A digit that no way of filling the run puts in its cell. This is all that one run can give.

use crate::Digits;
use crate::explain::english::{a, either, list};
use crate::explain::view::{Finding, View};
use crate::explain::wording::{Use, Wording};

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    let cells = view.narrowed().unwrap_or_default();
    for (place, &had) in view.cells.iter().enumerate() {
        let left = cells.get(place).copied().unwrap_or(Digits::NONE);
        report(Finding::at(place, !(had - left)));
    }
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (run, (place, digits)) = (told.run, told.goals[0]);
    told.finding.kept[place] = !digits;
    let premises = wording.premises(run, told.view.narrow_places().filter(|&other| other != place));
    let (rest, cell) = (wording.rest(run), wording.cell(wording.at(run, place)));
    let tries = digits.iter().map(|digit| {
        let others = told.view.rest.less(digit.into());
        match others.sum {
            Some(sum) => {
                format!("{} would leave {sum} ({})", a(digit), either(others.combinations()))
            }
            None => format!("{} would leave too few digits", a(digit)),
        }
    });
    let (tries, digits) = (list(tries, "and"), list(digits, "or"));
    format!(
        "take {rest}: {premises}. In {cell}, {tries} for the other cells, which they cannot take. \
         So {cell} is not {digits}"
    )
}
