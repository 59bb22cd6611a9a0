//! Judging every lane after its sweeps.

use fearless_simd::prelude::*;

use crate::candidates::ALL_DIGITS;
use crate::sweep::{Bands, Grid};

impl<S: Simd> Grid<S> {
    /// The lanes where a unit has no place left for some digit, or a spot has no candidate.
    #[inline(always)]
    pub(crate) fn failed(&self, simd: S) -> S::mask16s {
        let mut placeable = S::u16s::splat(simd, ALL_DIGITS);
        for [a, b, c] in &self.chutes {
            for line in 0..3 {
                placeable &= a[line] | b[line] | c[line];
            }
        }
        for &[top, middle, bottom] in self.chutes[..3].as_flattened() {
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
        let mut sum = S::u16s::splat(simd, 0);
        for &triad in self.chutes.as_flattened().as_flattened() {
            sum += triad;
        }
        sum.simd_eq(2 * 9 * ALL_DIGITS)
    }

    /// The lanes where at `most` so many row triads are not as they were `before`.
    #[inline(always)]
    pub(crate) fn stalled(&self, simd: S, before: &Bands<S>, most: u16) -> S::mask16s {
        let (before, after) = (before.as_flattened(), self.chutes.as_flattened());
        let mut changed = S::u16s::splat(simd, 0);
        for (&old, &new) in before.as_flattened().iter().zip(after.as_flattened()) {
            changed += (old - new).min(S::u16s::splat(simd, 1));
        }
        changed.simd_le(most)
    }
}
