//! An area sum in words: the two totals, their difference, and what that leaves for a cell.

use super::Area;
use crate::explain::board::Board;
use crate::explain::english::{list, one_of, sentence, total};
use crate::explain::ladder::Technique;
use crate::explain::walk::Told;
use crate::explain::wording::{Wording, short_loss};
use crate::{CellId, Digits, Direction, RunId};

/// The area's clues in one direction.
struct Side {
    direction: Direction,
    sum: u32,
    /// The names of the cells that only this side counts.
    strays: Vec<String>,
    clause: String,
}

/// What an area sum came to, for later steps to cite.
pub struct Sum {
    area: Area,
    /// `r1c1 + r2c1 = 4`
    equation: String,
    step: usize,
}

impl Area {
    pub fn tell(self, wording: &mut Wording, cell: CellId) -> Told {
        let mut sides = Direction::BOTH.map(|direction| self.side(wording, direction));
        let totals = sentence(format!("{}, and {}", sides[0].clause, sides[1].clause));
        let strays = sides.iter().filter(|side| !side.strays.is_empty()).map(|side| {
            format!("only the {} total has {}", side.direction, list(&side.strays, "and"))
        });
        let strays = list(strays, "and");
        sides.sort_by_key(|side| (side.sum, side.strays.len()));
        let [less, more] = &sides;
        let terms = [&[more.strays.join(" + ")], &less.strays[..]].concat().join(" − ");
        let equation = format!("{terms} = {}", more.sum - less.sum);
        let mut text = self.recall(wording, &equation).unwrap_or_else(|| {
            wording.sums.push(Sum { area: self, equation, step: wording.number });
            format!(
                "{totals} Both count the same empty cells, except that {strays}. \
                 So {terms} = {} − {} = {}.",
                more.sum,
                less.sum,
                more.sum - less.sum
            )
        });
        let mut kept = self.allows(wording.board, cell);
        if self.terms().count() > 1 {
            text += &format!(" {}", sentence(self.consequence(wording, cell, &mut kept)));
        }
        Told::narrowing(wording, Technique::AreaSum, text, vec![(cell, kept)])
    }

    /// The way to `equation` from an earlier step's sum and the digits placed since, if there is one.
    fn recall(self, wording: &mut Wording, equation: &str) -> Option<String> {
        let board = &wording.board;
        let gives_this = |sum: &&Sum| {
            let open = sum.area.terms().filter(|&(cell, _)| !board.placed[cell]);
            let has = |flip: i8| {
                open.clone().all(|(cell, sign)| self.terms().any(|it| it == (cell, sign * flip)))
            };
            open.clone().count() == self.terms().count() && (has(1) || has(-1))
        };
        let sum = wording.sums.iter().find(gives_this)?;
        let cited = format!("{} (step {})", sum.equation, sum.step);
        let mut placed: Vec<CellId> = sum.area.terms().map(|(cell, _)| cell).collect();
        placed.retain(|&cell| board.placed[cell]);
        if placed.is_empty() {
            return Some(format!("{cited}."));
        }
        let digits = placed.into_iter().map(|cell| {
            format!("{} is {}", wording.cell(cell), one_of(wording.board.candidates[cell]))
        });
        Some(format!("{cited}, and {}, so {equation}.", list(digits, "and")))
    }

    /// The digits that the sum would leave for `cell` if a run could repeat one.
    fn allows_with_repeats(self, board: &Board, cell: CellId) -> Digits {
        let (mut left, mut own_sign) = (vec![i32::from(self.total)], 0);
        for (other, sign) in self.terms().map(|(other, sign)| (other, i32::from(sign))) {
            if other == cell {
                own_sign = sign;
                continue;
            }
            let terms = || board.candidates[other].iter().map(|it| sign * i32::from(it.get()));
            left = left.iter().flat_map(|left| terms().map(move |term| left - term)).collect();
        }
        Digits::ALL.iter().filter(|it| left.contains(&(own_sign * i32::from(it.get())))).collect()
    }

    fn side(self, wording: &mut Wording, direction: Direction) -> Side {
        let diagram = wording.puzzle.diagram();
        let mut runs: Vec<RunId> = self.runs(wording.board).expect("it was walked before");
        runs.retain(|&run| diagram.run(run).direction() == direction);
        runs.sort_unstable();
        let cells = self.terms().map(|(cell, _)| cell);
        let mut strays: Vec<CellId> =
            cells.filter(|&cell| runs.contains(&diagram.run_through(cell, direction))).collect();
        strays.sort_unstable();
        let rests = runs.iter().map(|&run| wording.board.lines[run].rest);
        let sums: Vec<u8> = rests.clone().filter_map(|rest| rest.sum).collect();
        let is_begun = rests.into_iter().any(|rest| !rest.placed.is_empty());
        let (noun, verb) = match (runs.len(), is_begun) {
            (1, false) => ("clue", "is"),
            (1, true) => ("clue", "still needs"),
            (_, false) => ("clues", "make"),
            (_, true) => ("clues", "still need"),
        };
        let heads = list(runs.iter().map(|&run| diagram.run(run).head()), "and");
        wording.runs.extend(runs);
        Side {
            direction,
            sum: sums.iter().copied().map(u32::from).sum(),
            strays: strays.into_iter().map(|cell| wording.cell(cell).to_string()).collect(),
            clause: format!("the {direction} {noun} at {heads} {verb} {}", total(sums)),
        }
    }

    /// What the sum leaves for `cell`, from the candidates of only those others that matter.
    fn consequence(self, wording: &mut Wording, cell: CellId, kept: &mut Digits) -> String {
        let (had, mut premises, mut forgotten) = (wording.board.candidates[cell], vec![], vec![]);
        for (other, _) in self.terms().filter(|&(other, _)| other != cell) {
            let known = std::mem::replace(&mut wording.board.candidates[other], Digits::ALL);
            if (self.allows(wording.board, cell) - *kept).intersects(had) {
                wording.board.candidates[other] = known;
                premises.push(wording.candidates(other, Digits::ALL));
            } else {
                forgotten.push((other, known));
            }
        }
        *kept = self.allows(wording.board, cell);
        let by_repeats = self.allows_with_repeats(wording.board, cell) - *kept;
        forgotten.into_iter().for_each(|(other, known)| wording.board.candidates[other] = known);
        let subject =
            if premises.is_empty() { "that".to_owned() } else { list(premises, "and") + ", which" };
        let name = wording.cell(cell);
        let rule = |is_used: bool| if is_used { ", since no run repeats a digit" } else { "" };
        let Some(lost) = short_loss(had, *kept) else {
            let rule = rule(!by_repeats.is_empty());
            return format!("{subject} leaves {} for {name}{rule}", one_of(*kept));
        };
        *kept = !lost;
        let rule = rule(by_repeats.intersects(lost));
        format!("{subject} rules out {} for {name}{rule}", list(lost, "and"))
    }
}
