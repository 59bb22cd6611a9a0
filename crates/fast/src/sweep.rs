//! Deduction, on every lane at once and without a branch.
//!
//! A *triad* is the union of the candidates in the three spots that a box shares
//! with a row or a column. Boxes see each other only through their triads.
//! A *chute* is a line of three boxes: a band if it runs across, or else a stack.

use fearless_simd::prelude::*;

use crate::lanes::Spots;

/// A box's spots, in row order.
type BoxSpots<S> = [<S as Simd>::u16s; 9];

/// The three triads that cross one box in one direction.
pub(crate) type Triads<S> = [<S as Simd>::u16s; 3];

/// The triads of a chute's three boxes, along the chute.
pub(crate) type Chute<S> = [Triads<S>; 3];

/// The stack in which a diagonal of boxes crosses a band. A sweep takes diagonals 0, 1 and 2 in turn.
#[inline(always)]
pub(crate) const fn stack_on(diagonal: usize, band: usize) -> usize {
    (diagonal + band) % 3
}

/// The rules that a sweep applies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Singles and locked candidates.
    Plain,
    /// Those and [`full_triads`], which costs a third more.
    Thorough,
}

/// The boards in the lanes, laid out for deduction.
pub(crate) struct Grid<S: Simd> {
    pub(crate) spots: Spots<S>,
    /// The three bands, and then the three stacks.
    pub(crate) chutes: [Chute<S>; 6],
}

impl<S: Simd> Grid<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        let zero = S::u16s::splat(simd, 0);
        Self { spots: [zero; _], chutes: [[[zero; 3]; 3]; 6] }
    }

    /// Brings the triads up to date after the spots were replaced, for a plain sweep. The
    /// boxes that it visits first make their own before any are read.
    #[inline(always)]
    pub(crate) fn refresh_triads(&mut self) {
        for band in 0..3 {
            for stack in [stack_on(1, band), stack_on(2, band)] {
                self.set_triads(band, stack, &self.box_spots(band, stack));
            }
        }
    }

    /// Visits each box once.
    #[inline(always)]
    pub(crate) fn sweep(&mut self, simd: S, rules: Rules) {
        // Boxes on a diagonal share no chute, so the CPU can work on all three at once.
        for diagonal in 0..3 {
            self.visit(simd, rules, 0, stack_on(diagonal, 0));
            self.visit(simd, rules, 1, stack_on(diagonal, 1));
            self.visit(simd, rules, 2, stack_on(diagonal, 2));
        }
    }

    #[inline(always)]
    fn visit(&mut self, simd: S, rules: Rules, band: usize, stack: usize) {
        let mut rows = room_left::<S>(&self.chutes[band], stack);
        let mut columns = room_left::<S>(&self.chutes[3 + stack], band);
        if rules == Rules::Thorough {
            full_triads(simd, &self.chutes[band][stack], &mut rows);
            full_triads(simd, &self.chutes[3 + stack][band], &mut columns);
        }
        let mut spots = self.box_spots(band, stack);
        for (place, spot) in spots.iter_mut().enumerate() {
            *spot &= rows[place / 3] & columns[place % 3];
        }
        singles(simd, &mut spots);
        self.set_box_spots(band, stack, &spots);
        self.set_triads(band, stack, &spots);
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
            self.chutes[band][stack][line] =
                spots[3 * line] | spots[3 * line + 1] | spots[3 * line + 2];
            self.chutes[3 + stack][band][line] = spots[line] | spots[line + 3] | spots[line + 6];
        }
    }
}

/// The digits that the other two boxes leave for each line of box `own`.
///
/// A digit may take one line only if those boxes can take it on the other two
/// lines, one each, either way round. This one rule clears a placed digit from
/// its row and column, and finds both kinds of locked candidates.
#[inline(always)]
fn room_left<S: Simd>(boxes: &Chute<S>, own: usize) -> Triads<S> {
    let (a, b) = (&boxes[usize::from(own == 0)], &boxes[2 - usize::from(own == 2)]);
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// A triad has three spots, so if three digits can go nowhere else in the box,
/// it has no room for any other.
#[inline(always)]
fn full_triads<S: Simd>(simd: S, triads: &Triads<S>, room: &mut Triads<S>) {
    let [a, b, c] = [triads[0] & room[0], triads[1] & room[1], triads[2] & room[2]];
    let free = in_several::<S>([a, b, c]);
    for (room, held) in room.iter_mut().zip([a, b, c]) {
        let bound = held & !free;
        let past_two = without_lowest::<S>(without_lowest::<S>(bound));
        *room = past_two.simd_eq(S::u16s::splat(simd, 0)).select(*room, bound);
    }
}

/// The digits, less the lowest.
#[inline(always)]
pub(crate) fn without_lowest<S: Simd>(digits: S::u16s) -> S::u16s {
    digits & (digits - 1)
}

/// A spot with one candidate takes that digit from the rest of the box, and a digit with one
/// place becomes that spot's only candidate. Neither helps the other, so one pass does both.
#[inline(always)]
fn singles<S: Simd>(simd: S, spots: &mut BoxSpots<S>) {
    let none = S::u16s::splat(simd, 0);
    let (mut placed, mut repeated, mut rows) = (none, none, [none; 3]);
    for (row, &[a, b, c]) in rows.iter_mut().zip(spots.as_chunks().0) {
        placed |= sole::<S>(a) | sole::<S>(b) | sole::<S>(c);
        repeated |= in_several::<S>([a, b, c]);
        *row = a | b | c;
    }
    repeated |= in_several::<S>(rows);
    for spot in spots {
        let single = sole::<S>(*spot) | (*spot & !repeated);
        *spot = single.simd_eq(none).select(*spot & !placed, single);
    }
}

/// The digits that at least two of the three have.
#[inline(always)]
pub(crate) fn in_several<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    (a & b) | (c & (a | b))
}

/// The digit, if there is just one. The bits up to the lowest exceed `digits - 1`
/// only then, and by just that bit.
#[inline(always)]
fn sole<S: Simd>(digits: S::u16s) -> S::u16s {
    (digits ^ (digits - 1)).saturating_sub(digits - 1)
}
