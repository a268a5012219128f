//! The cycles and ladders that threaten a partial filling, listed once for each step.

use std::collections::BTreeMap;

use crate::estimate::cycles::{Cycle, CycleLink};
use crate::estimate::moment::Moment;
use crate::{CellId, Digit, RunId};

/// A risk of this much more makes a filling e times less welcome.
pub(in crate::estimate) const RISK_UNIT: f64 = 64.0;

/// The risk of a digit that repeats in a run or makes a rival certain.
pub(in crate::estimate) const DOOMED: u16 = u16::MAX;

/// Threats overlap, so to take each at its face value would starve fillings that have a future.
const TRUST: f64 = 0.26;

/// Slighter threats are not worth their time.
const LEAST_WEIGHT: u16 = 3;

/// A trade on two rungs of a ladder is a cycle.
const LEAST_RUNGS: usize = 3;

/// The filled part of a link. Its numbers are places in [`RiskModel::cells`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shift {
    Gain(usize),
    Loss(usize),
    Both(usize, usize),
    /// The two cells trade digits: the one move that no later digit of the run can forbid.
    Trade(usize, usize),
}

/// A run's filled cells, and the moves in it. Each move has a mask, numbered through all runs.
pub(super) struct RunMoves {
    pub(super) cells: Vec<usize>,
    pub(super) moves: Vec<(Shift, usize)>,
}

/// A cycle: the masks of its filled links, and what each amount that they all allow costs.
pub(super) struct Threat {
    pub(super) masks: Vec<usize>,
    /// None if a rival is then certain.
    pub(super) weight: Option<u16>,
}

/// Two complete runs side by side. If the cells that face each other in some crossing runs add up
/// to the same on both sides, they may be able to trade digits: a rival that is no cycle.
pub(super) struct Ladder {
    /// The cells of each run.
    pub(super) sides: [Vec<usize>; 2],
    pub(super) rungs: Vec<[usize; 2]>,
}

#[derive(Default)]
pub(super) struct Judgement {
    pub(super) runs: Vec<RunMoves>,
    pub(super) threats: Vec<Threat>,
    pub(super) ladders: Vec<Ladder>,
}

pub(in crate::estimate) struct RiskModel {
    pub(super) digits: Digit,
    /// The cells that matter. The first is the one to fill.
    pub(super) cells: Vec<CellId>,
    pub(super) mask_count: usize,
    /// The part that is the same for every digit of the new cell.
    pub(super) steady: Judgement,
    pub(super) varying: Judgement,
}

impl RiskModel {
    pub fn new(moment: &Moment, cycles: &[Cycle]) -> RiskModel {
        let mut risk_model = RiskModel {
            digits: moment.digits,
            cells: vec![moment.cell],
            mask_count: 0,
            steady: Judgement::default(),
            varying: Judgement::default(),
        };
        let is_filled =
            |link: &CycleLink| moment.is_filled(link.gains) && moment.is_filled(link.loses);
        let is_begun =
            |link: &&CycleLink| moment.is_filled(link.gains) || moment.is_filled(link.loses);
        for cycle in cycles.iter().filter(|cycle| cycle.iter().any(|link| is_begun(&link))) {
            let varies = cycle.iter().filter(is_begun).any(|it| moment.runs().contains(&it.run));
            let add = |risk_model: &mut RiskModel, weight: Option<u16>| {
                let links = cycle.iter().filter(is_begun);
                let masks =
                    links.map(|link| risk_model.mask(moment, link, weight.is_none())).collect();
                let part = if varies { &mut risk_model.varying } else { &mut risk_model.steady };
                part.threats.push(Threat { masks, weight });
            };
            if varies && cycle.iter().all(is_filled) {
                add(&mut risk_model, None);
            }
            if !cycle.iter().all(|link| moment.is_complete(link.run)) {
                let chance: f64 = cycle.iter().map(|link| chance_to_stay(moment, link)).product();
                let weight = (-libm::log(1.0 - chance.min(0.9)) * TRUST * RISK_UNIT) as u16;
                if weight >= LEAST_WEIGHT {
                    add(&mut risk_model, Some(weight));
                }
            }
        }
        for run in moment.completed() {
            risk_model.add_ladders(moment, run);
        }
        risk_model
    }

    fn add_ladders(&mut self, moment: &Moment, run: RunId) {
        let (diagram, direction) = (moment.diagram, moment.diagram.run(run).direction());
        let mut beside = BTreeMap::<RunId, Vec<[CellId; 2]>>::new();
        for &cell in diagram.run(run).cells() {
            for &other in diagram.run(diagram.run_through(cell, direction.crossing())).cells() {
                beside
                    .entry(diagram.run_through(other, direction))
                    .or_default()
                    .push([cell, other]);
            }
        }
        for (other, rungs) in beside {
            if other != run && moment.is_complete(other) && rungs.len() >= LEAST_RUNGS {
                let sides = [run, other].map(|side| self.places(moment, side));
                let rungs =
                    rungs.into_iter().map(|rung| rung.map(|cell| self.place(cell))).collect();
                self.varying.ladders.push(Ladder { sides, rungs });
            }
        }
    }

    fn places(&mut self, moment: &Moment, run: RunId) -> Vec<usize> {
        moment.filled(run).map(|cell| self.place(cell)).collect()
    }

    fn place(&mut self, cell: CellId) -> usize {
        self.cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
            self.cells.push(cell);
            self.cells.len() - 1
        })
    }

    /// The number of the mask of the moves that `link` allows so far, or is `sure` to allow.
    fn mask(&mut self, moment: &Moment, link: &CycleLink, sure: bool) -> usize {
        let cells = self.places(moment, link.run);
        let mut place = |cell| moment.is_filled(cell).then(|| self.place(cell));
        let wanted = match (place(link.gains), place(link.loses)) {
            (Some(a), Some(b)) if sure && !moment.is_complete(link.run) => Shift::Trade(a, b),
            (Some(a), Some(b)) => Shift::Both(a, b),
            (Some(a), None) => Shift::Gain(a),
            (None, Some(b)) => Shift::Loss(b),
            (None, None) => unreachable!("the link is begun"),
        };
        let runs = if cells.contains(&0) { &mut self.varying.runs } else { &mut self.steady.runs };
        let run = runs.iter().position(|run| run.cells == cells).unwrap_or_else(|| {
            runs.push(RunMoves { cells, moves: Vec::new() });
            runs.len() - 1
        });
        let moves = &mut runs[run].moves;
        moves.iter().find(|known| known.0 == wanted).map(|known| known.1).unwrap_or_else(|| {
            moves.push((wanted, self.mask_count));
            self.mask_count += 1;
            self.mask_count - 1
        })
    }
}

/// Roughly the chance that the cells to come leave a small move through `link` possible.
fn chance_to_stay(moment: &Moment, link: &CycleLink) -> f64 {
    let digits = f64::from(moment.digits.get());
    let len = moment.diagram.run(link.run).len() as f64;
    let filled = moment.filled(link.run).count() as f64;
    let ends = [link.gains, link.loses].map(|cell| moment.is_filled(cell));
    let to_come = len - filled - ends.iter().filter(|&&is_filled| !is_filled).count() as f64;
    let chance = |is_filled| match is_filled {
        true => 1.0 - to_come / (digits - filled).max(1.0),
        // The new digit must exist, which each of the cell's two links takes half the blame for.
        false => (1.0 - 0.5 / digits) * (1.0 - (len - 2.0) / digits),
    };
    chance(ends[0]) * chance(ends[1])
}
