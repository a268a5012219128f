//! A digit that no way of filling the run puts in its cell. This is all that one run can give.

use crate::explain::english::{a, either, list, one_of};
use crate::explain::view::{Finding, Rest, View};
use crate::explain::wording::{Use, Wording};
use crate::{Digit, Digits};

/// More combinations than this are quicker to rule out than to read.
const MOST_LISTED: usize = 4;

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
    let attempt = attempt(told.view.rest, digits);
    format!(
        "take {rest}: {premises}. In {cell}, {attempt}. So {cell} is not {}",
        list(digits, "or")
    )
}

/// What goes wrong with each of `digits`.
fn attempt(rest: Rest, digits: Digits) -> String {
    let any = list(digits.iter().map(a), "or");
    let Some(sum) = rest.sum else {
        return format!("{any} would leave the other cells too few different digits");
    };
    if digits.len() > 3 {
        let any = one_of(digits);
        return format!("{any} would leave a sum that the other cells cannot make");
    }
    let ways = |digit: Digit| rest.less(digit.into()).combinations();
    let left = |digit: Digit| sum - digit.get();
    if digits.iter().flat_map(ways).count() > MOST_LISTED {
        let sums = list(digits.iter().map(left), "or");
        return format!("{any} would leave {sums}, which the other cells cannot make");
    }
    let each =
        |digit| format!("{} would leave {} ({})", a(digit), left(digit), either(ways(digit)));
    format!("{} for the other cells, which they cannot take", list(digits.iter().map(each), "and"))
}
