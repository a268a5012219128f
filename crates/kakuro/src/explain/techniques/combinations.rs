//! A combination goes if one of its digits fits no cell, or if some cell can take none of them.

use super::required;
use crate::Digits;
use crate::explain::english::{either, list, one_of};
use crate::explain::view::{Finding, View};
use crate::explain::wording::{Use, Wording};

pub fn find(view: &View, report: &mut dyn FnMut(Finding)) {
    let Some(common) = supported(view).reduce(|common, set| common & set) else { return };
    report(Finding::split(Digits::NONE, 0, Digits::ALL, supported(view).collect()));
    required::find_among(view, common, report);
}

fn supported(view: &View) -> impl Iterator<Item = Digits> {
    let available: Digits = view.cells.iter().copied().collect();
    view.rest.combinations().filter(move |&set| {
        available.contains_all(set) && view.cells.iter().all(|cell| cell.intersects(set))
    })
}

pub fn tell(wording: &mut Wording, told: &mut Use) -> String {
    let (run, view) = (told.run, &told.view);
    let mut reasons = wording.premises(run, view.narrow_places());
    let homeless = view.rest.possible - view.cells.iter().copied().collect::<Digits>();
    if !homeless.is_empty() {
        reasons += &format!(". No cell can take {}", list(homeless, "or"));
    }
    let opening =
        format!("{reasons}, so {} can only be {}", wording.rest(run), either(supported(view)));
    if told.finding.places != 0 {
        return format!("{opening}. {}", required::only_place(wording, told));
    }
    let targets = wording.places(run, told.targets(), "and");
    match told.as_loss(wording) {
        Some(lost) => format!("{opening}. Then {targets} is not {}", list(lost, "or")),
        None => format!("{opening}. That leaves {} for {targets}", one_of(told.finding.kept[0])),
    }
}
