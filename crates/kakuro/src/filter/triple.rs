//! Three cells have at most 48 arrangements, so all are tested at once.
//!
//! ```text
//!   bit    26 … 18      17 … 9        8 … 0
//!          third cell   second cell   first cell
//! ```

use fearless_simd::{prelude::*, u32x16};

use crate::digits::Digits;

/// One more than the largest sum of three cells; its entry is empty.
const SUM_LIMIT: usize = 25;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Arrangements([[u32; 16]; 3]);

/// By sum, padded with zeros.
static ARRANGEMENTS: [Arrangements; SUM_LIMIT + 1] = {
    let mut table = [Arrangements([[0; 16]; 3]); SUM_LIMIT + 1];
    let mut counts = [0; SUM_LIMIT];
    let mut code = 0;
    while code < 9 * 9 * 9 {
        let (first, second, third) = (code % 9, code / 9 % 9, code / 81);
        if first != second && first != third && second != third {
            let sum = first + second + third + 3;
            let packed = 1 << first | 1 << (9 + second) | 1 << (18 + third);
            table[sum].0[counts[sum] / 16][counts[sum] % 16] = packed;
            counts[sum] += 1;
        }
        code += 1;
    }
    table
};

/// Exact filtering of three cells that add up to `sum`. All come back empty if they cannot.
#[inline(always)]
pub(crate) fn narrow_triple<S: Simd>(simd: S, sum: u8, cells: [Digits; 3]) -> [Digits; 3] {
    let bits = |cell: usize| u32::from(cells[cell].bits()) << (9 * cell);
    let absent = u32x16::splat(simd, !(bits(0) | bits(1) | bits(2)));
    let mut used = u32x16::splat(simd, 0);
    for block in &ARRANGEMENTS[usize::from(sum).min(SUM_LIMIT)].0 {
        let block = u32x16::load_array_ref(simd, block);
        used = (block & absent).simd_eq(0).select(used | block, used);
    }
    let used = used.to_array().into_iter().fold(0, |all, lane| all | lane);
    let left = |cell: usize| Digits::from_bits((used >> (9 * cell)) as u16);
    [left(0), left(1), left(2)]
}
