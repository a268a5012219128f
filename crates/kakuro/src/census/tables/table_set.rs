//! A growing set of tables, in which equal ones merge and their weights add up.
//!
//! A general hash map would box each row or hash it again at each doubling. Here the rows lie in
//! one array, and a slot holds half of a row's hash beside its place.

use crate::fillings::limbs;

const FEWEST_SLOTS: usize = 64;

pub(super) struct TableSet {
    bit_words: usize,
    row_len: usize,
    rows: Vec<u64>,
    len: usize,
    /// The high half of a hash, then the row's place plus 1; or 0. At most half are in use.
    slots: Vec<u64>,
}

/// The same on every machine, since shards divide tables by it.
#[inline(always)]
pub(super) fn hash(reached: &[u64], several: &[u64]) -> u64 {
    let fold = |first: u64, second: u64| {
        let (low, high) = first.carrying_mul(second, 0);
        low ^ high
    };
    let step = |hash: u64, (&reached, &several): (&u64, &u64)| {
        fold(hash ^ reached ^ 0x243f_6a88_85a3_08d3, several ^ 0x9e37_79b9_7f4a_7c15)
    };
    fold(reached.iter().zip(several).fold(0, step), 0xd134_2543_de82_ef95)
}

impl TableSet {
    /// For tables with `words` for each of their two sets of bits.
    pub fn new(words: usize, limbs: usize) -> TableSet {
        let (bit_words, slots) = (2 * words, vec![0; FEWEST_SLOTS]);
        TableSet { bit_words, row_len: bit_words + limbs, rows: Vec::new(), len: 0, slots }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> u64 {
        8 * (self.rows.len() + self.slots.len()) as u64
    }

    pub fn into_rows(mut self) -> Vec<u64> {
        self.rows.shrink_to_fit();
        self.rows
    }

    /// The weight of a table, which is 0 if it is new.
    #[inline(always)]
    pub fn weight_of(&mut self, reached: &[u64], several: &[u64]) -> &mut [u64] {
        self.find(hash(reached, several) >> 32, reached, several)
    }

    #[inline(always)]
    fn find(&mut self, tag: u64, reached: &[u64], several: &[u64]) -> &mut [u64] {
        if 2 * self.len >= self.slots.len() {
            self.grow();
        }
        let mut slot = self.home(tag);
        let start = loop {
            let found = self.slots[slot];
            if found == 0 {
                let start = self.rows.len();
                self.len += 1;
                self.slots[slot] = tag << 32 | self.len as u64;
                self.rows.extend_from_slice(reached);
                self.rows.extend_from_slice(several);
                self.rows.resize(start + self.row_len, 0);
                break start;
            }
            if found >> 32 == tag {
                let start = (found as u32 as usize - 1) * self.row_len;
                let (old_reached, old_several) = self.rows[start..].split_at(reached.len());
                let same = |old: &[u64], new: &[u64]| old.iter().zip(new).all(|(a, b)| a == b);
                if same(old_reached, reached) && same(old_several, several) {
                    break start;
                }
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        };
        &mut self.rows[start + self.bit_words..start + self.row_len]
    }

    /// Slots are in the order of their hashes, so growing and draining go through memory in order.
    #[inline(always)]
    fn home(&self, tag: u64) -> usize {
        ((tag * self.slots.len() as u64) >> 32) as usize
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![0; 2 * self.slots.len()];
        for found in std::mem::replace(&mut self.slots, doubled).into_iter().filter(|&it| it != 0) {
            let mut slot = self.home(found >> 32);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = found;
        }
    }

    /// Moves every table of `other` into this set.
    pub fn absorb(&mut self, other: &mut TableSet) {
        // Tables that arrive in the order of their hashes would pile up in a set too small.
        while 2 * (self.len + other.len) >= self.slots.len() {
            self.grow();
        }
        other.slots.retain(|&found| found != 0);
        for batch in other.slots.chunks(32) {
            // Reading the slots first lets their cache misses overlap.
            std::hint::black_box(
                batch.iter().fold(0, |any, it| any | self.slots[self.home(it >> 32)]),
            );
            for &found in batch {
                let row = &other.rows[(found as u32 as usize - 1) * self.row_len..][..self.row_len];
                let (bits, added) = row.split_at(self.bit_words);
                let (reached, several) = bits.split_at(self.bit_words / 2);
                limbs::add_multiple(self.find(found >> 32, reached, several), added, 1);
            }
        }
        other.slots.clear();
        other.slots.resize(other.len.next_power_of_two().max(FEWEST_SLOTS), 0);
        other.rows.clear();
        other.len = 0;
    }
}
