//! Random draws that come out the same on every processor.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::digits::{Digit, Digits, SET_COUNT};

/// A seeded source of choices. It uses integers of fixed width only.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to `count - 1`. The bias, at most `count` in 2^32, is of no account here.
    #[inline(always)]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn chance(&mut self, percent: i32) -> bool {
        (self.below(100) as i32) < percent
    }

    #[inline(always)]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of these digits, unless there is none.
    #[inline(always)]
    pub fn digit(&mut self, digits: Digits) -> Option<Digit> {
        /// The digits of each set, four bits apiece.
        static LISTS: [u64; SET_COUNT] = {
            let mut lists = [0; SET_COUNT];
            let mut set = 1;
            while set < SET_COUNT {
                lists[set] = lists[set & (set - 1)] << 4 | (set.trailing_zeros() as u64 + 1);
                set += 1;
            }
            lists
        };
        Digit::new((LISTS[digits.index()] >> (4 * self.below(digits.len()))) as u8 & 0xf)
    }

    /// How much worse a step of annealing may make things: `temperature` times -log2 of a uniform
    /// draw, with the logarithm taken as straight between powers of two.
    #[inline(always)]
    pub fn slack(&mut self, temperature: i32) -> i32 {
        let draw = self.0.next_u32();
        let in_256ths = (draw | 1 << 8).leading_zeros() << 8 | draw & 0xff;
        (in_256ths as i32 * temperature) >> 8
    }
}

/// Scrambles two numbers into one, for deriving seeds and for hashing: the last step of SplitMix64.
#[inline]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    let mut mixed = first.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(second);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
