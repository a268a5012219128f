//! The order of a sweep, which decides its cost: a beam search for one with few states.

use rustc_hash::FxHashSet;

use super::orbits::{Orbits, SetSizes};
use super::step::recorded_digits;
use crate::{Budget, CellId, Diagram, Digit, RunId, Stopped};

/// The beams to try, while the sweep would cost more than the search.
const BEAM_WIDTHS: [usize; 5] = [2, 16, 64, 256, 1024];

/// One cell of one order in the beam costs about as much as this many states of the sweep.
const SEARCH_COST: f64 = 60.0;

/// An unfinished order is judged as if its present states were to last this many more cells.
const HORIZON: f64 = 16.0;

/// The cells of one connected part, each with the most states that filling it can leave.
pub(crate) type Order = Vec<(CellId, f64)>;

/// The first cells of an order.
#[derive(Clone, Copy, Default)]
struct Prefix {
    /// The same for all orders of the same cells.
    fingerprint: u64,
    sizes: SetSizes,
    work: f64,
}

/// A prefix of the beam with one more cell.
#[derive(Clone, Copy)]
struct Extension {
    parent: usize,
    cell: CellId,
    states: f64,
    score: f64,
    prefix: Prefix,
}

/// The open runs, each with a bit for every cell that is filled.
#[derive(Clone, Default)]
struct Front(Vec<(RunId, u16)>);

impl Front {
    fn filled(&self, run: RunId) -> usize {
        self.0.iter().find(|open| open.0 == run).map_or(0, |open| open.1.count_ones() as usize)
    }

    fn unfilled(&self, diagram: &Diagram) -> impl Iterator<Item = CellId> {
        self.0.iter().flat_map(|&(run, filled)| {
            let cells = diagram.run(run).cells().iter().enumerate();
            cells.filter(move |(place, _)| filled >> place & 1 == 0).map(|(_, &cell)| cell)
        })
    }

    fn with(&self, diagram: &Diagram, cell: CellId) -> Front {
        let mut open = self.0.clone();
        for run in diagram.runs_through(cell) {
            let bit = 1 << diagram.run(run).cells().partition_point(|&other| other < cell);
            match open.iter_mut().find(|open| open.0 == run) {
                Some(open) => open.1 |= bit,
                None => open.push((run, bit)),
            }
        }
        open.retain(|&(run, filled)| (filled.count_ones() as usize) < diagram.run(run).len());
        Front(open)
    }
}

pub(crate) struct Planner<'a> {
    diagram: &'a Diagram,
    orbits: Orbits,
    /// No order may have more states than this.
    ceiling: f64,
}

impl<'a> Planner<'a> {
    pub fn new(diagram: &'a Diagram, digits: Digit, ceiling: f64) -> Planner<'a> {
        Planner { diagram, orbits: Orbits::new(digits), ceiling }
    }

    /// An order for `part`, sought for as long as that pays; none if all found pass the ceiling.
    pub(super) fn best_order(
        &mut self,
        part: &[CellId],
        budget: &Budget,
    ) -> Result<Option<Order>, Stopped> {
        let mut best: Option<Order> = None;
        for width in BEAM_WIDTHS {
            let search = SEARCH_COST * (width * part.len()) as f64;
            if width > BEAM_WIDTHS[0] && best.as_ref().map_or(self.ceiling, work) < search {
                break;
            }
            budget.check()?;
            best = cheapest(best.into_iter().chain(self.order(part, width)));
        }
        Ok(best)
    }

    /// The best order that a beam of this width finds from any corner of `part`.
    pub fn order(&mut self, part: &[CellId], width: usize) -> Option<Order> {
        let corner = |(down, right): (i32, i32)| {
            part.iter().copied().max_by_key(|&cell| {
                let position = self.diagram.position(cell);
                down * i32::from(position.row) + right * i32::from(position.column)
            })
        };
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(corner).into_iter().flatten();
        cheapest(corners.filter_map(|first| self.search(first, part.len(), width)))
    }

    fn search(&mut self, first: CellId, cells: usize, width: usize) -> Option<Order> {
        let diagram = self.diagram;
        let mut beam = vec![(Prefix::default(), Front::default())];
        let mut history: Vec<Vec<(usize, CellId, f64)>> = Vec::with_capacity(cells);
        let mut extensions = Vec::new();
        let mut seen = FxHashSet::default();
        for filled in 0..cells {
            for (parent, (prefix, front)) in beam.iter().enumerate() {
                let next = front.unfilled(diagram).chain((filled == 0).then_some(first));
                extensions.extend(next.filter_map(|cell| self.extend(parent, prefix, front, cell)));
            }
            extensions.sort_by(|a, b| a.score.total_cmp(&b.score));
            seen.clear();
            let distinct = extensions.drain(..).filter(|it| seen.insert(it.prefix.fingerprint));
            let kept: Vec<Extension> = distinct.take(width).collect();
            if kept.is_empty() {
                return None;
            }
            let grown = |it: &Extension| (it.prefix, beam[it.parent].1.with(diagram, it.cell));
            beam = kept.iter().map(grown).collect();
            history.push(kept.iter().map(|it| (it.parent, it.cell, it.states)).collect());
        }
        let mut order = Vec::with_capacity(cells);
        history.iter().rfold(0, |place, kept| {
            let (parent, cell, states) = kept[place];
            order.push((cell, states));
            parent
        });
        order.reverse();
        Some(order)
    }

    fn extend(
        &mut self,
        parent: usize,
        prefix: &Prefix,
        front: &Front,
        cell: CellId,
    ) -> Option<Extension> {
        let (mut placed, mut sizes) = (prefix.sizes, prefix.sizes);
        for run in self.diagram.runs_through(cell) {
            let (len, filled) = (self.diagram.run(run).len(), front.filled(run));
            let before = filled.min(len - filled);
            let after = (filled + 1).min(len - filled - 1);
            for (sizes, size) in [(&mut placed, recorded_digits(len, filled)), (&mut sizes, after)]
            {
                sizes[before] = sizes[before].wrapping_sub(1);
                sizes[size] = sizes[size].wrapping_add(1);
            }
        }
        let lasting = self.orbits.count(sizes);
        let states = self.orbits.count(placed).max(lasting);
        let work = prefix.work + states;
        let prefix =
            Prefix { fingerprint: prefix.fingerprint ^ scatter(cell.index() as u64), sizes, work };
        let score = work + HORIZON * lasting;
        (states <= self.ceiling).then_some(Extension { parent, cell, states, score, prefix })
    }
}

fn work(order: &Order) -> f64 {
    order.iter().map(|&(_, states)| states).sum()
}

fn cheapest(orders: impl Iterator<Item = Order>) -> Option<Order> {
    orders.min_by(|a, b| work(a).total_cmp(&work(b)))
}

/// 64 bits for a number, unrelated to those of any other.
pub(crate) fn scatter(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = number.wrapping_add(1).wrapping_mul(ODD);
    (mixed ^ mixed >> 29).wrapping_mul(ODD)
}
