//! Judging every lane after its sweeps.

use fearless_simd::prelude::*;

use crate::candidates::ALL_DIGITS;
use crate::sweep::{Chute, Grid, stack_on};

impl<S: Simd> Grid<S> {
    /// The lanes where a unit has no place left for some digit, or a spot has no candidate.
    /// Three boxes tell for every unit. Each was the last of its band and stack to be
    /// swept, so it kept only the digits that can still cross both.
    #[inline(always)]
    pub(crate) fn failed(&self, simd: S) -> S::mask16s {
        let mut placeable = S::u16s::splat(simd, ALL_DIGITS);
        for band in 0..3 {
            let [top, middle, bottom] = self.chutes[band][stack_on(2, band)];
            placeable &= top | middle | bottom;
        }
        // One running minimum would make each spot wait for the last.
        let mut lowest = [placeable; 3];
        for three in self.spots[..81].as_chunks::<3>().0 {
            for (lowest, &spot) in lowest.iter_mut().zip(three) {
                *lowest = (*lowest).min(spot);
            }
        }
        let [a, b, c] = lowest;
        placeable.simd_ne(ALL_DIGITS) | a.simd_eq(0) | b.simd_eq(0) | c.simd_eq(0)
    }

    /// The lanes that are solved, unless they have failed. Each box has every
    /// digit in some row and some column, so the triads add up to this little
    /// only if each digit has just one spot in each box. As no spot is empty, each
    /// then holds just one.
    #[inline(always)]
    pub(crate) fn settled(&self, simd: S) -> S::mask16s {
        let sum = self.row_weight(simd) + weight(simd, &self.chutes[3..]);
        sum.simd_eq(2 * 9 * ALL_DIGITS)
    }

    /// The sum of the row triads. A sweep only clears bits, so this falls by the sum of those.
    #[inline(always)]
    pub(crate) fn row_weight(&self, simd: S) -> S::u16s {
        weight(simd, &self.chutes[..3])
    }
}

#[inline(always)]
fn weight<S: Simd>(simd: S, chutes: &[Chute<S>]) -> S::u16s {
    let mut sum = S::u16s::splat(simd, 0);
    for &triad in chutes.as_flattened().as_flattened() {
        sum += triad;
    }
    sum
}
