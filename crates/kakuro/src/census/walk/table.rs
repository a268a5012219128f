//! The table of one unit: for each choice of the inner clues, how many solutions it has.
//!
//! The heads of a bundle all add the same tail to the same entry, so they are counted together.
//! For each cell of the tail and each digit, a word has a bit for each of 32 heads that allows
//! the digit there. The AND of one word for each cell, and a count of its bits, gives the heads
//! that allow a whole tail. The digits of the last cell are the lanes of a vector:
//!
//! ```text
//!                         digit 1    digit 2       digit 9
//!   the last cell       [ 0110…1   | 1110…0  | … | 0011…1 ]
//!   the cells before    [ 0101…1   | 0101…1  | … | 0101…1 ]   one word, in every lane
//!   AND, count, add     [ entry    | entry+1 | … | entry+8 ]
//! ```

use std::ops::RangeInclusive;

use fearless_simd::{mask32x16, prelude::*, u32x16, u64x8};

use super::bundles::{Bundle, SLOT_BITS, WORD};
use super::index::{Index, LANES};
use super::route::MAX_TAIL;
use super::run_sets::bits;
use crate::Digits;
use crate::census::error::CensusError;

/// The entries before and after the real ones, where the lanes past a row's ends add their zeros.
const MARGIN: usize = LANES;

/// For a bundle with fewer words than this, counting costs less than asking whether to count.
pub(super) const WORDS_WORTH_SPARING: usize = 3;

/// The entries of a finished table that are not 0, and were not read singly.
pub(super) struct Leftover<'a> {
    pub entries: usize,
    pub unique: u32,
    /// Their solutions, if the table is exact.
    pub solutions: &'a [u32],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Words([u32; LANES]);

pub(super) struct InnerTable<'a> {
    index: &'a Index,
    digits: usize,
    /// If not, an entry of 2 or more only means several.
    histogram: bool,
    entries: Vec<u32>,
    /// Room for [`Leftover::solutions`].
    solutions: Vec<u32>,
    /// How many words the bundle in hand takes.
    words: usize,
    /// By cell of the tail, then by word, the heads that allow each digit.
    allowing: Vec<Words>,
    /// By cell of the tail, then by word, the heads that allow the digits chosen before that cell.
    alive: Vec<u32>,
    /// For each cell of the tail, the digits that some head allows.
    allowed: [u32; MAX_TAIL],
}

impl<'a> InnerTable<'a> {
    pub fn new(index: &'a Index, digits: usize, histogram: bool) -> InnerTable<'a> {
        let entries = vec![0; index.len + 2 * MARGIN];
        let (allowing, alive, allowed) = (Vec::new(), Vec::new(), [0; MAX_TAIL]);
        let solutions = vec![0; if histogram { index.len } else { 0 }];
        InnerTable {
            index,
            digits,
            histogram,
            entries,
            solutions,
            words: 0,
            allowing,
            alive,
            allowed,
        }
    }

    /// Counts every tail of every head in a bundle. A head adds at most 1 to an entry.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, bundle: Bundle) {
        self.transpose(simd, bundle);
        // The entry of the tail that is all ones. It may lie outside the table, as no tail does.
        let mut corner = MARGIN;
        for (cell, axis) in self.index.axes.iter().enumerate() {
            let held = Digits::from_bits((bundle.words[0][0] >> (cell as u32 * SLOT_BITS)) as u16);
            let place = usize::from(held.sum() + 1).wrapping_sub(axis.lowest);
            corner = corner.wrapping_add(place.wrapping_mul(axis.stride));
        }
        match self.index.axes.len() {
            1 => {
                let mut counts = self.row(simd, corner);
                for (lanes, &alive) in self.allowing.iter().zip(&self.alive[..self.words]) {
                    counts += (u32x16::load_array_ref(simd, &lanes.0) & alive).count_ones();
                }
                counts.store_slice(&mut self.entries[corner..corner + LANES]);
            }
            2 => self.add_rows(simd, self.allowed[0], 0, corner),
            _ => self.choose(simd, 0, 0, corner),
        }
    }

    /// Turns the digits of each head into the heads of each digit.
    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S, bundle: Bundle) {
        let (cells, words) = (self.index.axes.len(), bundle.words.len());
        if self.alive.len() < words * cells {
            self.allowing.resize(words * cells, Words([0; LANES]));
            self.alive.resize(words * cells, 0);
        }
        self.words = words;
        self.allowed = [0; MAX_TAIL];
        let all = (1 << self.digits) - 1;
        for (word, heads) in bundle.words.iter().enumerate() {
            let count = (bundle.len - word * WORD).min(WORD);
            let alive = u32::MAX >> (WORD - count);
            self.alive[word] = alive;
            let quarter = |quarter: usize| &heads[quarter * 8..][..8];
            let (a, b) = (u64x8::from_slice(simd, quarter(0)), u64x8::from_slice(simd, quarter(1)));
            let (c, d) = (u64x8::from_slice(simd, quarter(2)), u64x8::from_slice(simd, quarter(3)));
            for (cell, allowed) in self.allowed[..cells].iter_mut().enumerate() {
                let shift = cell as u32 * SLOT_BITS;
                let low = simd.narrow_u64x8(a >> shift, b >> shift);
                let high = simd.narrow_u64x8(c >> shift, d >> shift);
                let free = !simd.narrow_u32x16(low, high) & all;
                let Words(allowing) = &mut self.allowing[cell * words + word];
                for (digit, allowing) in allowing[..9].iter_mut().enumerate() {
                    *allowing = (free & 1 << digit).simd_ne(0).to_bitmask() as u32;
                    *allowed |= u32::from(*allowing & alive != 0) << digit;
                }
            }
        }
    }

    /// Tries each digit but the `used` ones in a cell of the tail before the last two.
    fn choose<S: Simd>(&mut self, simd: S, cell: usize, used: u32, corner: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (axes, words) = (&self.index.axes, self.words);
                for digit in bits(self.allowed[cell] & !used) {
                    let used = used | 1 << digit;
                    let corner = corner.wrapping_add(digit * axes[cell].stride);
                    let deepest = cell + 3 == axes.len();
                    let mut next = self.allowed[cell + 1] & !used;
                    if deepest && !self.histogram && words >= WORDS_WORTH_SPARING {
                        next = self.unsettled_rows(simd, next, used, corner);
                    }
                    if next == 0 {
                        continue;
                    }
                    let (before, after) = self.alive[cell * words..].split_at_mut(words);
                    let allowing = &self.allowing[cell * words..][..words];
                    for (word, after) in after[..words].iter_mut().enumerate() {
                        *after = before[word] & allowing[word].0[digit % LANES];
                    }
                    if deepest {
                        self.add_rows(simd, next, used, corner);
                    } else {
                        self.choose(simd, cell + 1, used, corner);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, first: usize) -> u32x16<S> {
        u32x16::from_slice(simd, &self.entries[first..first + LANES])
    }

    /// Those of the `rows` where the bundle may add to an entry that is still under 2.
    #[inline(always)]
    fn unsettled_rows<S: Simd>(&self, simd: S, rows: u32, used: u32, corner: usize) -> u32 {
        let cell = self.index.axes.len() - 2;
        let (stride, lanes) = (self.index.axes[cell].stride, self.allowed[cell + 1] & !used);
        let mut unsettled = 0;
        for digit in bits(rows) {
            let few = self.row(simd, corner.wrapping_add(digit * stride)).simd_lt(2).to_bitmask();
            unsettled |= u32::from(few as u32 & lanes & !(1 << digit) != 0) << digit;
        }
        unsettled
    }

    /// Counts each digit of `rows` in the last cell but one, with each other digit in the last.
    #[inline(always)]
    fn add_rows<S: Simd>(&mut self, simd: S, rows: u32, used: u32, corner: usize) {
        let (cell, words) = (self.index.axes.len() - 2, self.words);
        let (before, last) = self.allowing[cell * words..][..2 * words].split_at(words);
        let alive = &self.alive[cell * words..][..words];
        let stride = self.index.axes[cell].stride;
        let entries = self.entries.as_mut_slice();
        let first = u32x16::load_array_ref(simd, &last[0].0) & alive[0];
        for digit in bits(rows) {
            let mut counts = (first & before[0].0[digit % LANES]).count_ones();
            for word in 1..words {
                let lanes = u32x16::load_array_ref(simd, &last[word].0);
                counts += (lanes & alive[word] & before[word].0[digit % LANES]).count_ones();
            }
            let taken = mask32x16::from_bitmask(simd, u64::from(used | 1 << digit));
            let row = &mut entries[corner.wrapping_add(digit * stride)..][..LANES];
            let old = u32x16::from_slice(simd, row);
            taken.select(old, old + counts).store_slice(row);
        }
    }

    /// Empties the table, and gives the entries whose twins are sorted.
    ///
    /// Those with ties, and the unique ones if `unique_singly`, and those whose solutions are among
    /// the `listed`, go to `read`: the place, the solutions, and how many shuffles of the twins
    /// leave the entry alone.
    #[inline(always)]
    pub fn drain<S: Simd>(
        &mut self,
        simd: S,
        unique_singly: bool,
        listed: Option<RangeInclusive<u32>>,
        mut read: impl FnMut(usize, u64, u16),
    ) -> Result<Leftover<'_>, CensusError> {
        let index = self.index;
        let entries = &mut self.entries[MARGIN..][..index.len];
        let (mut rest, mut unique_rest) = (0, 0);
        let if_unique = if unique_singly { u32::MAX } else { 0 };
        // Backwards, so that an entry has taken in its shuffles by the time that it is read.
        for (vector, &[unsorted, tied]) in index.special.iter().enumerate().rev() {
            let first = vector * LANES;
            let mut counts = u32x16::from_slice(simd, &entries[first..first + LANES]);
            let misplaced = counts.simd_ne(0).to_bitmask() as u32 & u32::from(unsorted);
            if misplaced != 0 {
                for entry in bits(misplaced).map(|lane| first + lane) {
                    let count = std::mem::take(&mut entries[entry]);
                    let sorted = &mut entries[index.sorted[entry] as usize];
                    *sorted = sorted.checked_add(count).ok_or(CensusError::TooManySolutions)?;
                }
                counts = u32x16::from_slice(simd, &entries[first..first + LANES]);
            }
            let occupied = counts.simd_ne(0).to_bitmask() as u32;
            let unique = counts.simd_eq(1).to_bitmask() as u32;
            let mut taken = occupied & (unique & if_unique | u32::from(tied));
            if let Some(listed) = &listed {
                let is_listed = counts.simd_ge(*listed.start()) & counts.simd_le(*listed.end());
                taken |= occupied & is_listed.to_bitmask() as u32;
            }
            if self.histogram {
                let kept = mask32x16::from_bitmask(simd, (occupied & !taken).into());
                counts.compress(kept).store_slice(&mut self.solutions[rest..rest + LANES]);
            }
            rest += (occupied & !taken).count_ones() as usize;
            unique_rest += (unique & !taken).count_ones();
            for entry in bits(taken).map(|lane| first + lane) {
                let ties = index.ties[entry];
                read(entry, u64::from(entries[entry]) * u64::from(ties), ties);
            }
            entries[first..first + LANES].fill(0);
        }
        let solutions = &self.solutions[..if self.histogram { rest } else { 0 }];
        Ok(Leftover { entries: rest, unique: unique_rest, solutions })
    }
}
