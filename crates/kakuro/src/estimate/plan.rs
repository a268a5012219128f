//! What is done at each cell, worked out once for all populations.

use super::cycles;
use super::outlook::Outlook;
use super::rival::Window;
use crate::fillings::order::Planner;
use crate::{CellId, Diagram, Digit, RunId};

/// The width of the beam that finds the order of the cells.
const BEAM_WIDTH: usize = 8;

/// The first steps have few partial fillings to tell apart, so a part of the population does. It
/// reaches its full size when they are this many.
const PLENTY: f64 = 1e10;
const LEAST_PORTION: f64 = 0.125;

/// A diagram just after one more cell is filled.
pub(super) struct Moment<'a> {
    pub diagram: &'a Diagram,
    pub digits: Digit,
    /// The cell filled last.
    pub cell: CellId,
    is_filled: &'a [bool],
}

impl Moment<'_> {
    pub fn is_filled(&self, cell: CellId) -> bool {
        self.is_filled[cell]
    }

    pub fn filled(&self, run: RunId) -> impl Iterator<Item = CellId> {
        self.diagram.run(run).cells().iter().copied().filter(|&cell| self.is_filled(cell))
    }

    pub fn is_complete(&self, run: RunId) -> bool {
        self.filled(run).count() == self.diagram.run(run).len()
    }

    /// The runs of the cell filled last.
    pub fn runs(&self) -> [RunId; 2] {
        self.diagram.runs_through(self.cell)
    }
}

pub(super) struct Step {
    pub cell: CellId,
    /// The earlier cells of its two runs.
    pub peers: Vec<CellId>,
    /// No partial filling leaves the cell more digits than this.
    pub most_choices: f64,
    /// The part of a population's full size that this step keeps.
    pub portion: f64,
    pub outlook: Outlook,
    /// Where to look for a rival, if this step can have made one certain.
    pub window: Option<Window>,
}

pub(super) struct Plan<'a> {
    pub diagram: &'a Diagram,
    pub digits: Digit,
    pub steps: Vec<Step>,
}

impl Plan<'_> {
    pub fn new(diagram: &Diagram, digits: Digit) -> Plan<'_> {
        // An order that suits counting has few open runs, and so leaves few rivals undecided.
        let mut planner = Planner::new(diagram, digits, f64::INFINITY);
        let order = |part: Vec<_>| planner.order(&part, BEAM_WIDTH).expect("there is no ceiling");
        let cycles = cycles::short_cycles(diagram);
        let mut is_filled = vec![false; diagram.cell_count()];
        let mut partial_fillings = 1.0;
        let step = |(cell, _)| {
            is_filled[cell] = true;
            let moment = Moment { diagram, digits, cell, is_filled: &is_filled };
            let [across, down] = moment.runs().map(|run| -> Vec<CellId> {
                moment.filled(run).filter(|&peer| peer != cell).collect()
            });
            let most_choices = (usize::from(digits.get()) - across.len().max(down.len())) as f64;
            partial_fillings = (partial_fillings * most_choices).min(PLENTY);
            Step {
                cell,
                most_choices,
                portion: partial_fillings,
                peers: [across, down].concat(),
                outlook: Outlook::new(&moment, &cycles),
                window: Window::new(&moment),
            }
        };
        let mut steps: Vec<Step> = diagram.parts().into_iter().flat_map(order).map(step).collect();
        for step in &mut steps {
            step.portion = (step.portion / partial_fillings).sqrt().max(LEAST_PORTION);
        }
        Plan { diagram, digits, steps }
    }
}
