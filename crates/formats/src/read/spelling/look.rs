//! Whether a field is an attempt at a puzzle.

use std::ops::RangeInclusive;

use ninefold_core::Board;

use super::board::{among_words, is_destroyed, whole};
use super::cell::Cell;
use super::text::{
    FEWEST_GIVENS, HALF_A_BOARD, MOST_OF_A_BOARD, UNCALCULATED, as_str, bare, count_cells,
    is_blank, is_cell, is_separator, without_comment, words,
};
use crate::read::model::is_nearly_all;

/// What a spreadsheet shows in a cell that it cannot work out.
pub(crate) const ERRORS: [&str; 7] =
    ["#N/A", "#NUM!", "#VALUE!", "#REF!", "#NAME?", "#DIV/0!", UNCALCULATED];
/// The lengths of a board with a slip or two.
pub(crate) const ABOUT_81: RangeInclusive<usize> = 78..=84;
/// No id, rating or date is this long.
pub(crate) const LONG_NUMBER: usize = 25;
/// The cells of the smallest Sudoku.
const FOUR_BY_FOUR: usize = 4 * 4;
/// The cells of the larger ones, which are written with letters.
pub(crate) const LARGER_BOARDS: [usize; 2] = [16 * 16, 25 * 25];

/// What a field seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Empty,
    /// A name, a rating, a count.
    Other,
    /// What is left of a value that a program could not hold: `#NUM!`, `inf`, `???`.
    Lost,
    /// A run of cells, too short to be sure of.
    Faint,
    /// Surely meant as a board.
    Damaged,
    /// A board with no blank.
    Full(Board),
    /// A board with a blank.
    Partial(Board),
}

impl Look {
    /// The look of a field as a whole.
    pub(crate) fn of(field: &[u8]) -> Self {
        if let Some(board) = (field.len() >= 81).then(|| whole(field)).flatten() {
            return board.into();
        }
        let text = bare(without_comment(field));
        let mut lost = ERRORS.iter().chain(&["inf", "infinity", "nan"]);
        match text {
            [] => Self::Empty,
            _ if is_destroyed(text) => Self::Damaged,
            _ if lost.any(|word| text.eq_ignore_ascii_case(word.as_bytes())) => Self::Lost,
            _ if text.len() < FOUR_BY_FOUR && text.iter().all(|&byte| byte == b'?') => Self::Lost,
            _ if text.len() < FOUR_BY_FOUR => Self::Other,
            _ => Self::of_unreadable(text),
        }
    }

    /// The look of a field whose board may stand among words.
    pub(crate) fn among_words(field: &[u8]) -> Self {
        let boards = among_words(field).into_iter();
        let runs = words(field).filter(|word| count_cells(word) == word.len());
        let singles = words(field).filter(|word| Cell::of(word).is_written());
        match (Self::of(field), boards.min_by_key(Board::is_full)) {
            (look @ (Self::Full(_) | Self::Partial(_)), _) => look,
            (_, Some(board)) => board.into(),
            _ if runs.map(<[u8]>::len).sum::<usize>() >= MOST_OF_A_BOARD => Self::Damaged,
            _ if singles.count() >= HALF_A_BOARD => Self::Damaged,
            (look, None) => look,
        }
    }

    fn of_unreadable(text: &[u8]) -> Self {
        let (length, cells) =
            (text.iter().filter(|&&b| !is_separator(b)).count(), count_cells(text));
        let has_digit = text.iter().any(u8::is_ascii_digit);
        // Dashes and stars alone are a rule.
        let is_run = (has_digit || text.iter().all(|&b| b == b'.')) && is_nearly_all(cells, length);
        let is_word = text.iter().all(|&byte| byte.is_ascii_alphanumeric() || is_blank(byte));
        let has_spaces_as_blanks =
            text.len() >= MOST_OF_A_BOARD && text.iter().all(|b| matches!(b, b'1'..=b'9' | b' '));
        // A blank such as `·`, or a full-width digit, takes several bytes.
        let characters = as_str(text).chars().count();
        let is_as_long = (ABOUT_81.contains(&characters) || LARGER_BOARDS.contains(&characters))
            && (is_word && cells < length || length == text.len() && has_givens(text));
        let is_small = has_digit && text.len() == FOUR_BY_FOUR && could_be_of_size(text, 4);
        if is_run && length > HALF_A_BOARD || has_spaces_as_blanks || is_as_long || is_small {
            Self::Damaged
        } else if is_run && length >= LONG_NUMBER && cells == text.len() {
            Self::Faint
        } else {
            Self::Other
        }
    }

    /// Whether this is surely meant as a board.
    pub(crate) const fn is_attempt(self) -> bool {
        matches!(self, Self::Damaged | Self::Full(_) | Self::Partial(_))
    }

    /// Whether this may be meant as a board.
    pub(crate) const fn is_possible(self) -> bool {
        self.is_attempt() || matches!(self, Self::Faint)
    }

    pub(crate) const fn is_partial(self) -> bool {
        matches!(self, Self::Partial(_))
    }

    pub(crate) const fn is_full(self) -> bool {
        matches!(self, Self::Full(_))
    }
}

impl From<Board> for Look {
    fn from(board: Board) -> Self {
        if board.is_full() { Self::Full(board) } else { Self::Partial(board) }
    }
}

/// Whether there are digits enough for a puzzle, in any script.
pub(crate) fn has_givens(text: &[u8]) -> bool {
    as_str(text).matches(char::is_numeric).count() >= FEWEST_GIVENS
}

/// Whether text has a digit and is nearly all cells, however few.
pub(crate) fn is_numeric(text: &[u8]) -> bool {
    let length = text.iter().filter(|&&byte| !is_separator(byte)).count();
    text.iter().any(u8::is_ascii_digit) && is_nearly_all(count_cells(text), length)
}

/// Whether a field is an id, a rating, a date or the like.
pub(crate) fn is_short_number(field: &[u8]) -> bool {
    bare(field).len() < LONG_NUMBER && is_numeric(bare(field))
}

/// Whether text starts with a date, such as `2024-01-31` or `31.01.2024`.
pub(crate) fn is_date(text: &[u8]) -> bool {
    let shape = |word: &[u8]| {
        word.iter().map(|&b| if b.is_ascii_digit() { b'0' } else { b }).collect::<Vec<_>>()
    };
    words(text).next().is_some_and(|word| matches!(&shape(word)[..], b"0000-00-00" | b"00.00.0000"))
}

/// Whether these cells use only the symbols of a puzzle of this size.
pub(crate) fn could_be_of_size(text: &[u8], size: usize) -> bool {
    let is_given = |byte: &u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= size;
    match size {
        ..9 => text.iter().all(|byte| is_blank(*byte) || is_given(byte)),
        _ => text.iter().any(|byte| byte.is_ascii_alphabetic() && !is_cell(*byte)),
    }
}
