//! [`Board::solves`] for a batch, a row at a time. It shares nothing with any search.
//!
//! A byte has a bit for each digit but 9. That is enough: a unit that holds 1 to 8
//! has one spot over, and a column adds up to 45 only if that is a 9. The board then
//! has nine of each digit, so the spot over in each row and box is a 9 as well.

#![expect(
    clippy::inline_always,
    reason = "vector code gets its CPU features from the function that it is inlined into"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use ninefold_core::{Board, Digit};

use crate::Outcome;

/// The bit for each digit, and none for a blank or a 9.
const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// The last spot from which sixteen can be loaded.
const LAST_LOAD: usize = 81 - 16;

/// A vector has room for a row from each of up to this many boards.
const MOST_AT_ONCE: usize = 4;

/// Makes each outcome [`Outcome::Wrong`] if its answer does not solve its board. Nearly all
/// are sound, so several are passed at once, and only the others are looked at one by one.
pub(crate) fn all(level: Level, boards: &[Board], outcomes: &mut [Outcome]) {
    dispatch!(level, simd => {
        for (boards, outcomes) in boards.chunks(width(simd)).zip(outcomes.chunks_mut(width(simd))) {
            if !are_sound(simd, boards, outcomes) {
                one_by_one(boards, outcomes);
            }
        }
    });
}

#[cold]
fn one_by_one(boards: &[Board], outcomes: &mut [Outcome]) {
    for (board, outcome) in boards.iter().zip(outcomes) {
        if let Some(answer) = outcome.answer().filter(|answer| !answer.solves(board)) {
            *outcome = Outcome::Wrong(*answer);
        }
    }
}

/// How many boards share a vector.
#[inline(always)]
const fn width<S: Simd>(_: S) -> usize {
    S::u8s::LEN / 16
}

#[inline(always)]
fn are_sound<S: Simd>(simd: S, boards: &[Board], outcomes: &[Outcome]) -> bool {
    // A place with no answer gets the empty board, which breaks the rules.
    let mut answers = [&Board::EMPTY; MOST_AT_ONCE];
    let mut keep_givens = true;
    for ((answer, outcome), givens) in answers.iter_mut().zip(outcomes).zip(boards) {
        *answer = outcome.answer().unwrap_or(answer);
        keep_givens &= keeps_givens(simd, answer, givens);
    }
    keep_givens && obey_rules(simd, &answers[..width(simd)])
}

#[inline(always)]
fn keeps_givens<S: Simd>(simd: S, answer: &Board, givens: &Board) -> bool {
    let mut changed = S::u8s::splat(simd, 0);
    for first in (0..=80 / S::u8s::LEN).map(|it| (it * S::u8s::LEN).min(81 - S::u8s::LEN)) {
        let (given, held): (S::u8s, S::u8s) =
            (digits(simd, givens, first), digits(simd, answer, first));
        changed |= given.simd_eq(0).select(given, given ^ held);
    }
    changed.simd_eq(0).all_true()
}

#[inline(always)]
fn obey_rules<S: Simd>(simd: S, answers: &[&Board]) -> bool {
    let (none, every) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, u8::MAX));
    let (mut in_every_row, mut in_every_band, mut columns, mut totals) = (every, every, none, none);
    for band in 0..3 {
        let mut boxes = none;
        for row in 0..3 {
            let digits = rows_of(simd, answers, band * 3 + row);
            let bits = S::u8s::from_fn(simd, |at| BITS[at % 16]).swizzle_dyn_within_blocks(digits);
            let thirds = bits | later::<S, 1>(bits) | later::<S, 2>(bits);
            in_every_row &= thirds | later::<S, 3>(thirds) | later::<S, 6>(thirds);
            boxes |= thirds;
            columns |= bits;
            totals += digits;
        }
        in_every_band &= boxes;
    }
    // Each unit's result is in the lane of its first column.
    has::<S>(in_every_row.simd_eq(every).to_bitmask(), 0b1)
        && has::<S>(in_every_band.simd_eq(every).to_bitmask(), 0b100_1001)
        && has::<S>((columns.simd_eq(every) & totals.simd_eq(45)).to_bitmask(), 0b1_1111_1111)
}

/// Whether every board's sixteen `lanes` include those `wanted`.
#[inline(always)]
const fn has<S: Simd>(lanes: u64, wanted: u64) -> bool {
    let wanted = (wanted * 0x0001_0001_0001_0001) >> (64 - S::u8s::LEN);
    lanes & wanted == wanted
}

/// For each lane, what the one so many `PLACES` later holds.
#[inline(always)]
fn later<S: Simd, const PLACES: usize>(lanes: S::u8s) -> S::u8s {
    lanes.slide_within_blocks::<PLACES>(lanes)
}

/// Sixteen lanes for each board: a row's digits in the first nine, and anything in the rest.
#[inline(always)]
fn rows_of<S: Simd>(simd: S, boards: &[&Board], row: usize) -> S::u8s {
    let owners = S::u8s::from_fn(simd, |at| (at / 16) as u8);
    let mut rows = owners;
    for (owner, board) in (0..).zip(boards) {
        let own = S::u8s::block_splat(digits(simd, board, LAST_LOAD.min(row * 9)));
        rows = owners.simd_eq(S::u8s::splat(simd, owner)).select(own, rows);
    }
    if row < 8 { rows } else { later::<S, { 8 * 9 - LAST_LOAD }>(rows) }
}

/// The digits from a spot on, with 0 for a blank.
#[inline(always)]
fn digits<S: Simd, V: SimdBase<S, Element = u8>>(simd: S, board: &Board, first: usize) -> V {
    let spots = &board.as_array()[first..][..V::LEN];
    V::from_fn(simd, |at| spots[at].map_or(0, Digit::get))
}

#[cfg(test)]
mod tests {
    use std::array;

    use itertools::{Itertools, iproduct};
    use ninefold_core::Spot;

    use super::*;

    /// A grid, and each board that differs from it by a digit, or by a swap of two
    /// spots, rows or columns. Swapping lines from two chutes breaks only boxes.
    fn near_misses(grid: Board) -> Vec<Board> {
        let moved = |from: &dyn Fn(usize) -> usize| {
            Board::from(array::from_fn(|spot| grid.as_array()[from(spot)]))
        };
        let swap = |at, [a, b]: [usize; 2]| if at == a || at == b { a + b - at } else { at };
        let mut boards = vec![grid];
        for (spot, value) in iproduct!(Spot::ALL, 0..=9) {
            let mut board = grid;
            board[spot] = Digit::new(value);
            boards.push(board);
        }
        boards.extend((0..81).array_combinations().map(|pair| moved(&|spot| swap(spot, pair))));
        for pair in (0..9).array_combinations() {
            boards.push(moved(&|spot| swap(spot / 9, pair) * 9 + spot % 9));
            boards.push(moved(&|spot| spot / 9 * 9 + swap(spot % 9, pair)));
        }
        boards
    }

    /// One fault would send its whole group to the plain check, so each stands among sound answers.
    #[test]
    fn the_vectors_pass_exactly_the_sound_answers_in_any_place() {
        let grid = ninefold_fast::find(&Board::EMPTY).solution.unwrap();
        let answers = near_misses(grid).into_iter().enumerate();
        for ((number, answer), level) in iproduct!(answers, [Level::baseline(), Level::new()]) {
            dispatch!(level, simd => {
                let mut outcomes = vec![Outcome::Unique(grid); width(simd)];
                outcomes[number % width(simd)] = Outcome::Unique(answer);
                for givens in [Board::EMPTY, grid] {
                    let is_passed = are_sound(simd, &[givens; MOST_AT_ONCE], &outcomes);
                    assert_eq!(is_passed, answer.solves(&givens), "{answer} at {level:?}");
                }
            });
        }
    }

    #[test]
    fn it_agrees_with_the_plain_check_on_every_near_miss() {
        let grid = ninefold_fast::find(&Board::EMPTY).solution.unwrap();
        let answers = near_misses(grid);
        let one_given = Spot::ALL.map(|spot| {
            let mut givens = Board::EMPTY;
            givens[spot] = grid[spot];
            givens
        });
        for givens in one_given.into_iter().chain([Board::EMPTY, grid]) {
            let claimed = answers.iter().copied().map(Outcome::Unique);
            let expected = claimed.clone().map(|outcome| outcome.checked(&givens)).collect_vec();
            assert_eq!(expected[0], Outcome::Unique(grid));
            for level in [Level::baseline(), Level::new()] {
                let mut outcomes = claimed.clone().collect_vec();
                all(level, &vec![givens; answers.len()], &mut outcomes);
                assert!(outcomes == expected, "with the givens {givens} at {level:?}");
            }
        }
    }
}
