//! Choosing where every lane would guess.

use fearless_simd::prelude::*;

use crate::guess::{Guess, Triad};
use crate::sweep::{Chute, Grid, Rules, in_several, without_lowest};

/// Where a stalled board guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Branching {
    /// In the chute that is nearest to being settled. This makes the smallest search.
    Chute,
    /// At a spot with few candidates. The generator's seeds depend on the first
    /// solution that this finds, so neither it nor its rules may change.
    Spot,
    /// At the first unsolved spot, highest digit first, so that the greatest solution comes early.
    RowOrder,
}

impl Branching {
    /// The rules for the middle sweep of a round. The others gain too little from more.
    #[inline(always)]
    pub(crate) fn middle_rules(self) -> Rules {
        if self == Self::Spot { Rules::Plain } else { Rules::Thorough }
    }

    /// The lanes that should guess, given the weight that their last sweep `removed`. If that is
    /// one bit, it most likely took one digit from one triad, and another round would find nothing.
    #[inline(always)]
    pub(crate) fn is_stalled<S: Simd>(self, removed: S::u16s) -> S::mask16s {
        if self == Self::Spot { removed } else { without_lowest::<S>(removed) }.simd_eq(0)
    }
}

/// A rank keeps a score above the index of a spot or chute, so the highest rank names the best.
const INDEX_BITS: u32 = 7;

/// Where each lane would guess.
pub(crate) struct Picks<S: Simd> {
    branching: Branching,
    /// The rank of the best spot or chute, or 0 if there is none.
    ranks: S::u16s,
    /// What to guess about, if it is a chute.
    choice: Choice<S>,
}

impl<S: Simd> Picks<S> {
    #[inline(always)]
    pub(crate) fn of(simd: S, grid: &Grid<S>, branching: Branching) -> Self {
        let (ranks, choice) = match branching {
            Branching::Chute => tightest_chute(simd, &grid.chutes),
            Branching::Spot => (cheapest_spot(simd, &grid.spots[..81]), Choice::none(simd)),
            Branching::RowOrder => (first_unsolved(simd, &grid.spots[..81]), Choice::none(simd)),
        };
        Self { branching, ranks, choice }
    }

    /// The lanes that have something to guess at.
    #[inline(always)]
    pub(crate) fn lanes(&self) -> u64 {
        self.ranks.simd_ne(0).to_bitmask()
    }

    /// The guess for one of those lanes.
    #[inline(always)]
    pub(crate) fn guess(&self, grid: &Grid<S>, lane: usize) -> Guess {
        let index = usize::from(self.ranks[lane]) % (1 << INDEX_BITS);
        if self.branching != Branching::Chute {
            return Guess::AtSpot { spot: index, digit: 1 << grid.spots[index][lane].ilog2() };
        }
        let Choice { digits, in_first_box, on_first_line } = &self.choice;
        let digit = 1 << digits[lane].trailing_zeros();
        let place = usize::from(in_first_box[lane] & digit == 0);
        let across = usize::from(on_first_line[lane] & digit == 0);
        Guess::InTriad { triad: Triad::new(index, place, across), digit }
    }
}

/// The digits of a chute that are best to guess about, and each one's triad: the first that has
/// it, in the first box where several do. That is always in box 0 or 1, and on line 0 or 1.
struct Choice<S: Simd> {
    digits: S::u16s,
    in_first_box: S::u16s,
    on_first_line: S::u16s,
}

impl<S: Simd> Choice<S> {
    #[inline(always)]
    fn none(simd: S) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self { digits: none, in_first_box: none, on_first_line: none }
    }

    /// Changes to these `digits` of a chute, in some `lanes`.
    #[inline(always)]
    fn change(&mut self, lanes: S::mask16s, digits: S::u16s, [first, second, _]: &Chute<S>) {
        // An unsettled digit with one line in the first box must have two in the second.
        let in_first_box = in_several::<S>(*first);
        let on_first_line = (first[0] & in_first_box) | (second[0] & !in_first_box);
        self.digits = lanes.select(digits, self.digits);
        self.in_first_box = lanes.select(in_first_box, self.in_first_box);
        self.on_first_line = lanes.select(on_first_line, self.on_first_line);
    }
}

/// The six ways for a digit to cross a chute: its line in each of the boxes.
const ARRANGEMENTS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The rank of the chute with the fewest unsettled digits, counting twice each that
/// has over two arrangements. With it come the digits to guess about: those with just
/// two, if there are any, since either answer then settles all three boxes.
#[inline(always)]
fn tightest_chute<S: Simd>(simd: S, chutes: &[Chute<S>; 6]) -> (S::u16s, Choice<S>) {
    let (mut best, mut choice) = (S::u16s::splat(simd, 0), Choice::none(simd));
    for (index, chute) in chutes.iter().enumerate() {
        let (unsettled, loose) = over_one_and_over_two(simd, chute);
        let looseness = unsettled.count_ones() + loose.count_ones();
        let rank = ((S::u16s::splat(simd, 2 * 9 + 1) - looseness) << INDEX_BITS) + index as u16;
        let is_better = rank.simd_gt(best) & unsettled.simd_ne(0);
        let two_ways = unsettled & !loose;
        choice.change(is_better, two_ways.simd_eq(0).select(unsettled, two_ways), chute);
        best = is_better.select(rank, best);
    }
    (best, choice)
}

/// The digits with more than one arrangement left, and those with more than two.
#[inline(always)]
fn over_one_and_over_two<S: Simd>(simd: S, [a, b, c]: &Chute<S>) -> (S::u16s, S::u16s) {
    let [mut any, mut over_one, mut over_two] = [S::u16s::splat(simd, 0); 3];
    for [first, second, third] in ARRANGEMENTS {
        let digits = a[first] & b[second] & c[third];
        over_two |= over_one & digits;
        over_one |= any & digits;
        any |= digits;
    }
    (over_one, over_two)
}

#[inline(always)]
fn first_unsolved<S: Simd>(simd: S, spots: &[S::u16s]) -> S::u16s {
    let mut best = S::u16s::splat(simd, 0);
    for (index, &spot) in spots.iter().enumerate().rev() {
        let rank = S::u16s::splat(simd, 1 << INDEX_BITS | index as u16);
        best = without_lowest::<S>(spot).simd_eq(0).select(best, rank);
    }
    best
}

/// Favours a spot with few candidates whose row, column and box hold many, since
/// a guess there takes the most away.
#[inline(always)]
fn cheapest_spot<S: Simd>(simd: S, spots: &[S::u16s]) -> S::u16s {
    let zero = S::u16s::splat(simd, 0);
    let mut sizes = [[zero; 9]; 9];
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [[zero; 3]; 3]);
    for row in 0..9 {
        for column in 0..9 {
            let size = spots[row * 9 + column].count_ones();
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
            let rank = spot_rank(simd, size, crowding) + (row * 9 + column) as u16;
            best = size.simd_gt(1).select(best.max(rank), best);
        }
    }
    best
}

/// A rank without its index. The score must fit in nine bits: crowding is at most
/// 243, and each candidate fewer than five earns 64.
#[inline(always)]
fn spot_rank<S: Simd>(simd: S, size: S::u16s, crowding: S::u16s) -> S::u16s {
    let fewness = S::u16s::splat(simd, 5).saturating_sub(size);
    ((fewness << 6) + crowding) << INDEX_BITS
}
