//! What is done at each cell, worked out once for all populations.

use std::mem::take;

use super::cycles;
use super::moment::Moment;
use super::risk::RiskModel;
use super::rival::Window;
use crate::fillings::order::Planner;
use crate::{CellId, Diagram, Digit};

/// The width of the beam that finds the order of the cells.
const BEAM_WIDTH: usize = 8;

/// A search for a rival costs as much as dozens of steps. So one is made at most once in this many
/// cells, and on this portion of the population.
const SEARCH_GAP: usize = 3;
const SEARCHED_PORTION: f64 = 0.5;

/// A population reaches its full size once there are this many partial fillings.
const PLENTY: f64 = 1e10;
const LEAST_PORTION: f64 = 0.125;

pub(super) struct CellStep {
    pub cell: CellId,
    /// The earlier cells of its two runs.
    pub peers: Vec<CellId>,
    /// No partial filling leaves the cell more digits than this.
    pub most_choices: f64,
    /// The part of a population's full size that this step keeps.
    pub portion: f64,
    pub risk_model: RiskModel,
    /// Where to look for a rival, if this step does.
    pub window: Option<Window>,
}

pub(super) struct Schedule<'a> {
    pub diagram: &'a Diagram,
    pub digits: Digit,
    pub steps: Vec<CellStep>,
}

impl Schedule<'_> {
    pub fn new(diagram: &Diagram, digits: Digit) -> Schedule<'_> {
        // An order that suits counting has few open runs, and so leaves few rivals undecided.
        let mut planner = Planner::new(diagram, digits, f64::INFINITY);
        let order = |part: Vec<_>| planner.order(&part, BEAM_WIDTH).expect("there is no ceiling");
        let cycles = cycles::short_cycles(diagram);
        let mut is_filled = vec![false; diagram.cell_count()];
        let (mut unsearched, mut next_search) = (Vec::new(), 0);
        let mut steps = Vec::new();
        for (cell, _) in diagram.parts().into_iter().flat_map(order) {
            is_filled[cell] = true;
            let moment = Moment { diagram, digits, cell, is_filled: &is_filled };
            unsearched.extend(moment.completed());
            let is_due = steps.len() >= next_search.min(diagram.cell_count() - 1);
            let window = is_due.then(|| Window::new(&moment, &take(&mut unsearched))).flatten();
            if window.is_some() {
                next_search = steps.len() + SEARCH_GAP;
            }
            let [across, down] = moment.runs().map(|run| -> Vec<CellId> {
                moment.filled(run).filter(|&peer| peer != cell).collect()
            });
            steps.push(CellStep {
                cell,
                most_choices: (usize::from(digits.get()) - across.len().max(down.len())) as f64,
                peers: [across, down].concat(),
                portion: if window.is_some() { SEARCHED_PORTION } else { 1.0 },
                risk_model: RiskModel::new(&moment, &cycles),
                window,
            });
        }
        taper(&mut steps);
        Schedule { diagram, digits, steps }
    }
}

/// Shrinks the population of the first steps, which have few partial fillings to tell apart.
fn taper(steps: &mut [CellStep]) {
    let plenty = steps.iter().map(|step| step.most_choices).product::<f64>().min(PLENTY);
    let mut partial_fillings = 1.0;
    for step in steps {
        partial_fillings *= step.most_choices;
        step.portion *= (partial_fillings / plenty).sqrt().clamp(LEAST_PORTION, 1.0);
    }
}
