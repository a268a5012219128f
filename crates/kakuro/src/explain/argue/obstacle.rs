//! Why some cells of a run cannot be filled.
//!
//! By Hall's theorem, cells cannot take a set of digits only if some of them have too few digits
//! among them, or some of the digits have too few cells. The smallest such group is the plainest.

use crate::explain::deduction::{Impasse, Obstacle};
use crate::explain::techniques::bounds::Bound;
use crate::explain::view::{Places, RunView};
use crate::{CellId, Digits};

/// Why the `cells` of `view` have no arrangement.
pub fn impasse(view: &RunView, cells: &[CellId]) -> Impasse {
    let mut combinations: Vec<Digits> = view.rest.combinations().collect();
    if let Some(obstacle) = crowding(view, cells, !view.rest.placed, usize::MAX) {
        return Impasse::Always(obstacle);
    }
    for bound in [Bound::Low, Bound::High].into_iter().filter(|_| combinations.len() != 1) {
        let reach = bound.reach(view.cells.iter().copied(), !view.rest.placed);
        if let Some((reach, sum)) = reach.zip(view.rest.sum)
            && reach.sum().cmp(&sum) == bound.inwards()
        {
            return Impasse::Sum(bound, reach);
        }
    }
    let mut groups: Vec<(Vec<Digits>, Obstacle)> = Vec::new();
    while let Some(&first) = combinations.first() {
        let obstacle = smallest(view, cells, first);
        let stopped = combinations
            .extract_if(.., |&mut it| it == first || smallest(view, cells, it) == obstacle);
        groups.push((stopped.collect(), obstacle));
    }
    Impasse::Each(groups)
}

fn smallest(view: &RunView, cells: &[CellId], combination: Digits) -> Obstacle {
    let mut by_size = (1..=cells.len()).flat_map(|size| {
        crowding(view, cells, combination, size)
            .or_else(|| homelessness(view, cells, combination, size))
    });
    by_size.next().expect("the cells cannot take the combination")
}

/// The fewest cells, up to `most`, that have fewer of `digits` among them than they are.
fn crowding(view: &RunView, cells: &[CellId], digits: Digits, most: usize) -> Option<Obstacle> {
    let among = |places: Places| pick(&view.cells, places).collect::<Digits>() & digits;
    let is_crowded =
        |&it: &Places| (among(it).len() + 1..=most).contains(&(it.count_ones() as usize));
    let places = (1..1 << cells.len()).filter(is_crowded).min_by_key(|it| it.count_ones())?;
    Some(Obstacle::FewDigits(pick(cells, places).collect(), among(places)))
}

/// `size` of the `digits` that fit fewer cells than that.
fn homelessness(view: &RunView, cells: &[CellId], digits: Digits, size: usize) -> Option<Obstacle> {
    let sets = (1..=digits.bits()).map(Digits::from_bits);
    let mut sets = sets.filter(|&it| digits.contains_all(it) && it.len() == size);
    let digits = sets.find(|&it| (view.places(it).count_ones() as usize) < size)?;
    Some(Obstacle::FewCells(digits, pick(cells, view.places(digits)).collect()))
}

fn pick<T: Copy>(items: &[T], places: Places) -> impl Iterator<Item = T> {
    items.iter().enumerate().filter(move |(place, _)| places >> place & 1 == 1).map(|it| *it.1)
}
