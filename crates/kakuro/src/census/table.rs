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

use std::ops::Range;

use fearless_simd::{mask32x16, prelude::*, u32x16};

use super::Error;
use super::bundles::SLOT_BITS;
use super::graph::{Clues, Graph, bits};
use super::layout::{Layout, MAX_TAIL};
use crate::Digits;

pub(super) const LANES: usize = 16;

/// The heads in a word.
pub(super) const WORD: usize = 32;

/// The rows of a plane, which holds the digits of the last two cells.
const ROWS: usize = 9;

/// The sums of one inner run.
#[derive(Clone, Copy)]
struct Axis {
    run: usize,
    lowest: usize,
    stride: usize,
}

/// The axes, and how many entries they span.
fn axes(graph: &Graph, layout: &Layout) -> (Vec<Axis>, usize) {
    let mut axes = Vec::new();
    let mut stride = 1usize;
    for &run in layout.inner.iter().rev() {
        let sums = graph.sums(graph.len(run));
        axes.insert(0, Axis { run, lowest: (*sums.start()).into(), stride });
        // Rows narrower than a vector would overlap, and each load would wait for the last store.
        stride = stride.saturating_mul(sums.len()).max(LANES);
    }
    (axes, stride)
}

pub(super) fn table_len(graph: &Graph, layout: &Layout) -> usize {
    axes(graph, layout).1
}

/// Where each choice of inner clues lies. All threads share it.
pub(super) struct Index {
    axes: Vec<Axis>,
    /// The entries before and after the real ones, where whole planes add their zeros.
    margin: usize,
    len: usize,
    digits: usize,
    /// For each entry, the one with the same clues and the twins sorted. It is never a later one.
    sorted: Vec<u32>,
    /// For each entry, how many shuffles of twins leave it alone.
    ties: Vec<u16>,
    /// For each vector of entries, the lanes that are not sorted, and those that have ties.
    special: Vec<[u16; 2]>,
}

impl Index {
    pub fn new(graph: &Graph, layout: &Layout) -> Index {
        let (axes, span) = axes(graph, layout);
        let row = axes.iter().rev().nth(1).map_or(0, |axis| axis.stride);
        let margin = (ROWS * row + LANES).next_multiple_of(LANES);
        let len = span.next_multiple_of(LANES);
        let special = vec![[0; 2]; len / LANES];
        let (sorted, ties) = (vec![0; len], vec![1; len]);
        let mut index = Index { axes, margin, len, digits: graph.digits, sorted, ties, special };
        if !layout.folds.is_empty() {
            let counts = layout.inner.iter().map(|&run| graph.sums(graph.len(run)).len());
            index.fold(&layout.folds, &counts.collect::<Vec<_>>());
        }
        index
    }

    fn fold(&mut self, folds: &[Range<usize>], counts: &[usize]) {
        let mut sums = [0; MAX_TAIL];
        loop {
            let mut sorted = sums;
            let mut ties = 1;
            for fold in folds {
                let twins = &mut sorted[fold.clone()];
                twins.sort_unstable();
                let tied = twins.chunk_by(usize::eq).flat_map(|same| 1..=same.len() as u16);
                ties *= tied.product::<u16>();
            }
            let [entry, sorted] = [sums, sorted].map(|sums| {
                self.axes.iter().zip(sums).map(|(axis, sum)| axis.stride * sum).sum::<usize>()
            });
            (self.sorted[entry], self.ties[entry]) = (sorted as u32, ties);
            let [unsorted, tied] = &mut self.special[entry / LANES];
            *unsorted |= u16::from(sorted != entry) << (entry % LANES);
            *tied |= u16::from(ties > 1) << (entry % LANES);
            let Some(axis) = (0..counts.len()).rfind(|&axis| sums[axis] + 1 < counts[axis]) else {
                return;
            };
            sums[axis] += 1;
            sums[axis + 1..].fill(0);
        }
    }

    /// Writes the inner clues of an entry.
    #[inline]
    pub fn read(&self, entry: usize, clues: &mut Clues) {
        let mut rest = entry as u32;
        for axis in &self.axes {
            clues[axis.run] = (rest / axis.stride as u32) as u8 + axis.lowest as u8;
            rest %= axis.stride as u32;
        }
    }
}

/// Takes the entries of a finished table that are not 0 and have their twins sorted.
pub(super) trait Reader {
    /// Takes entries with no ties and several solutions, when only their number matters.
    fn several(&mut self, entries: u32);

    /// Takes an entry that `ties` shuffles of the inner twins leave alone.
    fn entry(&mut self, entry: usize, solutions: u64, ties: u32);
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Words([u32; LANES]);

pub(super) struct Table<'a> {
    index: &'a Index,
    entries: Vec<u32>,
    /// For the bundle in hand: by cell of the tail, then by word, the heads that allow each digit.
    allowing: Vec<Words>,
    /// By cell of the tail, then by word, the heads that allow the digits chosen before that cell.
    alive: Vec<u32>,
    words: usize,
}

impl<'a> Table<'a> {
    pub fn new(index: &'a Index) -> Table<'a> {
        let entries = vec![0; index.len + 2 * index.margin];
        Table { index, entries, allowing: Vec::new(), alive: Vec::new(), words: 0 }
    }

    /// Counts every tail of every head in a bundle. A head adds at most 1 to an entry.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, bundle: &[u64]) {
        let axes = &self.index.axes;
        self.words = bundle.len().div_ceil(WORD);
        if self.alive.len() < self.words * axes.len() {
            self.allowing.resize(self.words * axes.len(), Words([0; LANES]));
            self.alive.resize(self.words * axes.len(), 0);
        }
        self.alive[..self.words].fill(u32::MAX);
        let all = (1 << self.index.digits) - 1;
        // The entry of the tail that is all ones. It may lie outside the table, as no tail does.
        let mut corner = self.index.margin;
        for (cell, axis) in axes.iter().enumerate() {
            let shift = cell as u32 * SLOT_BITS;
            let sum = usize::from(Digits::from_bits((bundle[0] >> shift) as u16).sum()) + 1;
            corner = corner.wrapping_add(sum.wrapping_sub(axis.lowest).wrapping_mul(axis.stride));
            for (word, heads) in bundle.chunks(WORD).enumerate() {
                let mut words = u32x16::splat(simd, 0);
                for (bit, &head) in heads.iter().enumerate() {
                    let free = mask32x16::from_bitmask(simd, !head >> shift & all);
                    words = free.select(words | 1 << bit, words);
                }
                words.store_array(&mut self.allowing[cell * self.words + word].0);
            }
        }
        match axes.len() {
            1 => {
                let row = &mut self.entries[corner..corner + LANES];
                let mut counts = u32x16::from_slice(simd, row);
                for words in &self.allowing[..self.words] {
                    counts += u32x16::load_array_ref(simd, &words.0).count_ones();
                }
                counts.store_slice(row);
            }
            2 => self.add_plane(simd, all as u32, corner),
            _ => self.choose(simd, 0, all as u32, corner),
        }
    }

    /// Tries each of the `unused` digits in a cell of the tail before the last two.
    fn choose<S: Simd>(&mut self, simd: S, cell: usize, unused: u32, corner: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (axes, words) = (&self.index.axes, self.words);
                for digit in bits(unused) {
                    let (before, after) = self.alive[cell * words..].split_at_mut(words);
                    let allowing = &self.allowing[cell * words..];
                    let mut any = 0;
                    for ((after, before), allowing) in after.iter_mut().zip(before).zip(allowing) {
                        *after = *before & allowing.0[digit % LANES];
                        any |= *after;
                    }
                    if any == 0 {
                        continue;
                    }
                    let corner = corner.wrapping_add(digit * axes[cell].stride);
                    if cell + 3 == axes.len() {
                        self.add_plane(simd, unused ^ 1 << digit, corner);
                    } else {
                        self.choose(simd, cell + 1, unused ^ 1 << digit, corner);
                    }
                }
            },
        );
    }

    /// Counts each two different `unused` digits in the last two cells.
    #[inline(always)]
    fn add_plane<S: Simd>(&mut self, simd: S, unused: u32, corner: usize) {
        let (cell, words) = (self.index.axes.len() - 2, self.words);
        let (rows, lanes) = self.allowing[cell * words..][..2 * words].split_at(words);
        let zero = u32x16::splat(simd, 0);
        let mut counts = [zero; ROWS];
        for ((&alive, rows), lanes) in self.alive[cell * words..].iter().zip(rows).zip(lanes) {
            let lanes = u32x16::load_array_ref(simd, &lanes.0) & alive;
            for (counts, &row) in counts.iter_mut().zip(&rows.0) {
                *counts += (lanes & row).count_ones();
            }
        }
        let stride = self.index.axes[cell].stride;
        for (digit, &counts) in counts.iter().enumerate() {
            let others = (unused ^ 1 << digit) * (unused >> digit & 1);
            let counts = mask32x16::from_bitmask(simd, others.into()).select(counts, zero);
            let row = &mut self.entries[corner + digit * stride..][..LANES];
            (u32x16::from_slice(simd, row) + counts).store_slice(row);
        }
    }

    /// Hands over the entries, singly if `each`, and leaves the table empty. Returns their total.
    #[inline(always)]
    pub fn drain<S: Simd>(
        &mut self,
        simd: S,
        each: bool,
        reader: &mut impl Reader,
    ) -> Result<u64, Error> {
        let index = self.index;
        let entries = &mut self.entries[index.margin..][..index.len];
        let mut total = 0;
        // Backwards, so that an entry has taken in its shuffles by the time that it is read.
        for (vector, &[unsorted, tied]) in index.special.iter().enumerate().rev() {
            let first = vector * LANES;
            let mut counts = u32x16::from_slice(simd, &entries[first..first + LANES]);
            let mut occupied = counts.simd_ne(0).to_bitmask() as u32;
            if occupied == 0 {
                continue;
            }
            if occupied & u32::from(unsorted) != 0 {
                for entry in bits(occupied & u32::from(unsorted)).map(|lane| first + lane) {
                    let count = std::mem::take(&mut entries[entry]);
                    let sorted = &mut entries[index.sorted[entry] as usize];
                    *sorted = sorted.checked_add(count).ok_or(Error::TooManySolutions)?;
                }
                counts = u32x16::from_slice(simd, &entries[first..first + LANES]);
                occupied = counts.simd_ne(0).to_bitmask() as u32;
            }
            let (low, high) = simd.widen_u32x16(counts);
            total += (low + high).reduce_sum();
            let notable = counts.simd_eq(1).to_bitmask() as u32 | u32::from(tied);
            let singly = if each { occupied } else { occupied & notable };
            reader.several((occupied ^ singly).count_ones());
            for entry in bits(singly).map(|lane| first + lane) {
                let ties = index.ties[entry];
                reader.entry(entry, u64::from(entries[entry]) * u64::from(ties), ties.into());
            }
            entries[first..first + LANES].fill(0);
        }
        Ok(total)
    }
}
