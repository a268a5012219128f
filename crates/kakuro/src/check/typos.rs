//! How likely a repair is to be the true one.

use crate::combos;

/// Digits that are misread for each other in small print.
const LOOK_ALIKES: [&[u8; 2]; 8] = [b"17", b"35", b"38", b"49", b"56", b"68", b"69", b"08"];

/// The less likely the repair, the higher; each 2 stand for about half the odds.
///
/// It weighs the slip that would have turned the true sum into the typed one, and that setters
/// favour sums with few combinations.
pub(super) fn surprise(typed: u32, meant: u32, cells: usize) -> i32 {
    let commonness = |sum: u32| {
        let count = u8::try_from(sum).map_or(0, |sum| combos::combinations(sum, cells).len());
        (count * count).max(1).ilog2() as i32
    };
    slip(typed.to_string().as_bytes(), meant.to_string().as_bytes()) + commonness(meant)
        - commonness(typed)
}

fn slip(typed: &[u8], meant: &[u8]) -> i32 {
    match (typed, meant) {
        ([a, b], [c, d]) if a == d && b == c => 0,
        ([a, b], [c, d]) if a == c => substitution(*b, *d),
        ([a, b], [c, d]) if b == d => substitution(*a, *c),
        ([a], [b]) => substitution(*a, *b),
        _ if lacks_one_digit(typed, meant) || lacks_one_digit(meant, typed) => 2,
        _ => 8,
    }
}

fn substitution(typed: u8, meant: u8) -> i32 {
    let alike = LOOK_ALIKES.iter().any(|pair| pair.contains(&typed) && pair.contains(&meant));
    if alike || typed.abs_diff(meant) == 1 { 1 } else { 4 }
}

fn lacks_one_digit(short: &[u8], long: &[u8]) -> bool {
    (0..long.len()).any(|gap| long[..gap].iter().chain(&long[gap + 1..]).eq(short))
}
