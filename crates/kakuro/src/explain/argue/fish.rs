//! The argument for a fish: why each base needs the digit, and where it can go.

use super::evidence::{Case, Evidence};
use crate::explain::deduction::{Argument, FishArgument, FishBase};
use crate::explain::proof::Inference;
use crate::explain::removal::{Fish, Reason};
use crate::explain::technique::Technique;
use crate::explain::techniques::fish::cannot_lack;
use crate::{CellId, Digits, RunId};

/// Argues the first inference of `proof`, along with any later ones that the same fish gives.
pub fn argue(evidence: &mut Evidence, fish: Fish, proof: &[Inference]) -> Case {
    let (digit, first) = (fish.digit, proof[0].removal.cell);
    // A step places one digit at most, and then does nothing else.
    let stays_open = |cell: CellId| {
        let had = evidence.sheet.candidates[cell];
        had.contains(digit) && (had - digit).has_several()
    };
    let later = proof[1..].iter().map(|it| it.removal).filter(|it| it.reason == Reason::Fish(fish));
    let later = later.map(|it| it.cell).filter(|&cell| stays_open(first) && stays_open(cell));
    let cells: Vec<CellId> = [first].into_iter().chain(later).collect();
    let kept = cells.iter().map(|&cell| (cell, !Digits::only(digit))).collect();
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
    evidence.runs.extend(&covers);
    let argument = Argument::Fish(FishArgument { digit, bases, covers, cells });
    evidence.narrowing(Technique::Fish, argument, kept)
}
