//! How many states a sweep can have at one moment, by Burnside's lemma.

use rustc_hash::FxHashMap;

use crate::Digit;

/// The most digits that a state records of one run.
const LARGEST_SET: usize = 5;

/// How many open runs record a set of each size. Slot 0 takes the runs that are not open.
pub(super) type SetSizes = [u16; LARGEST_SET + 1];

/// The renamings of the digits that have one cycle type.
struct Renamings {
    /// Their share of all renamings.
    share: f64,
    /// How many sets of each size one of them leaves as they are.
    fixed_sets: [f64; LARGEST_SET + 1],
}

pub(super) struct Orbits {
    types: Vec<Renamings>,
    known: FxHashMap<SetSizes, f64>,
}

impl Orbits {
    pub fn new(digits: Digit) -> Orbits {
        let digits = usize::from(digits.get());
        let types = partitions(digits, digits).into_iter().map(of_type).collect();
        Orbits { types, known: FxHashMap::default() }
    }

    /// The ways to choose sets of these sizes, up to renaming the digits.
    pub fn count(&mut self, mut sizes: SetSizes) -> f64 {
        sizes[0] = 0;
        *self.known.entry(sizes).or_insert_with(|| {
            let fixed = |renamings: &Renamings| {
                let by_size = renamings.fixed_sets.iter().zip(sizes);
                by_size.map(|(&sets, runs)| libm::pow(sets, runs.into())).product::<f64>()
            };
            self.types.iter().map(|renamings| renamings.share * fixed(renamings)).sum()
        })
    }
}

/// The ways to write `total` as a sum of ascending parts, none over `largest`.
pub(crate) fn partitions(total: usize, largest: usize) -> Vec<Vec<usize>> {
    if total == 0 {
        return vec![Vec::new()];
    }
    let ending = |last| {
        partitions(total - last, last).into_iter().map(move |rest| [rest, vec![last]].concat())
    };
    (1..=largest.min(total)).flat_map(ending).collect()
}

/// The renamings whose cycles have these lengths, in ascending order.
fn of_type(mut cycles: Vec<usize>) -> Renamings {
    cycles.reverse();
    let mut renamings = Renamings { share: 1.0, fixed_sets: [0.0; LARGEST_SET + 1] };
    renamings.fixed_sets[0] = 1.0;
    for equal in cycles.chunk_by(|a, b| a == b) {
        for (earlier, &length) in equal.iter().enumerate() {
            renamings.share /= (length * (earlier + 1)) as f64;
            // A fixed set holds each cycle whole or not at all.
            for size in (length..=LARGEST_SET).rev() {
                renamings.fixed_sets[size] += renamings.fixed_sets[size - length];
            }
        }
    }
    renamings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_digits_give_the_bell_numbers() {
        let mut orbits = Orbits::new(Digit::new(9).unwrap());
        let counts = [1, 2, 3, 4, 9].map(|runs| orbits.count([0, runs, 0, 0, 0, 0]).round());
        assert_eq!(counts, [1.0, 2.0, 5.0, 15.0, 21147.0]);
    }
}
