//! Deduction, on every lane at once and without a branch.
//!
//! A *triad* is the union of the candidates in the three spots that a box shares
//! with a row or a column. Boxes see each other only through their triads.

use fearless_simd::prelude::*;

use crate::lanes::Spots;

/// A box's spots, in row order.
type BoxSpots<S> = [<S as Simd>::u16s; 9];

/// The three triads that cross one box in one direction.
pub(crate) type Triads<S> = [<S as Simd>::u16s; 3];

/// Boxes as `(band, stack)`. Each differs in both from the one before, so that
/// the CPU can start on it early.
const BOX_ORDER: [(usize, usize); 9] =
    [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)];

/// The boards in the lanes, laid out for deduction.
pub(crate) struct Grid<S: Simd> {
    pub(crate) spots: Spots<S>,
    /// For each band, the row triads of each of its boxes.
    pub(crate) bands: [[Triads<S>; 3]; 3],
    /// For each stack, the column triads of each of its boxes.
    pub(crate) stacks: [[Triads<S>; 3]; 3],
}

impl<S: Simd> Grid<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        let zero = S::u16s::splat(simd, 0);
        Self { spots: [zero; _], bands: [[[zero; 3]; 3]; 3], stacks: [[[zero; 3]; 3]; 3] }
    }

    /// Brings the triads up to date after the spots were replaced.
    #[inline(always)]
    pub(crate) fn refresh_triads(&mut self) {
        for (band, stack) in BOX_ORDER {
            self.set_triads(band, stack, &self.box_spots(band, stack));
        }
    }

    /// Visits each box once, and returns the sum of the row triads. They only
    /// shrink, so a lane whose sum stands still has all but run out of deductions.
    #[inline(always)]
    pub(crate) fn sweep(&mut self, simd: S) -> S::u16s {
        let mut fingerprint = S::u16s::splat(simd, 0);
        for &(band, stack) in &BOX_ORDER {
            let mut spots = self.box_spots(band, stack);
            let rows = room_left::<S>(&self.bands[band], stack);
            let columns = room_left::<S>(&self.stacks[stack], band);
            for (place, spot) in spots.iter_mut().enumerate() {
                *spot &= rows[place / 3] & columns[place % 3];
            }
            naked_singles(simd, &mut spots);
            hidden_singles(simd, &mut spots);
            self.set_box_spots(band, stack, &spots);
            self.set_triads(band, stack, &spots);
            for triad in self.bands[band][stack] {
                fingerprint += triad;
            }
        }
        fingerprint
    }

    #[inline(always)]
    fn box_spots(&self, band: usize, stack: usize) -> BoxSpots<S> {
        let from_corner = &self.spots[band * 27 + stack * 3..][..21];
        let mut spots = [from_corner[0]; 9];
        for (place, spot) in spots.iter_mut().enumerate() {
            *spot = from_corner[place / 3 * 9 + place % 3];
        }
        spots
    }

    #[inline(always)]
    fn set_box_spots(&mut self, band: usize, stack: usize, spots: &BoxSpots<S>) {
        let from_corner = &mut self.spots[band * 27 + stack * 3..][..21];
        for (place, &spot) in spots.iter().enumerate() {
            from_corner[place / 3 * 9 + place % 3] = spot;
        }
    }

    #[inline(always)]
    fn set_triads(&mut self, band: usize, stack: usize, spots: &BoxSpots<S>) {
        for line in 0..3 {
            self.bands[band][stack][line] =
                spots[3 * line] | spots[3 * line + 1] | spots[3 * line + 2];
            self.stacks[stack][band][line] = spots[line] | spots[line + 3] | spots[line + 6];
        }
    }
}

/// The digits that the other two boxes leave for each line of box `own`.
///
/// A digit may take one line only if those boxes can take it on the other two
/// lines, one each, either way round. This one rule clears a placed digit from
/// its row and column, and finds both kinds of locked candidates.
#[inline(always)]
fn room_left<S: Simd>(boxes: &[Triads<S>; 3], own: usize) -> Triads<S> {
    let (a, b) = (&boxes[[1, 2, 0][own]], &boxes[[2, 0, 1][own]]);
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// A spot with one candidate takes that digit from the rest of the box.
#[inline(always)]
fn naked_singles<S: Simd>(simd: S, spots: &mut BoxSpots<S>) {
    let none = S::u16s::splat(simd, 0);
    let mut singles = [none; 9];
    let mut placed = none;
    for (single, &spot) in singles.iter_mut().zip(&*spots) {
        *single = (spot & (spot - 1)).simd_eq(none).select(spot, none);
        placed |= *single;
    }
    for (spot, &single) in spots.iter_mut().zip(&singles) {
        *spot = (*spot & !placed) | single;
    }
}

/// A digit with one place in the box becomes that spot's only candidate.
#[inline(always)]
fn hidden_singles<S: Simd>(simd: S, spots: &mut BoxSpots<S>) {
    let none = S::u16s::splat(simd, 0);
    let (mut seen, mut repeated) = (none, none);
    for &spot in &*spots {
        repeated |= seen & spot;
        seen |= spot;
    }
    for spot in spots {
        let alone = *spot & !repeated;
        *spot = alone.simd_eq(none).select(*spot, alone);
    }
}
