//! Telling the symbols from a sample of boards.

use itertools::Itertools;

use super::cells::{Cells, core, digit};
use crate::read::model::{Symbols, is_most, is_nearly_all};
use crate::read::spelling::Cell;

/// The value of `A`, where the letters follow the digits.
const FIRST_LETTER: u8 = 10;

/// What one board shows of `0`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Zero {
    Blank,
    Digit,
    Either,
    /// It is a solution, or a puzzle that lacks one digit throughout. The other boards can tell.
    Full,
}

/// The likeliest symbols for these boards or rows of boards, and any others that fit as well.
pub(super) fn tell(parts: &[Cells], side: usize) -> (Symbols, Option<Symbols>) {
    let count = |is_such: &dyn Fn(&[u8]) -> bool| {
        parts.iter().flatten().filter(|cell| is_such(core(cell))).count()
    };
    // An `x` is more often a blank.
    let upper = count(&|cell| matches!(cell, [b'A'..=b'W']));
    let letters = upper + count(&|cell| matches!(cell, [b'a'..=b'w']));
    let is_lower = is_most(letters - upper, letters);
    // Where digits and letters mix, over a third are digits. Fewer are slips.
    if letters > 10 * count(&|cell| Cell::of(cell).number() > Some(0)) {
        return (Symbols::run(FIRST_LETTER, side, is_lower), None);
    }
    let are_numbers = side > 9 && count(&|cell| Cell::of(cell).number() > Some(9)) > letters;
    let [from_zero, from_one] = [0, 1].map(|first| {
        if are_numbers {
            Symbols::numbers(first, side)
        } else {
            Symbols::run(first, side, is_lower)
        }
    });
    // A title may have as many characters as a row, and must have no say.
    let is_sound = |cell: &&[u8]| digit(&from_one, cell).is_some();
    let cells = parts.iter().filter(|it| it.iter().all(is_sound)).flatten().copied().collect_vec();
    let mut votes = cells.chunks(side * side).filter_map(|it| vote(it, &from_one)).collect_vec();
    if votes.iter().any(|&it| it != Zero::Full) {
        votes.retain(|&it| it != Zero::Full);
    }
    let agree = |on| is_nearly_all(votes.iter().filter(|&&it| it == on).count(), votes.len());
    // The one digit that no board has could be the first or the last.
    let is_used = |it| count(&|cell| digit(&from_one, cell) == Some(it as u8)) > 0;
    let lacks_one = votes.is_empty() && side > 9 && (1..side).all(is_used);
    if agree(Zero::Blank) && !lacks_one {
        (from_one, None)
    } else if agree(Zero::Digit) && !lacks_one {
        (from_zero, None)
    } else {
        (from_one, Some(from_zero))
    }
}

/// As a digit, `0` comes at most once a row, beside another blank, and in place of the last digit.
fn vote(board: &[&[u8]], from_one: &Symbols) -> Option<Zero> {
    let with = |it| board.iter().filter(|cell| digit(from_one, cell) == Some(it)).count();
    let zeros = board.iter().filter(|cell| Cell::of(cell).number() == Some(0)).count();
    let (has_last, has_other_blank) = (with(from_one.side() as u8) > 0, with(0) > zeros);
    match (has_last, zeros > from_one.side()) {
        _ if zeros == 0 => has_last.then_some(Zero::Blank),
        (true, true) => Some(Zero::Blank),
        (false, false) if has_other_blank => Some(Zero::Digit),
        (false, false) => Some(Zero::Full),
        _ => Some(if has_other_blank { Zero::Either } else { Zero::Blank }),
    }
}
