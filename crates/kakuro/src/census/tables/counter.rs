//! Counting to two, in each bit of a vector.

use fearless_simd::{prelude::*, u64x8};

use super::state::TableEntry;

/// What a count by tables is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::census) enum CountTarget {
    /// The clue sets with exactly one solution.
    Unique,
    /// The clue sets with any solution. Tables then do not tell one filling from several.
    ClueSets,
}

impl CountTarget {
    /// The bits of `several` that tables keep.
    pub(super) fn several_mask(self) -> u64 {
        if self == CountTarget::Unique { u64::MAX } else { 0 }
    }
}

pub(super) const LANES: usize = 8;

/// The words of one vector, on a cache line of their own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct VectorWords(pub [u64; LANES]);

/// One count for each bit: 0, 1 or several.
#[derive(Clone, Copy)]
pub(super) struct BitCounts<S: Simd> {
    pub reached: u64x8<S>,
    pub several: u64x8<S>,
}

impl<S: Simd> BitCounts<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> BitCounts<S> {
        BitCounts { reached: u64x8::splat(simd, 0), several: u64x8::splat(simd, 0) }
    }
}

/// Adds the counts of an entry's state. `by_state` has the `reached` and then the `several` of
/// each.
#[inline(always)]
pub(super) fn add_entry<S: Simd, const VECTORS: usize>(
    simd: S,
    counts: &mut [BitCounts<S>; VECTORS],
    by_state: &[[VectorWords; VECTORS]],
    entry: TableEntry,
) {
    // If several fillings reach the state, all that it reaches is reached several times.
    let (reached, several) =
        (&by_state[usize::from(entry & !1)], &by_state[usize::from(entry ^ 1)]);
    for vector in 0..VECTORS {
        let (counts, reached) =
            (&mut counts[vector], u64x8::load_array_ref(simd, &reached[vector].0));
        counts.several |=
            (counts.reached & reached) | u64x8::load_array_ref(simd, &several[vector].0);
        counts.reached |= reached;
    }
}
