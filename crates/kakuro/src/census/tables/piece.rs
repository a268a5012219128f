//! The cells of the piece that stands for a symmetric diagram.

use libm::log;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::census::graph::Graph;

/// The annealing that chooses a piece makes this many moves for each choice.
const MOVES_PER_CHOICE: usize = 4000;

/// One set of cells from each choice, such that few runs are left open; and the cells in each run.
pub(super) fn narrowest(
    graph: &Graph,
    choices: &[Vec<Vec<usize>>],
) -> (Vec<Vec<usize>>, Vec<usize>) {
    let mut filled = vec![0usize; graph.run_count()];
    // Roughly the logarithm of a run's states.
    let width = |run: usize, cells: usize| (cells.min(graph.len(run) - cells) as f64).sqrt();
    let mut change = |cells: &[usize], step: isize| {
        let runs = cells.iter().flat_map(|&cell| graph.runs_through(cell));
        runs.fold(0.0, |growth, &run| {
            let before = width(run, filled[run]);
            filled[run] = filled[run].wrapping_add_signed(step);
            growth + width(run, filled[run]) - before
        })
    };
    let mut chosen = vec![0; choices.len()];
    let mut total: f64 = choices.iter().map(|it| change(&it[0], 1)).sum();
    // Reading order already gives one half of most diagrams, so the best so far is kept.
    let mut best = (total, chosen.clone());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let moves = MOVES_PER_CHOICE
        * choices.iter().filter(|it| it.iter().any(|cells| *cells != it[0])).count().min(50);
    for done in 0..moves {
        let place = rng.random_range(0..choices.len() as u32) as usize;
        let (shares, old) = (&choices[place], chosen[place]);
        let new = rng.random_range(0..shares.len() as u32) as usize;
        let growth = change(&shares[old], -1) + change(&shares[new], 1);
        if growth <= -0.6 * (1.0 - done as f64 / moves as f64) * log(rng.random::<f64>()) {
            (chosen[place], total) = (new, total + growth);
        } else {
            change(&shares[new], -1);
            change(&shares[old], 1);
        }
        if total < best.0 - 1e-6 {
            best = (total, chosen.clone());
        }
    }
    for ((shares, &old), &new) in choices.iter().zip(&chosen).zip(&best.1) {
        change(&shares[old], -1);
        change(&shares[new], 1);
    }
    (choices.iter().zip(best.1).map(|(shares, it)| shares[it].clone()).collect(), filled)
}
