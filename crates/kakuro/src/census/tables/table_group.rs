//! The tables of one charge.

use super::state::{CountedState, MAX_STATES, State, TableEntry};

/// The tables of one charge, as rows of words:
///
/// ```text
///   | reached: a bit for each state | several: the same | weight: limbs |
/// ```
#[derive(Clone, Debug)]
pub(super) struct TableGroup {
    pub charge: i32,
    /// Ascending.
    pub states: Vec<State>,
    pub limbs: usize,
    pub rows: Vec<u64>,
}

/// One row of a [`TableGroup`].
#[derive(Clone, Copy)]
pub(super) struct TableRow<'a> {
    /// The bits of `reached`, then those of `several`.
    pub bits: &'a [u64],
    pub weight: &'a [u64],
}

impl TableGroup {
    /// The group of these tables, each with its weight. None if they have too many states.
    pub fn listed(charge: i32, tables: &[(Vec<CountedState>, &[u64])]) -> Option<TableGroup> {
        let mut states: Vec<_> =
            tables.iter().flat_map(|(table, _)| table).map(|it| it.0).collect();
        states.sort_unstable();
        states.dedup();
        let mut group =
            TableGroup { charge, states, limbs: tables.first()?.1.len(), rows: Vec::new() };
        let words = Some(group.words()).filter(|_| group.states.len() <= MAX_STATES)?;
        for (table, weight) in tables {
            let mut bits = vec![0; 2 * words];
            for &(state, fillings) in table {
                let place = group.states.partition_point(|&it| it < state);
                let (word, bit) = (place / 64, 1 << (place % 64));
                bits[words + word] |= if fillings > 1 { bit } else { bits[word] & bit };
                bits[word] |= bit;
            }
            group.rows.extend(bits.iter().chain(*weight));
        }
        Some(group)
    }

    /// Tables of weight 1 that reach each of their states once.
    pub fn of_single_fillings(charge: i32, tables: &[Vec<State>]) -> Option<TableGroup> {
        let once =
            |states: &Vec<State>| (states.iter().map(|&it| (it, 1)).collect(), [1].as_slice());
        TableGroup::listed(charge, &tables.iter().map(once).collect::<Vec<_>>())
    }

    /// The words of one bit for each state.
    pub fn words(&self) -> usize {
        self.states.len().div_ceil(64)
    }

    pub fn row_len(&self) -> usize {
        2 * self.words() + self.limbs
    }

    pub fn len(&self) -> usize {
        self.rows.len() / self.row_len()
    }

    #[inline(always)]
    pub fn row(&self, place: usize) -> TableRow<'_> {
        let row = &self.rows[place * self.row_len()..][..self.row_len()];
        let (bits, weight) = row.split_at(2 * self.words());
        TableRow { bits, weight }
    }

    pub fn tables(&self) -> impl Iterator<Item = TableRow<'_>> {
        (0..self.len()).map(|place| self.row(place))
    }

    /// How many groups it stands for: itself, and its dual unless that is itself too.
    pub fn copies(&self) -> u64 {
        if self.charge == 0 { 1 } else { 2 }
    }
}

impl TableRow<'_> {
    /// Calls `visit` with each entry, ascending.
    #[inline(always)]
    pub fn each_entry(self, mut visit: impl FnMut(TableEntry)) {
        let (reached, several) = self.bits.split_at(self.bits.len() / 2);
        for (word, (&(mut left), &several)) in reached.iter().zip(several).enumerate() {
            while left != 0 {
                let bit = left.trailing_zeros();
                visit((128 * word as u32 + 2 * bit + (several >> bit & 1) as u32) as TableEntry);
                left &= left - 1;
            }
        }
    }
}

/// A group as it is or as its dual, with its states rewritten for a join.
pub(super) struct GroupView<'a> {
    pub charge: i32,
    /// None for those that no table reaches.
    pub states: Vec<Option<State>>,
    pub group: &'a TableGroup,
}

impl GroupView<'_> {
    /// The states that share no digit with `other`: the place of each, and the two united.
    pub fn fitting(&self, other: State) -> impl Iterator<Item = (u16, State)> {
        let united =
            move |state: &Option<State>| state.filter(|it| it & other == 0).map(|it| it | other);
        (0..).zip(&self.states).filter_map(move |(place, state)| Some((place, united(state)?)))
    }
}
