//! The states of a region.

use std::collections::BTreeMap;

use crate::Digits;
use crate::census::symmetry::GraphSymmetry;

/// The digits that a region has taken in each of its open runs: one *slot* of bits for each run.
pub(super) type State = u128;

pub(super) const SLOT_BITS: usize = 9;
const SLOT: State = (1 << SLOT_BITS) - 1;

/// The most runs that a state describes.
pub(super) const MAX_SLOTS: usize = State::BITS as usize / SLOT_BITS;

/// A state in a table: twice its place in the list of states, plus 1 if several fillings reach it.
pub(super) type TableEntry = u16;

/// A state, and the fillings that reach it. Any number over 1 stands for several.
pub(super) type CountedState = (State, u32);

/// The most states of one charge. Each must have an entry, and more would never be affordable.
pub(super) const MAX_STATES: usize = 1 << 13;

/// A run that a region has begun and not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RunSlot {
    pub run: usize,
    /// How many digits each state has in its slot.
    pub taken: usize,
}

impl RunSlot {
    pub fn moved(self, symmetry: &GraphSymmetry) -> RunSlot {
        RunSlot { run: symmetry.runs[self.run], ..self }
    }
}

/// Of the open runs of some regions: those that their union leaves open; and those followed by the
/// ones that it closes.
pub(super) fn united_runs(
    runs: impl Iterator<Item = RunSlot>,
    digits: usize,
) -> (Vec<RunSlot>, Vec<usize>) {
    let mut taken = BTreeMap::<usize, usize>::new();
    runs.for_each(|open| *taken.entry(open.run).or_default() += open.taken);
    let runs = taken.into_iter().map(|(run, taken)| RunSlot { run, taken });
    let (open, closed): (Vec<_>, Vec<_>) = runs.partition(|it| it.taken < digits);
    let all = open.iter().chain(&closed).map(|it| it.run).collect();
    (open, all)
}

/// The state with its slots moved to these places, and as its dual if `dual_of` gives the digits.
pub(super) fn move_slots(state: State, places: &[usize], dual_of: Option<usize>) -> State {
    let moved = |(slot, place): (usize, &usize)| {
        let set = (state >> (slot * SLOT_BITS) & SLOT) as u16;
        let set = dual_of.map_or(set, |digits| set.reverse_bits() >> (16 - digits));
        State::from(set) << (place * SLOT_BITS)
    };
    places.iter().enumerate().map(moved).sum()
}

/// The state with every digit in each of the first `slots`.
pub(super) fn full_state(slots: usize, digits: usize) -> State {
    (0..slots).map(|slot| ((1 << digits) - 1) << (slot * SLOT_BITS)).sum()
}

/// Twice the sum of the digits in a slot, measured from their mean. The dual negates it.
pub(super) fn offset(state: State, slot: usize, digits: usize) -> i32 {
    let set = Digits::from_bits((state >> (slot * SLOT_BITS) & SLOT) as u16);
    2 * i32::from(set.sum()) - ((digits + 1) * set.len()) as i32
}
