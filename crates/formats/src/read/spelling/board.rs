//! The ways to write a whole board in one field.

use itertools::Itertools;
use memchr::memchr_iter;
use ninefold_core::{Board, Digit};

use super::cell::{Cell, board_of};
use super::text::{MOST_OF_A_BOARD, bare, is_cell, is_separator, trim, without_comment, words};
use crate::read::model::LINE;

/// The board in exactly 81 digits and blanks: nearly every board there is.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "a branch would stop the vector code")]
pub(crate) fn plain(text: &[u8]) -> Option<Board> {
    let text: &[u8; 81] = text.try_into().ok()?;
    // Two of the blanks are far commoner than the rest, and quicker to test for.
    let is_board = all(text, |byte| byte.is_ascii_digit() | (byte == b'.')) || are_cells(text);
    (is_board && !is_whole_float(text)).then(|| digits(text))
}

#[inline(never)]
fn are_cells(text: &[u8; 81]) -> bool {
    all(text, is_cell)
}

/// A fold has no early exit, so it compiles to vector code.
#[inline(always)]
fn all(text: &[u8], holds: impl Fn(u8) -> bool) -> bool {
    text.iter().fold(true, |so_far, &byte| so_far & holds(byte))
}

#[inline(always)]
fn digits(text: &[u8; 81]) -> Board {
    let mut spots = [None; 81];
    for (spot, byte) in spots.iter_mut().zip(text) {
        *spot = Digit::new(byte.wrapping_sub(b'0'));
    }
    spots.into()
}

/// The board that a field spells, if it holds nothing else.
pub(crate) fn whole(field: &[u8]) -> Option<Board> {
    let text = bare(without_comment(field));
    plain(text).or_else(|| with_spaces(field)).or_else(|| match groups(text) {
        cells if cells.len() >= MOST_OF_A_BOARD => board_of(&cells).ok(),
        rows => plain(&rows.concat()).filter(|_| rows.iter().map(|row| row.len()).all_equal()),
    })
}

/// Spaces are blanks only where nothing else is, or padding would complete a
/// short puzzle.
fn with_spaces(field: &[u8]) -> Option<Board> {
    let text: &[u8; 81] = field.try_into().ok()?;
    let is_board = text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    (is_board && !text.trim_ascii().is_empty()).then(|| digits(text))
}

/// The cells of a field, or its rows. Only between commas may one be empty.
pub(crate) fn groups(text: &[u8]) -> Vec<&[u8]> {
    if memchr_iter(b',', text).count() == 81 - 1 {
        return text.split(|&byte| byte == b',').collect();
    }
    text.split(|&byte| is_separator(byte)).filter(|group| !group.is_empty()).take(LINE).collect()
}

/// The boards that stand among other words, as in a prompt or a link. Each is a
/// word of 81 cells, or a run of words that have 1, 3 or 9 cells each.
pub(crate) fn among_words(text: &[u8]) -> Vec<Board> {
    let mut boards = Vec::new();
    if text.len() < 81 || words(text).nth(1).is_none() {
        return boards;
    }
    let is_rule =
        |word: &[u8]| !matches!(word.len(), 1 | 81) && word.iter().all(|b| b"-+".contains(b));
    // A colon ends a label, such as `Puzzle 1`.
    for clause in text.split(|&byte| byte == b':') {
        let words = words(clause).map(trim).filter(|word| !is_rule(word)).map(as_cells);
        for (length, run) in &words.chunk_by(|cells| cells.len()) {
            let cells = run.flatten().copied().collect_vec();
            let cells = without_punctuation(&cells);
            if matches!(length, 1 | 3 | 9 | 81..) && cells.len().is_multiple_of(81) {
                let is_even = length <= 81 || cells.len() == 81;
                boards.extend(cells.chunks(81).filter_map(plain).filter(|_| is_even));
            }
        }
    }
    boards
}

/// A word as a character for each cell, or nothing if it is not made of cells.
pub(crate) fn as_cells(word: &[u8]) -> &[u8] {
    match Cell::of(word) {
        Cell::Digit(digit) => &b"123456789"[digit.index()..=digit.index()],
        Cell::Blank(_) if word.len() > 1 => b"0",
        _ if word.iter().all(|&byte| is_cell(byte)) => word,
        _ => b"",
    }
}

/// The cells less a full stop or marks of emphasis, which the board does not use as blanks.
pub(crate) fn without_punctuation(cells: &[u8]) -> &[u8] {
    b".*_".iter().fold(cells, |cells, mark| {
        let parts = cells.split(|byte| byte == mark).filter(|part| !part.is_empty());
        parts.exactly_one().ok().filter(|inside| inside.len() >= 81).unwrap_or(cells)
    })
}

/// Whether this is a huge number such as `4.30021E+78`: all that a spreadsheet
/// leaves of a puzzle.
pub(crate) fn is_destroyed(text: &[u8]) -> bool {
    const PUZZLES_AS_NUMBERS: std::ops::Range<f64> = 1e20..1e82;
    let number = || str::from_utf8(text).ok()?.replace(',', ".").parse::<f64>().ok();
    let has_exponent =
        matches!(text, [.., b'e' | b'E', b'+', _, _] | [_, b'.' | b',', .., b'e' | b'E', _, _]);
    (has_exponent || is_whole_float(text))
        && number().is_some_and(|number| PUZZLES_AS_NUMBERS.contains(&number))
}

/// With two digits lost and `.0` gained, a ruined puzzle still has 81 cells.
#[inline]
pub(crate) fn is_whole_float(text: &[u8]) -> bool {
    matches!(text, [b'1'..=b'9', digits @ .., b'.', b'0'] if digits.iter().all(u8::is_ascii_digit))
}

/// Whether this is what an 81-digit number becomes in floating point.
#[inline(always)]
pub(crate) fn seems_rounded(text: &[u8]) -> bool {
    /// Where its last digit that is not zero may be.
    const LAST_KEPT: std::ops::Range<usize> = 10..17;
    text.len() == 81
        && all(&text[LAST_KEPT.end..], |byte| byte == b'0')
        && text[LAST_KEPT].iter().any(|&byte| byte != b'0')
        && matches!(text[0], b'1'..=b'9')
}
