//! A `u32` as a set of small numbers.

use std::iter;

/// The places of the bits that are set, the lowest first.
#[inline]
pub(crate) fn ones(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Whether it has fewer than two members.
#[inline]
pub(crate) const fn has_no_choice(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}
