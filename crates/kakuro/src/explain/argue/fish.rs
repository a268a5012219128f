//! The argument for a fish: why each base needs the digit, and where it can go.

use super::evidence::{Case, Evidence};
use crate::explain::deduction::{Argument, FishArgument, FishBase};
use crate::explain::removal::Fish;
use crate::explain::technique::Technique;
use crate::explain::techniques::fish::cannot_lack;
use crate::{CellId, Digits, RunId};

pub fn argue(evidence: &mut Evidence, fish: Fish, cell: CellId) -> Case {
    let digit = fish.digit;
    let base = |&run: &RunId| {
        let view = evidence.sheet.view(run).relaxed(|view| cannot_lack(view, digit));
        FishBase {
            run: evidence.run(run),
            premises: evidence.premises(run, view.narrow_places()),
            holders: fish.holders(evidence.sheet, run).collect(),
            others: evidence.lacking(run, digit.into()),
        }
    };
    let bases = fish.bases().iter().map(base).collect();
    let covers = fish.covers(evidence.sheet).unwrap_or_default().to_vec();
    let argument = Argument::Fish(FishArgument { digit, bases, covers, cell });
    evidence.narrowing(Technique::Fish, argument, vec![(cell, !Digits::only(digit))])
}
