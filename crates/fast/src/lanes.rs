//! Many boards side by side, and the two ways of laying them out.
//!
//! Deduction wants a vector for each spot, with a lane for each board. Guessing
//! and backtracking want to move one board at a time. Transposing all the lanes
//! at once costs far less than picking one board out of 81 vectors.

use fearless_simd::prelude::*;

use crate::candidates::{Candidates, TILES, Tile};

/// The lanes in the widest vector: 512 bits of `u16`.
pub(crate) const MAX_LANES: usize = 32;

/// A vector for each spot, in row order and padded to whole tiles.
pub(crate) type Spots<S> = [<S as Simd>::u16s; TILES * 8];

/// The boards in the lanes, laid out for moving one at a time.
#[repr(align(64))]
pub(crate) struct Lanes([[Tile; MAX_LANES]; TILES]);

impl Lanes {
    pub(crate) const EMPTY: Self = Self([[[0; 8]; MAX_LANES]; TILES]);

    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> Candidates {
        let mut candidates = Candidates([[0; 8]; TILES]);
        for (tile, lanes) in candidates.0.iter_mut().zip(&self.0) {
            *tile = lanes[lane];
        }
        candidates
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, candidates: &Candidates) {
        for (tile, lanes) in candidates.0.iter().zip(&mut self.0) {
            lanes[lane] = *tile;
        }
    }

    #[inline(always)]
    pub(crate) fn spot_mut(&mut self, lane: usize, spot: usize) -> &mut u16 {
        &mut self.0[spot / 8][lane][spot % 8]
    }

    /// Transposes the boards into a vector for each spot.
    #[inline(always)]
    pub(crate) fn spread<S: Simd>(&self, simd: S, spots: &mut Spots<S>) {
        for (lanes, eight) in self.0.iter().zip(spots.as_chunks_mut::<8>().0) {
            let mut vectors = *eight;
            for (vector, run) in vectors.iter_mut().zip(lanes.as_flattened().chunks(S::u16s::LEN)) {
                *vector = S::u16s::from_slice(simd, run);
            }
            *eight = deal::<S>(deal::<S>(deal::<S>(vectors)));
        }
    }

    /// Undoes [`Lanes::spread`].
    #[inline(always)]
    pub(crate) fn gather<S: Simd>(&mut self, spots: &Spots<S>) {
        for (lanes, &eight) in self.0.iter_mut().zip(spots.as_chunks::<8>().0) {
            let vectors = riffle::<S>(riffle::<S>(riffle::<S>(eight)));
            for (vector, run) in
                vectors.iter().zip(lanes.as_flattened_mut().chunks_mut(S::u16s::LEN))
            {
                vector.store_slice(run);
            }
        }
    }
}

/// A perfect shuffle of all the elements, as of a pack of cards. Three of them
/// bring the eight elements of each lane together.
#[inline(always)]
fn riffle<S: Simd>(pack: [S::u16s; 8]) -> [S::u16s; 8] {
    let mut shuffled = pack;
    for pair in 0..4 {
        (shuffled[2 * pair], shuffled[2 * pair + 1]) = pack[pair].interleave(pack[pair + 4]);
    }
    shuffled
}

/// Undoes [`riffle`] by dealing the elements into two piles.
#[inline(always)]
fn deal<S: Simd>(pack: [S::u16s; 8]) -> [S::u16s; 8] {
    let mut dealt = pack;
    for pair in 0..4 {
        (dealt[pair], dealt[pair + 4]) = pack[2 * pair].deinterleave(pack[2 * pair + 1]);
    }
    dealt
}

/// A set of lanes, one bit each.
pub(crate) struct LaneSet(pub(crate) u64);

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lane = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        // The remainder changes nothing, but spares every later bounds check.
        Some(lane % MAX_LANES)
    }
}
