//! Predicts the time of a layout, to choose among them and to refuse what would never end.
//!
//! It uses only the four operations, so every machine chooses alike and shards agree.

use super::graph::{Graph, bits};
use super::layout::Layout;
use super::symmetry::Group;
use super::table::{LANES, WORD, table_len};
use crate::{Diagram, Digit};

// Nanoseconds, fitted on an AMD EPYC with AVX-512.
const STATE: f64 = 1.5;
const MOVE: f64 = 0.08;
const HEAD: f64 = 2.0;
const HEAD_CELL: f64 = 0.8;
const BUNDLE: f64 = 15.0;
const PLANE: f64 = 7.0;
const PLANE_WORD: f64 = 2.2;
const UNIT: f64 = 80.0;
const UNIT_VECTOR: f64 = 0.8;
const UNIQUE: f64 = 15.0;
const MAP: f64 = 2.0;

/// The seconds that one thread takes. `fixing` holds the symmetries that leave the tail in place.
pub(super) fn seconds(graph: &Graph, layout: &Layout, fixing: &Group, whole: &Group) -> f64 {
    let digits = graph.digits as f64;
    let arrangements = |cells: usize| (0..cells).map(|it| digits - it as f64).product::<f64>();
    let range = |cells: usize| graph.sums(cells).len() as f64;

    let mut nanos = 0.0;
    let mut held = vec![0.0; graph.run_count()];
    let mut rank = vec![1.0; graph.run_count()];
    // Over all units: the partial fillings, and the choices of clues, that symmetry leaves.
    let mut states = 1.0 / fixing.maps.len() as f64;
    let mut units = states;
    let mut closed = 0;
    for step in &layout.steps {
        let clues = range(graph.len(step.run));
        rank[step.run] = step.earlier_twin.map_or(1.0, |twin| rank[twin] + 1.0);
        // Sorting the clues of twins saves less where they tie.
        let sorted = |spread: f64| (1.0 + (rank[step.run] - 1.0) / spread) / rank[step.run];
        let moves = arrangements(step.cells.len());
        nanos += states * sorted(0.7 * clues) * (clues * STATE + moves * MOVE);
        states *= sorted(0.7 * clues);
        units *= clues * sorted(clues);
        // Each run of a cell allows it a share of the digits, as if the two were independent.
        for other in bits(graph.crossing[step.run] & !closed) {
            states *= (digits - held[step.run]) * (digits - held[other]) / digits;
            held[step.run] += 1.0;
            held[other] += 1.0;
        }
        if graph.crossing[step.run] == 0 {
            states *= digits;
        }
        let mut place = 1.0;
        for (index, &cell) in step.ascending.iter().enumerate() {
            let follows = index > 0 && step.ascending[index - 1] + 1 == cell;
            place = if follows { place + 1.0 } else { 2.0 };
            states /= place;
        }
        closed |= 1 << step.run;
    }

    // How many of so many boxes some item lands in.
    let occupied = |boxes: f64, items: f64| boxes * items / (boxes + items);
    let heads = states;
    let cells = layout.inner.len();
    let sums: f64 = layout.inner.iter().map(|&run| range(graph.len(run) - 1)).product();
    // The across and down totals agree, which about one choice of sums in 5 D does.
    let balanced = (sums / f64::from(layout.shuffles()) / (4.0 * digits)).max(1.0);
    let bundles = occupied(units * balanced, heads);
    let planes = arrangements(cells.saturating_sub(2));
    let vectors = (table_len(graph, layout) / LANES) as f64;
    nanos += heads * (HEAD + cells as f64 * HEAD_CELL + planes * PLANE_WORD / WORD as f64);
    nanos += bundles * (BUNDLE + planes * PLANE);
    nanos += units * fixing.maps.len() as f64 * MAP;
    nanos += occupied(units, heads) * (UNIT + vectors * UNIT_VECTOR);

    // Each independent cycle of cells leaves about a third of the fillings unique, or fewer.
    let free = layout.inner.iter().map(|&run| (digits - held[run]) / digits).product::<f64>();
    let fillings = heads * arrangements(cells) * free;
    let cycles = (graph.cells.len() + 1).saturating_sub(graph.run_count());
    let unique = (0..cycles).fold(fillings, |unique, cycle| unique / (3.0 + cycle as f64));
    nanos += unique * (UNIQUE + whole.maps.len() as f64 * MAP);
    nanos / 1e9
}

/// About how many fillings a diagram of any size has, as a power of ten.
pub fn fillings_magnitude(diagram: &Diagram, digits: Digit) -> f64 {
    let choices = |taken: usize| libm::log10(f64::from(digits.get()) - taken as f64);
    let of_runs: f64 = diagram.runs().iter().flat_map(|run| 0..run.len()).map(choices).sum();
    of_runs - diagram.cell_count() as f64 * choices(0)
}
