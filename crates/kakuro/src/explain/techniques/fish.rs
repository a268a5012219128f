//! Fish: some parallel runs each need a digit, and can hold it only where as many other runs cross
//! them. Each of those gets the digit from one of the first, and so has it nowhere else.

use arrayvec::ArrayVec;

use crate::explain::board::{Board, Reason, Removal};
use crate::explain::view::View;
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
