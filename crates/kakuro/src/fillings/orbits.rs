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
        let mut types = Vec::new();
        add_types(usize::from(digits.get()), &mut Vec::new(), &mut types);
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

/// Adds each cycle type that continues `cycles`, longest first, over `left` more digits.
fn add_types(left: usize, cycles: &mut Vec<usize>, types: &mut Vec<Renamings>) {
    for length in 1..=left.min(cycles.last().copied().unwrap_or(left)) {
        cycles.push(length);
        add_types(left - length, cycles, types);
        cycles.pop();
    }
    if left > 0 {
        return;
    }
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
    types.push(renamings);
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
