//! Two open cells share a sum, so each holds what the other leaves.

use crate::Digits;
use crate::combos::filter;
use crate::explain::english::{list, one_of};
use crate::explain::view::{Finding, View};
use crate::explain::wording::{Use, Wording};

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    let Some(sum) = view.rest.sum else { return };
    for place in 0..2 {
        let [_, kept] = filter::narrow_pair(sum, view.cells[1 - place], view.rest.possible);
        report(Finding::at(place, kept));
    }
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (run, place) = (told.run, told.goals[0].0);
    if let Some(lost) = told.as_loss(wording) {
        let [cell, partner] = [place, 1 - place].map(|place| wording.at(run, place));
        let [_, mirrored] = filter::narrow_pair(told.view.rest.sum.unwrap_or(0), lost, Digits::ALL);
        let (source, rest) = (wording.source(partner, mirrored), wording.rest(run));
        let (partner, cell) = (wording.cell(partner), wording.cell(cell));
        let (mirrored, lost) = (list(mirrored, "or"), list(lost, "or"));
        return format!(
            "{partner} cannot be {mirrored}{source}, so in {rest} its partner {cell} cannot be {lost}"
        );
    }
    let partner = wording.premises(run, [1 - place].into_iter());
    let (rest, kept) = (wording.rest(run), one_of(told.finding.kept[place]));
    format!("{partner}, so {rest} leaves {kept} for {}", wording.cell(wording.at(run, place)))
}
