//! The wording of chains and what-ifs: a line for the supposition, and one for each run after it.

use crate::explain::board::{Reason, Removal};
use crate::explain::english::{one_of, sentence};
use crate::explain::ladder::Technique;
use crate::explain::proof::{Inference, same_link};
use crate::explain::step::ChainLine;
use crate::explain::view::View;
use crate::explain::walk::Told;
use crate::explain::wording::Wording;
use crate::{CellId, Digits, RunId};

pub fn tell(wording: &mut Wording, technique: Technique, inference: &Inference) -> Told {
    let mut lines = Lines { wording, chain: Vec::new(), depth: 0, fresh: Vec::new() };
    lines.refute(inference);
    let chain = lines.chain;
    let text = chain.iter().map(|link| &*link.text).collect::<Vec<_>>().join(" ");
    let Removal { cell, digits, .. } = inference.removal;
    Told { technique, text, chain, kept: vec![(cell, !digits)] }
}

struct Lines<'a, 'b> {
    wording: &'a mut Wording<'b>,
    chain: Vec<ChainLine>,
    depth: usize,
    /// The cells whose candidates the last line gave, which the next need not repeat.
    fresh: Vec<CellId>,
}

impl Lines<'_, '_> {
    fn say(&mut self, text: String, fresh: Vec<CellId>) {
        self.chain.push(ChainLine { depth: self.depth, text: sentence(text) });
        self.fresh = fresh;
    }

    fn refute(&mut self, inference: &Inference) {
        let Removal { cell, digits, .. } = inference.removal;
        let refutation = inference.refutation.as_ref().expect("the digit was refuted");
        let digit = digits.single().expect("digits are refuted one at a time");
        let (start, had) = (self.wording.board.log.len(), self.wording.board.candidates[cell]);
        let opening =
            format!("{}. Suppose it is {digit}", self.wording.candidates(cell, Digits::ALL));
        self.say(opening, vec![cell]);
        self.wording.board.suppose(cell, digit);
        self.depth += 1;
        // The reader may know more than the proof used, and so meet a contradiction sooner.
        if refutation.links.chunk_by(same_link).all(|link| self.link(link)) {
            self.fail(refutation.failing);
        }
        self.depth -= 1;
        self.wording.board.rewind(start);
        let (name, left) = (self.wording.cell(cell), had - digit);
        let ending =
            if left.is_empty() { "can be nothing".into() } else { format!("is {}", one_of(left)) };
        self.say(format!("so {name} {ending}"), vec![cell]);
    }

    /// Tells one look at a run, or one inner what-if. Returns `false` if it is a contradiction.
    fn link(&mut self, link: &[Inference]) -> bool {
        let board = &self.wording.board;
        let is_news = |it: &Removal| board.candidates[it.cell].intersects(it.digits);
        let removals: Vec<Removal> = link.iter().map(|it| it.removal).filter(is_news).collect();
        match removals.first().map(|&first| (first, first.reason)) {
            None => true,
            Some((_, Reason::Run(_, run))) => self.narrow(run, &removals),
            Some((removal, _)) => {
                self.refute(&link[0]);
                self.wording.board.remove(removal, 0);
                !self.wording.board.candidates[removal.cell].is_empty()
            }
        }
    }

    fn narrow(&mut self, run: RunId, removals: &[Removal]) -> bool {
        let (line, view) = (self.wording.board.lines[run].clone(), self.wording.board.view(run));
        if view.narrowed().is_none() {
            self.fail(run);
            return false;
        }
        let goals = removals.iter().map(|it| (line.place_of(it.cell), it.digits));
        let goals: Vec<_> =
            goals.map(|(place, digits)| (place, digits & view.cells[place])).collect();
        let meets_goals = |view: &View| {
            let left = view.narrowed().unwrap_or_default();
            goals.iter().all(|&(place, digits)| !left[place].intersects(digits))
        };
        let relaxed = view.relaxed(meets_goals);
        let opening = self.opening("then", run, &relaxed);
        let (left, mut results, mut cells) =
            (relaxed.narrowed().unwrap_or_default(), vec![], vec![]);
        for &Removal { cell, reason, .. } in removals {
            if cells.contains(&cell) {
                continue;
            }
            let (kept, had) = (left[line.place_of(cell)], self.wording.board.candidates[cell]);
            let own = self.wording.own_part(cell, kept).map(|own| format!(", which {own}"));
            let (name, own) = (self.wording.cell(cell), own.unwrap_or_default());
            results.push(format!("{} for {name}{own}", one_of(kept & had)));
            self.wording.board.remove(Removal { cell, digits: !kept, reason }, 0);
            cells.push(cell);
        }
        self.say(format!("{opening} leaves {}", results.join(", and ")), cells);
        true
    }

    fn fail(&mut self, run: RunId) {
        let view = self.wording.board.view(run).relaxed(|view| view.narrowed().is_none());
        self.fresh.clear();
        let opening = self.opening("but", run, &view);
        let is_twice = |&&cell: &&Digits| view.cells.iter().filter(|&&it| it == cell).count() > 1;
        let ending = match view.cells.iter().filter(is_twice).find_map(|cell| cell.single()) {
            Some(digit) => format!("would have two {digit}s"),
            None => "cannot be filled".to_owned(),
        };
        self.say(format!("{opening} {ending}"), Vec::new());
    }

    /// `then, as r1c1 is 1 or 3, the 12 across in three cells`
    fn opening(&mut self, word: &str, run: RunId, view: &View) -> String {
        let is_stale = |&place: &usize| !self.fresh.contains(&self.wording.at(run, place));
        let places: Vec<usize> = view.narrow_places().filter(is_stale).collect();
        let (premises, rest) =
            (self.wording.premises(run, places.into_iter()), self.wording.rest(run));
        if premises.is_empty() {
            format!("{word} {rest}")
        } else {
            format!("{word}, as {premises}, {rest}")
        }
    }
}
