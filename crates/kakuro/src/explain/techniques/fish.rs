//! Fish: some parallel runs each need a digit, and can hold it only where as many other runs cross
//! them. Each of those gets the digit from one of the first, and so has it nowhere else.

use arrayvec::ArrayVec;

use crate::explain::board::{Board, Reason, Removal};
use crate::explain::english::{a, list, sentence};
use crate::explain::ladder::Technique;
use crate::explain::view::View;
use crate::explain::walk::Told;
use crate::explain::wording::Wording;
use crate::{Budget, CellId, Digit, Digits, RunId, Stopped};

const MOST_RUNS: usize = 4;

type Runs = ArrayVec<RunId, MOST_RUNS>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    digit: Digit,
    bases: [RunId; MOST_RUNS],
    size: u8,
}

pub fn find(board: &mut Board, _: &Budget) -> Result<Vec<Removal>, Stopped> {
    let mut removals = Vec::new();
    let runs = (0..board.lines.len()).map(RunId::new);
    let needed: Vec<Digits> = runs.clone().map(|run| needs(&board.view(run))).collect();
    for run in runs {
        for digit in needed[run] {
            let fish = Fish { digit, bases: [run; MOST_RUNS], size: 1 };
            fish.grow(board, &needed, &mut removals);
        }
    }
    removals.sort_by_key(|it| matches!(it.reason, Reason::Fish(fish) if fish.size > 2));
    Ok(removals)
}

/// The digits that every arrangement of a run has.
fn needs(view: &View) -> Digits {
    let available: Digits = view.cells.iter().copied().collect();
    available.iter().filter(|&digit| cannot_lack(view, digit)).collect()
}

fn cannot_lack(view: &View, digit: Digit) -> bool {
    let cells = view.cells.iter().map(|&cell| cell - digit).collect();
    View { rest: view.rest, cells }.narrowed().is_none()
}

impl Fish {
    /// The runs that need the digit.
    pub fn bases(&self) -> &[RunId] {
        &self.bases[..self.size.into()]
    }

    /// The open cells of a run that can take the digit.
    fn holders(self, board: &Board, run: RunId) -> impl Iterator<Item = CellId> {
        let cells = board.lines[run].open.iter().copied();
        cells.filter(move |&cell| board.candidates[cell].contains(self.digit))
    }

    /// The runs that cross the bases where they can take the digit, unless those are too many.
    fn covers(self, board: &Board) -> Option<Runs> {
        let mut covers = Runs::new();
        for &base in self.bases() {
            for cover in self.holders(board, base).map(|cell| board.crossing(cell, base)) {
                if !covers.contains(&cover) {
                    covers.try_push(cover).ok()?;
                }
            }
        }
        Some(covers)
    }

    /// Whether the fish stands, and takes `digits` from `cell`.
    pub fn rules_out(self, board: &Board, cell: CellId, digits: Digits) -> bool {
        let is_covered = |covers: Runs| {
            covers.len() == self.bases().len()
                && board.runs_through[cell].iter().any(|run| covers.contains(run))
        };
        digits == self.digit.into()
            && self.covers(board).is_some_and(is_covered)
            && self.bases().iter().all(|&base| cannot_lack(&board.view(base), self.digit))
    }

    pub fn tell(self, wording: &mut Wording, cell: CellId) -> Told {
        let (digit, mut text) = (self.digit, String::new());
        for &base in self.bases() {
            let view = wording.board.view(base).relaxed(|view| cannot_lack(view, digit));
            let premises = wording.premises(base, view.narrow_places());
            let mut clause = if premises.is_empty() { premises } else { premises + ", so " };
            let holders: Vec<CellId> = self.holders(wording.board, base).collect();
            let holders = list(holders.into_iter().map(|cell| wording.cell(cell)), "or");
            clause += &format!("{} needs {}, in {holders}", wording.rest(base), a(digit));
            let lacking = wording.lacking(base, digit.into());
            if !lacking.is_empty() {
                clause += &format!(", since it cannot go in {lacking}");
            }
            text += &(sentence(clause) + " ");
        }
        let covers = self.covers(wording.board).unwrap_or_default();
        let covers = list(covers.into_iter().map(|run| wording.clue(run)), "and");
        let name = wording.cell(cell);
        text += &format!(
            "However they fall, {covers} get {} each, so {name} is not {digit}.",
            a(digit)
        );
        Told::narrowing(wording, Technique::Fish, text, vec![(cell, !Digits::only(digit))])
    }

    /// Adds bases, all later than the first, until they are as many as the covers.
    fn grow(self, board: &Board, needed: &[Digits], removals: &mut Vec<Removal>) {
        let Some(covers) = self.covers(board) else { return };
        for &cover in &covers {
            for cell in self.holders(board, cover) {
                let run = board.crossing(cell, cover);
                if self.bases().contains(&run) {
                    continue;
                }
                if covers.len() <= self.bases().len() {
                    let digits = self.digit.into();
                    removals.push(Removal { cell, digits, reason: Reason::Fish(self) });
                } else if run > self.bases[0] && needed[run].contains(self.digit) {
                    let mut larger = Fish { size: self.size + 1, ..self };
                    larger.bases[usize::from(self.size)] = run;
                    larger.grow(board, needed, removals);
                }
            }
        }
    }
}
