//! Whether text is an attempt at a puzzle. An attempt always gets a record, and
//! anything else may be a title.

use ninefold_core::Board;

use super::cell::{Cell, count_cells, is_blank, is_cell};
use super::fields::{Split, WIDE};
use super::spelling::{self, bare, could_be_of_size, is_destroyed, is_separator, without_comment};

/// What a spreadsheet shows in a cell that it cannot work out, after the `#`.
const ERRORS: [&[u8]; 6] = [b"N/A", b"NUM!", b"VALUE!", b"REF!", b"NAME?", b"DIV/0!"];

/// No puzzle with one solution has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// What a field seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Empty,
    /// A name, a rating, a count.
    Other,
    /// What is left of a value that a program could not hold: `#NUM!`, `inf`.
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
    pub(super) fn of(field: &[u8]) -> Self {
        let text = bare(without_comment(field));
        if field.len() >= 81
            && let Ok(board) = spelling::board(field)
        {
            return Self::of_board(board);
        }
        match text {
            [] => Self::Empty,
            _ if is_destroyed(text) => Self::Damaged,
            _ if is_lost(text) => Self::Lost,
            _ if text.len() < 16 => Self::Other,
            _ => Self::of_unreadable(text),
        }
    }

    pub(super) fn of_board(board: Board) -> Self {
        if board.is_full() { Self::Full(board) } else { Self::Partial(board) }
    }

    fn of_unreadable(text: &[u8]) -> Self {
        let length = text.iter().filter(|&&byte| !is_separator(byte)).count();
        let cells = count_cells(text);
        let digits = text.iter().filter(|byte| byte.is_ascii_digit()).count();
        // Dashes and stars alone are a rule.
        let is_cells = digits > 0 || text.iter().all(|&byte| byte == b'.');
        let is_word = text.iter().all(|&byte| byte.is_ascii_alphanumeric() || is_blank(byte));

        let is_mostly_cells = is_cells && length > 40 && cells * 4 >= length * 3;
        let has_spaces_as_blanks =
            text.len() >= 60 && text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
        // A blank such as `·`, or a full-width digit, takes several bytes.
        let characters = spelling::text(text);
        let has_givens = || characters.matches(char::is_numeric).count() >= FEWEST_GIVENS;
        let is_as_long_as_a_board = matches!(characters.chars().count(), 78..=84 | 256 | 625)
            && (is_word && cells < length || length == text.len() && has_givens());
        let is_four_by_four = digits > 0 && text.len() == 16 && could_be_of_size(text, 4);
        if is_mostly_cells || has_spaces_as_blanks || is_as_long_as_a_board || is_four_by_four {
            Self::Damaged
        } else if is_word && is_cells && length >= 25 && cells * 10 >= length * 9 {
            Self::Faint
        } else {
            Self::Other
        }
    }

    /// Whether this is surely meant as a board.
    pub(super) fn is_attempt(self) -> bool {
        matches!(self, Self::Damaged | Self::Full(_) | Self::Partial(_))
    }

    /// Whether this may be meant as a board.
    pub(super) fn is_possible(self) -> bool {
        !matches!(self, Self::Empty | Self::Other | Self::Lost)
    }
}

fn is_lost(text: &[u8]) -> bool {
    const WORDS: [&[u8]; 3] = [b"inf", b"infinity", b"nan"];
    text.strip_prefix(b"#").is_some_and(|rest| ERRORS.contains(&rest))
        || WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a whole puzzle, sound or not, is on this one line.
pub(super) fn holds_puzzle(line: &[u8]) -> bool {
    let line = without_comment(line);
    if line.len() < 16 {
        return Split::Words.fields(line).any(is_destroyed);
    }
    let has_attempt = |split: Split| split.fields(line).any(|field| Look::of(field).is_attempt());
    // Splitting at commas first finds the usual puzzle soonest.
    Split::ALL.into_iter().any(|split| has_attempt(split) || has_many_cells(line, split))
        || Split::Words.fields(line).any(|word| Look::of(word).is_possible())
}

/// Whether there is a field for about each spot. A title that a spreadsheet has
/// filled out to that width does not count, and nor does a grid's row.
fn has_many_cells(line: &[u8], split: Split) -> bool {
    let cells = || split.fields(line).map(Cell::of);
    let spots = || cells().filter(|cell| cell.is_spot() || cell.number().is_some()).count();
    // The givens show a puzzle even if its blanks are unknown ones, such as `?`.
    let givens = || cells().filter(|cell| matches!(cell, Cell::Digit(_))).count();
    line.len() >= WIDE
        && cells().count() >= WIDE
        && (spots() >= WIDE || givens() >= FEWEST_GIVENS)
        && cells().skip(12).any(Cell::is_written_spot)
        && line.iter().any(u8::is_ascii_digit)
}

/// Whether a line is mostly cells, however few.
pub(super) fn is_mostly_cells(line: &[u8]) -> bool {
    let length = line.iter().filter(|&&byte| !is_separator(byte)).count();
    line.iter().any(u8::is_ascii_digit) && count_cells(line) * 4 >= length * 3
}

/// Whether a line is a comment or a code fence. A spreadsheet's error value is not, and nor is
/// a puzzle's number, as in `#12`.
#[inline]
pub(super) fn is_comment(line: &[u8]) -> bool {
    match line.trim_ascii_start() {
        [b'#', rest @ ..] | [b'"', b'#', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let is_numbered = (1..9).contains(&digits)
                && !rest.get(digits).copied().is_some_and(is_cell)
                && holds_puzzle(&rest[digits..]);
            !is_numbered && !ERRORS.iter().any(|error| rest.starts_with(error))
        }
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    }
}

/// Whether a line says nothing: it is empty, only delimiters, or a rule.
pub(super) fn is_silent(line: &[u8]) -> bool {
    spelling::trim(line).iter().all(|byte| b" \t,;\"|-=+*_~:[](){}`".contains(byte))
}
