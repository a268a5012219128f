//! Three or four cells have so few arrangements that all are tested, a vector of them at a time.
//!
//! An arrangement is one word, with the bit of each cell's digit set. So are the candidates.
//!
//! ```text
//!   bit    35 … 27       26 … 18      17 … 9        8 … 0
//!          fourth cell   third cell   second cell   first cell
//! ```

use fearless_simd::{prelude::*, u32x16, u64x8};

use crate::digits::Digits;

/// Sums from this one on have no arrangement of three or four cells.
const SUM_LIMIT: usize = 31;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

/// The arrangement that `code` spells in base 9, with its sum; none if a digit is repeated.
const fn arrangement(mut code: usize, cells: usize) -> Option<(u64, usize)> {
    let (mut word, mut sum, mut digits, mut cell) = (0, 0, 0u16, 0);
    while cell < cells {
        word |= 1 << (9 * cell + code % 9);
        digits |= 1 << (code % 9);
        sum += code % 9 + 1;
        code /= 9;
        cell += 1;
    }
    if digits.count_ones() as usize == cells { Some((word, sum)) } else { None }
}

/// By sum, padded with zeros to the most that there are.
static TRIPLES: [Aligned<[[u32; 16]; 3]>; SUM_LIMIT + 1] = {
    let mut table = [Aligned([[0; 16]; 3]); SUM_LIMIT + 1];
    let mut counts = [0; SUM_LIMIT];
    let mut code = 0;
    while code < 9 * 9 * 9 {
        if let Some((word, sum)) = arrangement(code, 3) {
            table[sum].0[counts[sum] / 16][counts[sum] % 16] = word as u32;
            counts[sum] += 1;
        }
        code += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Quads {
    blocks: Aligned<[[u64; 8]; 36]>,
    count: usize,
}

/// By sum.
static QUADS: [Quads; SUM_LIMIT + 1] = {
    let mut table = [Quads { blocks: Aligned([[0; 8]; 36]), count: 0 }; SUM_LIMIT + 1];
    let mut code = 0;
    while code < 9 * 9 * 9 * 9 {
        if let Some((word, sum)) = arrangement(code, 4) {
            let quads = &mut table[sum];
            quads.blocks.0[quads.count / 8][quads.count % 8] = word;
            quads.count += 1;
        }
        code += 1;
    }
    table
};

#[inline(always)]
fn pack<const N: usize>(cells: [Digits; N]) -> u64 {
    (0..N).fold(0, |word, cell| word | u64::from(cells[cell].bits()) << (9 * cell))
}

#[inline(always)]
fn unpack<const N: usize>(word: u64) -> [Digits; N] {
    let mut cells = [Digits::NONE; N];
    for (cell, digits) in cells.iter_mut().enumerate() {
        *digits = Digits::from_bits((word >> (9 * cell)) as u16);
    }
    cells
}

/// Exact filtering of three cells that add up to `sum`. All come back empty if they cannot.
#[inline(always)]
pub(crate) fn narrow_triple<S: Simd>(simd: S, sum: u8, cells: [Digits; 3]) -> [Digits; 3] {
    let absent = u32x16::splat(simd, !pack(cells) as u32);
    let mut used = u32x16::splat(simd, 0);
    for block in &TRIPLES[usize::from(sum).min(SUM_LIMIT)].0 {
        let block = u32x16::load_array_ref(simd, block);
        used = (block & absent).simd_eq(0).select(used | block, used);
    }
    unpack(used.to_array().into_iter().fold(0, |all, lane| all | lane).into())
}

/// As [`narrow_triple`], for four cells.
#[inline(always)]
pub(crate) fn narrow_quad<S: Simd>(simd: S, sum: u8, cells: [Digits; 4]) -> [Digits; 4] {
    let quads = &QUADS[usize::from(sum).min(SUM_LIMIT)];
    let absent = u64x8::splat(simd, !pack(cells));
    // Each combination fills three vectors, which gather apart so that none waits for another.
    let mut used = [u64x8::splat(simd, 0); 3];
    for blocks in quads.blocks.0[..quads.count / 8].as_chunks::<3>().0 {
        for (used, block) in used.iter_mut().zip(blocks) {
            let block = u64x8::load_array_ref(simd, block);
            *used = (block & absent).simd_eq(0).select(*used | block, *used);
        }
    }
    unpack((used[0] | used[1] | used[2]).to_array().into_iter().fold(0, |all, lane| all | lane))
}
