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

/// A vector's worth of tiles. Narrower vectors use the first one or two.
type Tiles = [Tile; MAX_LANES / 8];

/// The boards in the lanes, laid out for moving one at a time. Each of a board's
/// tiles is a row in a square of eight boards by eight spots.
#[repr(align(64))]
pub(crate) struct Lanes([[Tiles; 8]; TILES]);

impl Lanes {
    pub(crate) const EMPTY: Self = Self([[[[0; 8]; _]; 8]; TILES]);

    #[inline(always)]
    pub(crate) fn copy_to(&self, lane: usize, candidates: &mut Candidates) {
        for (tile, rows) in candidates.0.iter_mut().zip(&self.0) {
            *tile = rows[lane % 8][lane / 8];
        }
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, candidates: &Candidates) {
        for (tile, rows) in candidates.0.iter().zip(&mut self.0) {
            rows[lane % 8][lane / 8] = *tile;
        }
    }

    #[inline(always)]
    pub(crate) fn spot_mut(&mut self, lane: usize, spot: usize) -> &mut u16 {
        &mut self.0[spot / 8][lane % 8][lane / 8][spot % 8]
    }

    /// Transposes the boards into a vector for each spot.
    #[inline(always)]
    pub(crate) fn spread<S: Simd>(&self, simd: S, spots: &mut Spots<S>) {
        for (rows, eight) in self.0.iter().zip(spots.as_chunks_mut::<8>().0) {
            for (vector, row) in eight.iter_mut().zip(rows) {
                *vector = S::u16s::from_slice(simd, &row.as_flattened()[..S::u16s::LEN]);
            }
            *eight = transpose(simd, eight);
        }
    }

    /// Undoes [`Lanes::spread`].
    #[inline(always)]
    pub(crate) fn gather<S: Simd>(&mut self, simd: S, spots: &Spots<S>) {
        for (rows, eight) in self.0.iter_mut().zip(spots.as_chunks::<8>().0) {
            for (vector, row) in transpose(simd, eight).iter().zip(rows) {
                vector.store_slice(&mut row.as_flattened_mut()[..S::u16s::LEN]);
            }
        }
    }
}

/// Turns each square of eight by eight over its diagonal. Nothing leaves its 128
/// bits, since on AVX2 that would cost several times as much.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: &[S::u16s; 8]) -> [S::u16s; 8] {
    riffle(simd, &riffle(simd, &riffle(simd, rows)))
}

/// A perfect shuffle of each square's 64 elements, as of a pack of cards. It is written
/// out, since WebAssembly would keep a loop, and the pack in memory.
#[inline(always)]
fn riffle<S: Simd>(simd: S, pack: &[S::u16s; 8]) -> [S::u16s; 8] {
    [
        alternate::<S, 0>(simd, pack[0], pack[4]),
        alternate::<S, 4>(simd, pack[0], pack[4]),
        alternate::<S, 0>(simd, pack[1], pack[5]),
        alternate::<S, 4>(simd, pack[1], pack[5]),
        alternate::<S, 0>(simd, pack[2], pack[6]),
        alternate::<S, 4>(simd, pack[2], pack[6]),
        alternate::<S, 0>(simd, pack[3], pack[7]),
        alternate::<S, 4>(simd, pack[3], pack[7]),
    ]
}

/// Takes from each hand in turn, starting at element `FIRST` of every tile. The
/// compiler makes one instruction of it.
#[inline(always)]
fn alternate<S: Simd, const FIRST: usize>(simd: S, left: S::u16s, right: S::u16s) -> S::u16s {
    let twice_each = S::u8s::from_fn(simd, |byte| (2 * (FIRST + byte % 16 / 4) + byte % 2) as u8);
    let is_even = S::u16s::from_fn(simd, |place| place as u16 % 2).simd_eq(0);
    is_even.select(
        left.swizzle_dyn_within_blocks(twice_each),
        right.swizzle_dyn_within_blocks(twice_each),
    )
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
