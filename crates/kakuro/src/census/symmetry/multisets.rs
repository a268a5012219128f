//! From the classes of each part to those of the whole diagram.
//!
//! Parts of one shape can be exchanged, so a class of the whole is a multiset of the parts'
//! classes. The dual acts on all parts at once. So the classes here are made without it, and it
//! comes last: it leaves the *self-dual* ones alone, and pairs off the others.

use std::collections::BTreeMap;

use num_bigint::BigUint;

/// A split by symmetries is given up past this many rows, or this many parts of one shape.
const MAX_ROWS: usize = 5000;
const MAX_COPIES: usize = 16;

pub(in crate::census) fn factorial(count: usize) -> BigUint {
    (1..=count).map(BigUint::from).product()
}

/// The ways to choose `size` of so many things, with repeats.
fn multisets(things: &BigUint, size: usize) -> BigUint {
    (0..size).fold(BigUint::from(1u8), |ways, chosen| ways * (things + chosen) / (chosen + 1))
}

/// How many classes there are without the dual.
#[derive(Clone, Debug, Default)]
pub(in crate::census) struct ClassCount {
    pub all: BigUint,
    pub self_dual: BigUint,
}

impl ClassCount {
    pub fn of_kinds(kinds: &[ClassKind]) -> ClassCount {
        let self_dual = kinds.iter().filter(|kind| kind.self_dual).map(|kind| &kind.classes).sum();
        ClassCount { all: kinds.iter().map(|kind| &kind.classes).sum(), self_dual }
    }

    /// The classes, with the dual, of a diagram that has so many copies of each of these parts.
    pub fn of_whole(parts: impl Iterator<Item = (ClassCount, usize)>) -> BigUint {
        let (mut all, mut self_dual) = (BigUint::from(1u8), BigUint::from(1u8));
        for (part, copies) in parts {
            let pairs = (&part.all - &part.self_dual) / 2u8;
            let with_pairs =
                |count| multisets(&pairs, count) * multisets(&part.self_dual, copies - 2 * count);
            all *= multisets(&part.all, copies);
            self_dual *= (0..=copies / 2).map(with_pairs).sum::<BigUint>();
        }
        (all + self_dual) / 2u8
    }
}

/// The classes of a part, without the dual, that are alike in their symmetries.
#[derive(Clone, Debug)]
pub(in crate::census) struct ClassKind {
    /// How many symmetries without the dual leave one of their fillings as it is.
    pub stabiliser: usize,
    pub self_dual: bool,
    pub classes: BigUint,
}

/// Classes by the size of their stabiliser.
type ByStabiliser = BTreeMap<BigUint, BigUint>;

/// A [`ByStabiliser`] for each number of copies of a part, from 0 up.
type CopySeries = Vec<ByStabiliser>;

/// The classes of the whole by their number of symmetries, unless that has too many rows.
pub(in crate::census) fn classes_by_symmetries(
    parts: &[(Vec<ClassKind>, usize)],
) -> Option<ByStabiliser> {
    let [mut all, mut self_dual] = [unit(0), unit(0)];
    for (kinds, copies) in parts {
        if *copies > MAX_COPIES {
            return None;
        }
        let [mut any, mut own_dual] = [unit(*copies), unit(*copies)];
        for kind in kinds {
            any = times(&any, &choices(kind, 1, *copies));
            // A self-dual whole has each class as often as the dual of that class.
            own_dual =
                times(&own_dual, &choices(kind, if kind.self_dual { 1 } else { 2 }, *copies));
        }
        all = times(&all, &any[*copies..]);
        self_dual = times(&self_dual, &own_dual[*copies..]);
        if all[0].len() > MAX_ROWS {
            return None;
        }
    }
    let mut split = ByStabiliser::new();
    for (stabiliser, classes) in &all[0] {
        let own = self_dual[0].get(stabiliser).cloned().unwrap_or_default();
        *split.entry(stabiliser.clone()).or_default() += (classes - &own) / 2u8;
        *split.entry(stabiliser * 2u8).or_default() += own;
    }
    split.retain(|_, classes| *classes != BigUint::ZERO);
    Some(split)
}

/// The one way to choose nothing.
fn unit(copies: usize) -> CopySeries {
    let mut series = vec![ByStabiliser::new(); copies + 1];
    series[0].insert(1u8.into(), 1u8.into());
    series
}

fn times(first: &[ByStabiliser], second: &[ByStabiliser]) -> CopySeries {
    let mut product = vec![ByStabiliser::new(); first.len()];
    for (copies, first) in first.iter().enumerate() {
        for (second, product) in second.iter().zip(&mut product[copies..]) {
            for (stabiliser, classes) in first {
                for (other, more) in second {
                    *product.entry(stabiliser * other).or_default() += classes * more;
                }
            }
        }
    }
    product
}

/// The multisets of classes of one kind, which are chosen `together` at a time.
fn choices(kind: &ClassKind, together: usize, copies: usize) -> CopySeries {
    // One choice, used once or more. The copies that share a class can be shuffled.
    let mut used = vec![ByStabiliser::new(); copies + 1];
    for uses in 1..=copies / together {
        let stabiliser = factorial(uses) * BigUint::from(kind.stabiliser).pow(uses as u32);
        used[uses * together].insert(stabiliser.pow(together as u32), 1u8.into());
    }
    let available = &kind.classes / together;
    let (mut total, mut power, mut ways) = (unit(copies), unit(copies), BigUint::from(1u8));
    for chosen in (0..copies).take_while(|&chosen| available > chosen.into()) {
        ways = ways * (&available - chosen) / (chosen + 1);
        power = times(&power, &used);
        for (total, power) in total.iter_mut().zip(&power) {
            power
                .iter()
                .for_each(|(key, count)| *total.entry(key.clone()).or_default() += count * &ways);
        }
    }
    total
}
