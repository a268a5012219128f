//! A combination goes if one of its digits fits no cell, or if some cell can take none of them.

use super::required;
use crate::Digits;
use crate::explain::english::{a, either, list, one_of};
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
    let mut standing: Vec<Digits> = view.rest.combinations().collect();
    let mut strikes =
        |falls: &dyn Fn(Digits) -> bool| standing.extract_if(.., |it| falls(*it)).count() > 0;
    let mut reasons = Vec::new();
    for digit in !view.cells.iter().copied().collect::<Digits>() {
        if strikes(&|set| set.contains(digit)) {
            reasons.push(format!(
                "{} cannot go in {}",
                a(digit),
                wording.lacking(run, digit.into())
            ));
        }
    }
    for (place, &cell) in view.cells.iter().enumerate() {
        if strikes(&|set| !set.intersects(cell)) {
            reasons.push(wording.premises(run, [place].into_iter()));
        }
    }
    let (reasons, rest) = (list(reasons, "and"), wording.rest(run));
    let opening = format!("{reasons}, so {rest} can only be {}", either(standing));
    if told.finding.places != 0 {
        return format!("{opening}. {}", required::only_place(wording, told));
    }
    let targets = wording.places(run, told.targets(), "and");
    format!("{opening}. That leaves {} for {targets}", one_of(told.finding.kept[0]))
}
