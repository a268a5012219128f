//! The argument for a chain or a what-if: a claim for the supposition, and one for each run after it.

use super::evidence::{Case, Evidence};
use super::obstacle::impasse;
use crate::explain::deduction::{Argument, Claim, Premise};
use crate::explain::proof::{Inference, same_link};
use crate::explain::removal::{Reason, Removal};
use crate::explain::technique::Technique;
use crate::explain::view::RunView;
use crate::{CellId, Digits, RunId};

pub fn argue(evidence: &mut Evidence, technique: Technique, inference: &Inference) -> Case {
    let mut refuter = Refuter { evidence, claims: Vec::new(), depth: 0, fresh: Vec::new() };
    refuter.refute(inference);
    let Removal { cell, digits, .. } = inference.removal;
    let argument = Argument::Refutation(refuter.claims);
    Case { technique, argument, outcomes: Vec::new(), kept: vec![(cell, !digits)] }
}

struct Refuter<'a, 'b> {
    evidence: &'a mut Evidence<'b>,
    claims: Vec<(usize, Claim)>,
    depth: usize,
    /// The cells whose candidates the last claim gave, which the next need not repeat.
    fresh: Vec<CellId>,
}

impl Refuter<'_, '_> {
    fn claim(&mut self, claim: Claim, fresh: Vec<CellId>) {
        self.claims.push((self.depth, claim));
        self.fresh = fresh;
    }

    fn refute(&mut self, inference: &Inference) {
        let Removal { cell, digits, .. } = inference.removal;
        let refutation = inference.refutation.as_ref().expect("the digit was refuted");
        let digit = digits.single().expect("digits are refuted one at a time");
        let (start, had) = (self.evidence.sheet.log.len(), self.evidence.sheet.candidates[cell]);
        let premise = self.evidence.premise(cell, Digits::ALL);
        self.claim(Claim::Suppose(premise, digit), vec![cell]);
        self.evidence.sheet.suppose(cell, digit);
        self.depth += 1;
        // The reader may know more than the proof used, and so meet a contradiction sooner.
        if refutation.links.chunk_by(same_link).all(|link| self.link(link)) {
            self.fail(refutation.failing);
        }
        self.depth -= 1;
        self.evidence.sheet.rewind(start);
        self.claim(Claim::Conclude(cell, had - digit), vec![cell]);
    }

    /// Argues one look at a run, or one inner what-if. Returns `false` if it is a contradiction.
    fn link(&mut self, link: &[Inference]) -> bool {
        let sheet = &self.evidence.sheet;
        let is_news = |it: &Removal| sheet.candidates[it.cell].intersects(it.digits);
        let removals: Vec<Removal> = link.iter().map(|it| it.removal).filter(is_news).collect();
        match removals.first().map(|&first| (first, first.reason)) {
            None => true,
            Some((_, Reason::Run(_, run))) => self.narrow(run, &removals),
            Some((removal, _)) => {
                self.refute(&link[0]);
                self.evidence.sheet.remove(removal, 0);
                !self.evidence.sheet.candidates[removal.cell].is_empty()
            }
        }
    }

    fn narrow(&mut self, run: RunId, removals: &[Removal]) -> bool {
        let (open, view) = (self.evidence.sheet.runs[run].clone(), self.evidence.sheet.view(run));
        if view.narrowed().is_none() {
            self.fail(run);
            return false;
        }
        let goals = removals.iter().map(|it| (open.place_of(it.cell), it.digits));
        let goals: Vec<_> =
            goals.map(|(place, digits)| (place, digits & view.cells[place])).collect();
        let meets_goals = |view: &RunView| {
            let left = view.narrowed().unwrap_or_default();
            goals.iter().all(|&(place, digits)| !left[place].intersects(digits))
        };
        let relaxed = view.relaxed(meets_goals);
        let premises = self.stale_premises(run, &relaxed);
        let (left, mut results, mut cells) =
            (relaxed.narrowed().unwrap_or_default(), vec![], vec![]);
        for &Removal { cell, reason, .. } in removals {
            if cells.contains(&cell) {
                continue;
            }
            let (kept, had) = (left[open.place_of(cell)], self.evidence.sheet.candidates[cell]);
            results.push((cell, kept & had, self.evidence.prior(cell, kept)));
            self.evidence.sheet.remove(Removal { cell, digits: !kept, reason }, 0);
            cells.push(cell);
        }
        let run = self.evidence.run(run);
        self.claim(Claim::Narrow(run, premises, results), cells);
        true
    }

    fn fail(&mut self, run: RunId) {
        let view = self.evidence.sheet.view(run).relaxed(|view| view.narrowed().is_none());
        self.fresh.clear();
        let premises = self.stale_premises(run, &view);
        let impasse = impasse(&view, &self.evidence.sheet.runs[run].open);
        let run = self.evidence.run(run);
        self.claim(Claim::Fail(run, premises, impasse), Vec::new());
    }

    /// The premises of `view`, but for those that the last claim gave.
    fn stale_premises(&mut self, run: RunId, view: &RunView) -> Vec<Premise> {
        let is_stale = |&place: &usize| !self.fresh.contains(&self.evidence.at(run, place));
        let places: Vec<usize> = view.narrow_places().filter(is_stale).collect();
        self.evidence.premises(run, places.into_iter())
    }
}
