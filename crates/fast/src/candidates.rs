//! One board's state in a search.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};
use ninefold_core::{Board, Digit, DigitSet};

/// All nine candidates. Digit `d` is bit `d - 1`.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// The candidates of a blank and of each given, padded for a vector's lookup.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// Eight spots fill a 128-bit register, so a board moves a tile at a time.
pub(crate) type Tile = [u16; 8];

/// The tiles that 81 spots take up. The last is mostly padding.
pub(crate) const TILES: usize = 11;

/// The candidates of each spot, in row order.
#[derive(Clone, Copy)]
pub(crate) struct Candidates(pub(crate) [Tile; TILES]);

impl Candidates {
    pub(crate) const NONE: Self = Self([[0; 8]; TILES]);

    /// A given has one candidate and a blank has nine; nothing is deduced yet.
    #[inline(always)]
    pub(crate) fn of<S: Simd>(simd: S, board: &Board) -> Self {
        let value = |held: Option<Digit>| held.map_or(0, Digit::get);
        // The last spot fills its tile, and the others replace the rest.
        let mut tiles = [[CANDIDATES[usize::from(value(board.as_array()[80]))]; 8]; TILES];
        for (pair, held) in tiles.as_chunks_mut().0.iter_mut().zip(board.as_array().chunks(16)) {
            let values = u8x16::from_fn(simd, |place| value(held[place]));
            let byte = |which: usize| {
                let table = u8x16::from_fn(simd, |value| CANDIDATES[value].to_ne_bytes()[which]);
                table.swizzle_dyn_within_blocks(values)
            };
            let (first, second) = byte(0).interleave(byte(1));
            *pair = [*first.bitcast::<u16x8<S>>(), *second.bitcast::<u16x8<S>>()];
        }
        Self(tiles)
    }

    #[inline(always)]
    pub(crate) fn spots(&self) -> &[u16] {
        &self.0.as_flattened()[..81]
    }

    #[inline(always)]
    pub(crate) fn spots_mut(&mut self) -> &mut [u16] {
        &mut self.0.as_flattened_mut()[..81]
    }

    /// Pencil marks, as they are.
    pub(crate) fn within(marks: &[DigitSet; 81]) -> Self {
        let mut candidates = Self::NONE;
        for (bits, digits) in candidates.spots_mut().iter_mut().zip(marks) {
            *bits = Digit::ALL.iter().map(|&it| u16::from(digits.contains(it)) << it.index()).sum();
        }
        candidates
    }

    /// Whether each spot's highest candidate would make a greater number than `best`.
    #[inline]
    pub(crate) fn may_exceed(&self, best: &Board) -> bool {
        let highest = self.spots().iter().map(|bits| (u16::BITS - bits.leading_zeros()) as u8);
        highest.gt(best.as_array().iter().map(|held| held.map_or(0, Digit::get)))
    }

    /// The board, once every spot is down to one candidate.
    #[inline(always)]
    pub(crate) fn solution<S: Simd>(&self, simd: S) -> Board {
        let mut digits = [Digit::new(self.spots()[80].trailing_zeros() as u8 + 1); 81];
        for (digits, &[first, second]) in digits.chunks_mut(16).zip(self.0.as_chunks().0) {
            // The bits below a candidate are one fewer than its digit, and fit in a byte.
            let below = |tile: Tile| u16x8::simd_from(simd, tile) - 1;
            let values = below(first).saturating_narrow(below(second)).count_ones() + 1;
            for (digit, &value) in digits.iter_mut().zip(values.as_slice()) {
                *digit = Digit::new(value);
            }
        }
        Board::from(digits)
    }
}
