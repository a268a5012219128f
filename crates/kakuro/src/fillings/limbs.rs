//! Counts of any size, kept inline as 64-bit *limbs* with the lowest first.

use num_bigint::BigUint;

pub(crate) fn to_number(limbs: &[u64]) -> BigUint {
    limbs.iter().rfold(BigUint::ZERO, |number, &limb| (number << 64) + limb)
}

/// How many limbs hold every number up to `most`.
pub(crate) fn limbs_for(most: &BigUint) -> usize {
    most.iter_u64_digits().len().max(1)
}

/// Adds `term` times `factor` to `sum`, which must have room for the result.
#[inline(always)]
pub(crate) fn add_multiple(sum: &mut [u64], term: &[u64], factor: u64) {
    let mut carry = 0;
    for (place, limb) in sum.iter_mut().enumerate() {
        let term = term.get(place).copied().unwrap_or(0);
        (*limb, carry) = term.carrying_mul_add(factor, *limb, carry);
    }
}

/// Adds `first` times `second` to `sum`, which must have room for the result.
#[inline(always)]
pub(crate) fn add_product(sum: &mut [u64], first: &[u64], second: &[u64]) {
    if let [only] = sum {
        *only += first[0] * second[0];
        return;
    }
    for (place, &factor) in second.iter().enumerate().take(sum.len()) {
        add_multiple(&mut sum[place..], first, factor);
    }
}
