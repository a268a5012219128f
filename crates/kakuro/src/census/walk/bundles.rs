//! Sorting heads into *bundles*: those whose inner runs have the same sums so far.

use fearless_simd::{prelude::*, u32x16, u64x8};

use super::index::LANES;
use super::route::{MAX_TAIL, Route};
use crate::census::graph::Graph;

/// In a sorted head, each inner run has this many bits, whatever the highest digit.
pub(super) const SLOT_BITS: u32 = 9;

/// The heads in a word.
pub(super) const WORD: usize = 32;

/// The first `len` heads of `words`.
#[derive(Clone, Copy)]
pub(super) struct Bundle<'a> {
    pub words: &'a [[u64; WORD]],
    pub len: usize,
}

pub(super) struct Bundles {
    digits: u32,
    /// For each inner run, what a unit of its sum adds to a bundle's key.
    strides: Vec<u32>,
    least_key: u32,
    /// A sorting network for the inner twins.
    exchanges: Vec<usize>,
    /// By key: all 0 between calls.
    sizes: Vec<u32>,
    keys: Vec<[u32; LANES]>,
    heads: Vec<[u64; LANES]>,
    /// The key of each bundle, and then where it ends in `sorted`.
    ends: Vec<u32>,
    sorted: Vec<u64>,
}

impl Bundles {
    pub fn new(graph: &Graph, route: &Route) -> Bundles {
        let (mut strides, mut least_key, mut key_count) = (Vec::new(), 0, 1);
        for &run in route.inner.iter().rev() {
            let sums = graph.sums(graph.len(run) - 1);
            strides.insert(0, key_count);
            least_key += key_count * u32::from(*sums.start());
            key_count *= sums.len() as u32;
        }
        let bubbles = |fold: &std::ops::Range<usize>| {
            let first = fold.start;
            fold.clone().flat_map(move |last| (first..last).rev())
        };
        Bundles {
            digits: graph.digits as u32,
            strides,
            least_key,
            exchanges: route.folds.iter().flat_map(bubbles).collect(),
            sizes: vec![0; key_count as usize],
            keys: Vec::new(),
            heads: Vec::new(),
            ends: Vec::new(),
            sorted: Vec::new(),
        }
    }

    /// The bundles of `heads`, each head with its twins put in the order of their sums.
    #[inline(always)]
    pub fn of<S: Simd>(&mut self, simd: S, heads: &[u64]) -> impl Iterator<Item = Bundle<'_>> {
        self.keys.clear();
        self.heads.clear();
        let (whole, rest) = heads.as_chunks();
        let mut last = [0; LANES];
        last[..rest.len()].copy_from_slice(rest);
        for heads in whole.iter().chain([&last]) {
            self.normalise(simd, heads);
        }

        let keys = &self.keys.as_flattened()[..heads.len()];
        if self.ends.len() < heads.len() {
            self.sorted.resize(heads.len() + WORD, 0);
            self.ends.resize(heads.len(), 0);
        }
        let (sizes, ends) = (self.sizes.as_mut_slice(), self.ends.as_mut_slice());
        let mut count = 0;
        for &key in keys {
            ends[count] = key;
            count += usize::from(sizes[key as usize] == 0);
            sizes[key as usize] += 1;
        }
        // In the order of their keys, bundles add to nearly the same entries as the one before.
        if count * WORD < heads.len() {
            ends[..count].sort_unstable();
        }
        let mut start = 0;
        for &key in &ends[..count] {
            start += std::mem::replace(&mut sizes[key as usize], start);
        }
        let sorted = self.sorted.as_mut_slice();
        for (&key, &head) in keys.iter().zip(self.heads.as_flattened()) {
            sorted[sizes[key as usize] as usize] = head;
            sizes[key as usize] += 1;
        }
        for end in &mut ends[..count] {
            *end = std::mem::take(&mut sizes[*end as usize]);
        }
        let sorted = &*sorted;
        ends[..count].iter().scan(0, move |start, &end| {
            let start = std::mem::replace(start, end) as usize;
            let len = end as usize - start;
            Some(Bundle { words: &sorted[start..].as_chunks().0[..len.div_ceil(WORD)], len })
        })
    }

    #[inline(always)]
    fn normalise<S: Simd>(&mut self, simd: S, heads: &[u64; LANES]) {
        let (low, high) = heads.split_at(LANES / 2);
        let (low, high) = (u64x8::from_slice(simd, low), u64x8::from_slice(simd, high));
        // Each run as its sum, followed by its digits.
        let mut runs = [u32x16::splat(simd, 0); MAX_TAIL];
        let runs = &mut runs[..self.strides.len()];
        for (slot, run) in runs.iter_mut().enumerate() {
            let shift = slot as u32 * self.digits;
            let set = simd.narrow_u64x8(low >> shift, high >> shift) & ((1 << self.digits) - 1);
            // The digits that have a 1, a 2, a 4 and an 8 in binary.
            let sum = (set & 0b1_0101_0101).count_ones()
                + ((set & 0b0_0110_0110).count_ones() << 1)
                + ((set & 0b0_0111_1000).count_ones() << 2)
                + ((set & 0b1_1000_0000).count_ones() << 3);
            *run = sum << SLOT_BITS | set;
        }
        for &at in &self.exchanges {
            (runs[at], runs[at + 1]) = (runs[at].min(runs[at + 1]), runs[at].max(runs[at + 1]));
        }
        let mut keys = u32x16::splat(simd, self.least_key.wrapping_neg());
        let (mut low, mut high) = (u64x8::splat(simd, 0), u64x8::splat(simd, 0));
        for (&run, &stride) in runs.iter().zip(&self.strides).rev() {
            keys += (run >> SLOT_BITS) * stride;
            let sets = simd.widen_u32x16(run & ((1 << SLOT_BITS) - 1));
            (low, high) = (low << SLOT_BITS | sets.0, high << SLOT_BITS | sets.1);
        }
        self.keys.push(keys.to_array());
        self.heads.push(bytemuck::cast([low.to_array(), high.to_array()]));
    }
}
