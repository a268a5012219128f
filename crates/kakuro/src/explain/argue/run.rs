//! The argument for a use of a technique on one run.

use super::evidence::{Case, Evidence};
use super::obstacle::impasse;
use crate::combos::filter;
use crate::explain::deduction::{Argument, Effect, OnlyPlace, Premise, RunArgument, Upshot};
use crate::explain::proof::Inference;
use crate::explain::technique::Technique;
use crate::explain::techniques::bounds::Bound;
use crate::explain::techniques::combinations;
use crate::explain::view::{Finding, RunView};
use crate::{CellId, Digit, Digits, RunId};

/// Argues the first inference of `proof` by the easiest technique that gives it to the reader, along
/// with any later ones that the same use of the technique gives.
pub fn argue(evidence: &mut Evidence, run: RunId, proof: &[Inference]) -> Case {
    let (open, view) = (&evidence.sheet.runs[run].open, evidence.sheet.view(run));
    let mut goals = proof.iter().filter_map(|inference| {
        let place = open.iter().position(|&cell| cell == inference.removal.cell)?;
        Some((place, inference.removal.digits & view.cells[place]))
    });
    let first = goals.next().expect("the cell lies in its run");
    let mut uses =
        Technique::OF_RUNS.iter().map(|&it| Some((it, it.finding_for(&view, &[first])?)));
    let (technique, finding) = uses.find_map(|it| it).expect("no technique beats arrangement");

    let stays_open = |place: usize| (view.cells[place] & finding.kept[place]).has_several();
    let mut chosen = vec![first];
    for (place, digits) in goals.filter(|&(place, _)| stays_open(first.0) && stays_open(place)) {
        let is_new = !digits.is_empty() && chosen.iter().all(|&(other, _)| other != place);
        if is_new && !finding.kept[place].intersects(digits) {
            chosen.push((place, digits));
        }
    }
    let view = view.relaxed(|view| technique.finding_for(view, &chosen).is_some());
    let finding = technique.finding_for(&view, &chosen).expect("relaxing kept it");
    RunUse { evidence, run, view, finding, goals: chosen }.case(technique)
}

struct RunUse<'a, 'b> {
    evidence: &'a mut Evidence<'b>,
    run: RunId,
    /// The run, with the cells that play no part left as wide as the run allows.
    view: RunView,
    /// It is cut down to what the argument claims.
    finding: Finding,
    /// The places of the cells that are narrowed, with the digits that each must lose.
    goals: Vec<(usize, Digits)>,
}

impl RunUse<'_, '_> {
    fn case(mut self, technique: Technique) -> Case {
        let argument = match technique {
            Technique::Mirror => self.mirror(),
            Technique::RequiredDigit => RunArgument::Required(self.only_place()),
            Technique::Bounds => self.bounds(),
            Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => self.naked(),
            Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => {
                self.hidden()
            }
            Technique::Combinations => self.combinations(),
            _ => self.arrangement(),
        };
        let kept = self.goals.iter().map(|&(place, _)| (self.at(place), self.finding.kept[place]));
        let kept = kept.collect();
        let argument = Argument::Run(self.evidence.run(self.run), argument);
        self.evidence.narrowing(technique, argument, kept)
    }

    fn at(&self, place: usize) -> CellId {
        self.evidence.at(self.run, place)
    }

    fn targets(&self) -> Vec<CellId> {
        self.goals.iter().map(|&(place, _)| self.at(place)).collect()
    }

    /// The places that the finding turns on.
    fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let places = self.finding.places;
        (0..self.view.cells.len()).filter(move |place| places >> place & 1 == 1)
    }

    /// The shortest claim about the cells that are narrowed, which all keep the same digits.
    fn effect(&mut self) -> Effect {
        let (place, _) = self.goals[0];
        let kept = self.finding.kept[place];
        let effect = match self.goals.len() {
            1 => Effect::shortest(self.evidence.sheet.candidates[self.at(place)], kept),
            _ => Effect::Keeps(kept),
        };
        self.finding.kept[place] = effect.kept();
        effect
    }

    fn mirror(&mut self) -> RunArgument {
        let (place, _) = self.goals[0];
        let (cell, partner) = (self.at(place), self.at(1 - place));
        match self.effect() {
            Effect::Keeps(kept) => {
                RunArgument::Mirror(self.evidence.premise(partner, Digits::ALL), cell, kept)
            }
            Effect::Loses(lost) => {
                let sum = self.view.rest.sum.unwrap_or_default();
                let [_, mirrored] = filter::narrow_pair(sum, lost, Digits::ALL);
                RunArgument::MirrorLoss(self.evidence.exclusion(partner, mirrored), cell, lost)
            }
        }
    }

    fn only_place(&mut self) -> OnlyPlace {
        let digit = self.finding.digits;
        let others = self.evidence.lacking(self.run, digit);
        OnlyPlace { digit, others, cell: self.at(self.goals[0].0) }
    }

    fn bounds(&mut self) -> RunArgument {
        let (place, _) = self.goals[0];
        let kept = self.finding.kept[place];
        let bound = if kept.lowest() == Digit::new(1) { Bound::Low } else { Bound::High };
        let others = self.view.narrow_places().filter(|&other| other != place);
        let limits = others.filter_map(|other| {
            let digits = bound.onwards(bound.of(self.view.cells[other])?.get().into());
            let cell = self.evidence.at(self.run, other);
            Some(Premise { cell, digits, grounds: self.evidence.grounds(cell, !digits) })
        });
        let (limits, is_exact) = (limits.collect(), !kept.has_several());
        let (others, cell) = (self.finding.digits, self.at(place));
        RunArgument::Bounds { bound, limits, others, cell, is_exact }
    }

    fn naked(&mut self) -> RunArgument {
        let (digits, premises) =
            (self.finding.digits, self.evidence.premises(self.run, self.places()));
        let uses_sum = self.view.rest.sum.is_some()
            && self.goals.iter().any(|&(_, goal)| !digits.contains_all(goal));
        if !uses_sum {
            self.finding.kept.fill(!digits);
        }
        RunArgument::Naked { premises, digits, targets: self.targets(), uses_sum }
    }

    fn hidden(&mut self) -> RunArgument {
        let digits = self.finding.digits;
        let cells = self.places().map(|place| self.at(place)).collect();
        RunArgument::Hidden { digits, others: self.evidence.lacking(self.run, digits), cells }
    }

    fn combinations(&mut self) -> RunArgument {
        let premises = self.evidence.premises(self.run, self.view.narrow_places());
        let homeless =
            self.view.rest.possible - self.view.cells.iter().copied().collect::<Digits>();
        let left = combinations::supported(&self.view).collect();
        let upshot = match self.finding.places {
            0 => Upshot::Narrows(self.targets(), self.effect()),
            _ => Upshot::OnlyPlace(self.only_place()),
        };
        RunArgument::Combinations { premises, homeless, left, upshot }
    }

    fn arrangement(&mut self) -> RunArgument {
        let (place, digits) = self.goals[0];
        self.finding.kept[place] = !digits;
        let others = self.view.narrow_places().filter(|&other| other != place);
        let premises = self.evidence.premises(self.run, others);
        let (mut others, mut cells) =
            (self.view.clone(), self.evidence.sheet.runs[self.run].open.clone());
        others.cells.remove(place);
        let cell = cells.remove(place);
        let tries = digits.iter().map(|digit| {
            let cells_left = others.cells.iter().map(|&it| it - digit).collect();
            let view = RunView { rest: others.rest.less(digit.into()), cells: cells_left };
            (digit, impasse(&view, &cells))
        });
        RunArgument::Arrangement { premises, cell, tries: tries.collect() }
    }
}
