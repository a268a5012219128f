use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Digit, Vectors};

/// Marks in `used` the digits of every arrangement that begins with `chosen`.
fn arrange(clue: Option<u8>, cells: &[Digits], chosen: &mut Vec<Digit>, used: &mut [Digits]) {
    let Some(&cell) = cells.get(chosen.len()) else {
        if clue.is_none_or(|sum| sum == chosen.iter().map(|digit| digit.get()).sum::<u8>()) {
            used.iter_mut().zip(&*chosen).for_each(|(used, &digit)| *used |= digit);
        }
        return;
    };
    for digit in cell {
        if !chosen.contains(&digit) {
            chosen.push(digit);
            arrange(clue, cells, chosen, used);
            chosen.pop();
        }
    }
}

#[test]
fn every_width_keeps_exactly_the_digits_of_some_arrangement() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..6000 {
        let len = 1 + round % MAX_RUN;
        let cells: Vec<Digits> = (0..len).map(|_| Digits::from_bits(rng.random())).collect();
        let clue = match rng.random_range(0..10) {
            0 => None,
            1 => Some(rng.random()),
            _ => Some(rng.random_range(sets::sums(len))),
        };
        let mut expected = vec![Digits::NONE; len];
        arrange(clue, &cells, &mut Vec::new(), &mut expected);
        let expected = Some(expected).filter(|cells| !cells[0].is_empty());
        for vectors in Vectors::ALL {
            let mut left = cells.clone();
            let holds = dispatch!(vectors.level(), simd => narrow(simd, clue, &mut left));
            assert_eq!(holds.then_some(left), expected, "{clue:?} in {cells:?} on {vectors}");
        }
    }
}
