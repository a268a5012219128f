//! Predicts the time of a route, to choose among them and to refuse what would never end.
//!
//! It uses only the four operations, so every machine chooses alike and shards agree.

use super::bundles::WORD;
use super::group::{Group, factorial};
use super::index::{LANES, table_len};
use super::moves::WORTH_THINNING;
use super::route::Route;
use super::run_sets::{bits, crossing_runs};
use super::table::WORDS_WORTH_SPARING;
use crate::census::graph::Graph;
use crate::{Diagram, Digit};

// Nanoseconds for each of these, fitted on an AMD EPYC with AVX-512.
const STATE: f64 = 1.5;
const MOVE: f64 = 0.08;
const HEAD: f64 = 1.5;
const HEAD_CELL: f64 = 0.7;
const BUNDLE: f64 = 20.0;
const PLANE: f64 = 8.0;
const PLANE_WORD: f64 = 2.2;
const UNIT: f64 = 80.0;
const UNIT_VECTOR: f64 = 1.0;
const INDEXED_ENTRY: f64 = 1.0;
const FOLDED_ENTRY: f64 = 20.0;
const UNIQUE: f64 = 5.0;
const MAP: f64 = 2.0;

/// Without a histogram: the shares left by thinning a long list, and by sparing settled rows.
const THINNED: f64 = 0.9;
const UNSETTLED: f64 = 0.05;

/// The seconds that one thread takes. `fixing` holds the symmetries that leave the tail in place.
pub(super) fn seconds(graph: &Graph, route: &Route, fixing: &Group, histogram: bool) -> f64 {
    let digits = graph.digits as f64;
    let arrangements = |cells: usize| (0..cells).map(|it| digits - it as f64).product::<f64>();
    let range = |cells: usize| graph.sums(cells).len() as f64;
    // What sorting leaves of the choices when a twin of this rank joins. It saves less on ties.
    let sorted = |rank: f64, spread: f64| (1.0 + (rank - 1.0) / spread) / rank;
    let maps = fixing.maps.len() as f64;

    let mut nanos = 0.0;
    let mut held = vec![0.0; graph.run_count()];
    let mut rank = vec![1.0; graph.run_count()];
    // Over all units: the partial fillings, and the choices of clues, that symmetry leaves.
    let (mut states, mut units) = (1.0 / maps, 1.0 / maps);
    let mut closed = 0;
    for (level, step) in route.steps.iter().enumerate() {
        let last = level + 1 == route.steps.len();
        if last && !histogram && states > units * WORTH_THINNING as f64 {
            states *= THINNED;
        }
        let clues = range(graph.len(step.run));
        rank[step.run] = step.earlier_twin.map_or(1.0, |twin| rank[twin] + 1.0);
        units *= clues * sorted(rank[step.run], clues);
        states *= sorted(rank[step.run], 0.7 * clues);
        nanos += states * (clues * STATE + arrangements(step.cells.len()) * MOVE);
        // Each run of a cell allows it a share of the digits, as if the two were independent.
        for other in bits(crossing_runs(graph, step.run) & !closed) {
            states *= (digits - held[step.run]) * (digits - held[other]) / digits;
            held[step.run] += 1.0;
            held[other] += 1.0;
        }
        if crossing_runs(graph, step.run) == 0 {
            states *= digits;
        }
        for later_twins in step.ascending.chunk_by(|cell, next| cell + 1 == *next) {
            states /= factorial(later_twins.len() + 1) as f64;
        }
        closed |= 1 << step.run;
    }

    let (heads, cells) = (states, route.inner.len());
    let mut sums: f64 = route.inner.iter().map(|&run| range(graph.len(run) - 1)).product();
    for fold in &route.folds {
        let spread = range(graph.len(route.inner[fold.start]) - 1);
        sums *= (1..=fold.len()).map(|rank| sorted(rank as f64, spread)).product::<f64>();
    }
    // How many of so many boxes some item lands in.
    let occupied = |boxes: f64, items: f64| boxes * items / (boxes + items);
    // The across and down totals agree, which about one choice of sums in 4 D does.
    let bundles = occupied(units * (sums / (4.0 * digits)).max(1.0), heads);
    let mut words = heads / WORD as f64;
    if !histogram && cells > 2 {
        words = words.min(bundles * WORDS_WORTH_SPARING as f64 + words * UNSETTLED);
    }
    let planes = arrangements(cells.saturating_sub(2));
    let entries = table_len(graph, route) as f64;
    nanos += entries * if route.folds.is_empty() { INDEXED_ENTRY } else { FOLDED_ENTRY };
    nanos += heads * (HEAD + cells as f64 * HEAD_CELL) + words * planes * PLANE_WORD;
    nanos += bundles * (BUNDLE + planes * PLANE) + units * maps * MAP;
    nanos += occupied(units, heads) * (UNIT + entries / LANES as f64 * UNIT_VECTOR);

    // Each independent cycle of cells leaves about a third of the fillings unique, or fewer.
    let free = route.inner.iter().map(|&run| (digits - held[run]) / digits).product::<f64>();
    let fillings = heads * arrangements(cells) * free;
    let cycles = (graph.cells.len() + 1).saturating_sub(graph.run_count());
    let unique = (0..cycles).fold(fillings, |unique, cycle| unique / (3.0 + cycle as f64));
    (nanos + unique * (UNIQUE + maps * MAP)) / 1e9
}

/// About how many fillings a diagram of any size has, as a power of ten. It errs on the low side,
/// and far so only where runs use nearly all the digits.
pub fn fillings_magnitude(diagram: &Diagram, digits: Digit) -> f64 {
    let choices = |taken: usize| libm::log10(f64::from(digits.get()) - taken as f64);
    let of_runs: f64 = diagram.runs().iter().flat_map(|run| 0..run.len()).map(choices).sum();
    of_runs - diagram.cell_count() as f64 * choices(0)
}
