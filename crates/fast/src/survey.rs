//! Judging every lane after its sweeps, and choosing where it would guess.

use fearless_simd::prelude::*;

use crate::candidates::ALL_DIGITS;
use crate::sweep::Grid;

/// Where a stalled board guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Branching {
    /// At the spot that promises the smallest search.
    Cheapest,
    /// At the first unsolved spot, so that the first solution is the greatest.
    RowOrder,
}

/// A rank keeps a spot's score above its index, so the highest rank names the best spot.
const INDEX_BITS: u32 = 7;

/// The index of the spot that a rank belongs to.
#[inline(always)]
pub(crate) fn spot_of(rank: u16) -> usize {
    usize::from(rank) % (1 << INDEX_BITS)
}

impl<S: Simd> Grid<S> {
    /// The lanes where a unit has no place left for some digit, or a spot has no candidate.
    #[inline(always)]
    pub(crate) fn failed(&self, simd: S) -> S::mask16s {
        let mut placeable = S::u16s::splat(simd, ALL_DIGITS);
        for [a, b, c] in self.bands.iter().chain(&self.stacks) {
            for line in 0..3 {
                placeable &= a[line] | b[line] | c[line];
            }
        }
        for &[top, middle, bottom] in self.bands.as_flattened() {
            placeable &= top | middle | bottom;
        }
        let mut lowest = placeable;
        for &spot in &self.spots[..81] {
            lowest = lowest.min(spot);
        }
        placeable.simd_ne(ALL_DIGITS) | lowest.simd_eq(0)
    }

    /// The rank of each lane's best spot to guess at, or 0 if none is unsolved.
    #[inline(always)]
    pub(crate) fn best_guess(&self, simd: S, branching: Branching) -> S::u16s {
        match branching {
            Branching::Cheapest => self.cheapest(simd),
            Branching::RowOrder => self.first_unsolved(simd),
        }
    }

    #[inline(always)]
    fn first_unsolved(&self, simd: S) -> S::u16s {
        let mut best = S::u16s::splat(simd, 0);
        for (index, &spot) in self.spots[..81].iter().enumerate().rev() {
            let rank = S::u16s::splat(simd, 1 << INDEX_BITS | index as u16);
            best = (spot & (spot - 1)).simd_eq(0).select(best, rank);
        }
        best
    }

    /// Prefers a spot with few candidates, and then one whose row, column and
    /// box hold many, since a guess there takes the most away.
    #[inline(always)]
    fn cheapest(&self, simd: S) -> S::u16s {
        let zero = S::u16s::splat(simd, 0);
        let mut sizes = [[zero; 9]; 9];
        let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [[zero; 3]; 3]);
        for row in 0..9 {
            for column in 0..9 {
                let size = self.spots[row * 9 + column].count_ones();
                sizes[row][column] = size;
                rows[row] += size;
                columns[column] += size;
                boxes[row / 3][column / 3] += size;
            }
        }
        let mut best = zero;
        for row in 0..9 {
            for column in 0..9 {
                let size = sizes[row][column];
                let crowding = rows[row] + columns[column] + boxes[row / 3][column / 3];
                let spot_rank = rank::<S>(simd, size, crowding) + (row * 9 + column) as u16;
                best = size.simd_gt(1).select(best.max(spot_rank), best);
            }
        }
        best
    }
}

/// A rank without its index. The score must fit in nine bits: crowding is at most
/// 243, and each candidate fewer than five earns 64.
#[inline(always)]
fn rank<S: Simd>(simd: S, size: S::u16s, crowding: S::u16s) -> S::u16s {
    let fewness = S::u16s::splat(simd, 5).saturating_sub(size);
    ((fewness << 6) + crowding) << INDEX_BITS
}
