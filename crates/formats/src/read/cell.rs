//! What one spot's worth of input holds.

use ninefold_core::{Board, Digit, Spot};

use super::cause::Cause;
use super::spelling::{bare, trim};

/// Whether this character stands for a blank spot.
#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "a branch would stop the vector code")]
pub(super) fn is_blank(byte: u8) -> bool {
    // Unlike `matches!`, which looks up a bit, comparisons compile to vector code.
    b"0._-*xX".iter().fold(false, |found, &blank| found | (byte == blank))
}

/// Whether this character stands for a spot, blank or not.
#[inline]
pub(super) fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | is_blank(byte)
}

/// How many of these characters stand for a spot.
pub(super) fn count_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte)).count()
}

/// A field that stands where a spot should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Digit(Digit),
    /// A blank that was written out, with the character that it starts with.
    Blank(u8),
    Empty,
    /// Two or more digits: a label, pencil marks, or a cell of a larger puzzle.
    Number(u64),
    /// Three or more letters.
    Word,
    Other,
}

impl Cell {
    #[inline]
    pub(super) fn of(field: &[u8]) -> Self {
        match *field {
            [] => Self::Empty,
            [byte] if is_cell(byte) => Self::of_character(byte),
            _ => Self::of_text(field),
        }
    }

    #[inline]
    pub(super) fn of_character(byte: u8) -> Self {
        match Digit::new(byte.wrapping_sub(b'0')) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(byte) => Self::Blank(byte),
            None if byte == b' ' => Self::Empty,
            None => Self::Other,
        }
    }

    fn of_text(field: &[u8]) -> Self {
        let mut text = trim(field);
        while let [b'[' | b'(' | b'{', rest @ ..] | [rest @ .., b']' | b')' | b'}'] = text {
            text = rest;
        }
        match bare(text) {
            [] => Self::Empty,
            &[byte] => Self::of_character(byte),
            b"NA" | b"NaN" | b"nan" | b"null" | b"None" => Self::Blank(b'N'),
            text if is_whole_number(text) => match *leading_digits(text) {
                [digit] => Self::of_character(digit),
                ref digits => Self::Number(digits.iter().fold(0, |number, digit| {
                    number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'))
                })),
            },
            text if text.iter().filter(|b| b.is_ascii_alphabetic() || !b.is_ascii()).count()
                > 2 =>
            {
                Self::Word
            }
            _ => Self::Other,
        }
    }

    /// What the spot holds, if this is a spot.
    #[inline]
    #[expect(clippy::option_option, reason = "the inner one is what a board holds")]
    pub(super) fn spot(self) -> Option<Option<Digit>> {
        match self {
            Self::Digit(digit) => Some(Some(digit)),
            Self::Blank(_) | Self::Empty => Some(None),
            Self::Number(_) | Self::Word | Self::Other => None,
        }
    }

    pub(super) fn is_spot(self) -> bool {
        self.spot().is_some()
    }

    /// Whether this is a digit, or a blank that was written out.
    pub(super) fn is_written_spot(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Blank(_))
    }

    /// The whole number that this spells.
    pub(super) fn number(self) -> Option<u64> {
        match self {
            Self::Digit(digit) => Some(digit.get().into()),
            Self::Blank(b'0') => Some(0),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether this is the number after `previous`.
    pub(super) fn follows(self, previous: Self) -> bool {
        previous.number().zip(self.number()).is_some_and(|(a, b)| a.wrapping_add(1) == b)
    }
}

fn leading_digits(text: &[u8]) -> &[u8] {
    &text[..text.iter().take_while(|byte| byte.is_ascii_digit()).count()]
}

/// Whether this is written like `5`, `5.`, `5.0`, `5,0` or `5.000e+00`.
fn is_whole_number(text: &[u8]) -> bool {
    let (digits, rest) = text.split_at(leading_digits(text).len());
    let is_nought = match rest {
        [zeros @ .., b'e' | b'E', b'+', b'0', b'0'] => {
            zeros.iter().all(|byte| b".0".contains(byte))
        }
        // More zeros than a format would write are more likely to be blanks.
        [b'.' | b',', zeros @ ..] => matches!(zeros, b"" | b"0" | b"00" | b"000" | b"000000"),
        _ => rest.is_empty(),
    };
    !digits.is_empty()
        && is_nought
        && (rest.is_empty() || digits.len() == 1 || rest == b".0" && digits.len() < 7)
}

/// Whether these count up from 0 or 1, as the headings of a table may.
pub(super) fn count_up(cells: &[Cell]) -> bool {
    matches!(cells.first().and_then(|first| first.number()), Some(0 | 1))
        && cells.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// Whether these are candidates, several to a cell.
pub(super) fn are_pencil_marks(cells: &[Cell]) -> bool {
    let is_list = |number: u64| number.to_string().as_bytes().is_sorted_by(|a, b| a < b);
    let lists = cells.iter().filter(|cell| matches!(cell, Cell::Number(n) if is_list(*n))).count();
    lists >= 2 && lists == cells.iter().filter(|cell| !cell.is_spot()).count()
}

/// The board that has one of these fields for each spot.
pub(super) fn board(fields: &[&[u8]]) -> Result<Board, Cause> {
    if fields.len() != 81 {
        return Err(Cause::of_count(fields.len()));
    }
    let mut board = Board::EMPTY;
    for (spot, field) in Spot::ALL.into_iter().zip(fields) {
        board[spot] = Cell::of(field).spot().ok_or_else(|| blame(spot, fields))?;
    }
    Ok(board)
}

fn blame(spot: Spot, fields: &[&[u8]]) -> Cause {
    if are_pencil_marks(&fields.iter().map(|field| Cell::of(field)).collect::<Vec<_>>()) {
        return Cause::PencilMarks;
    }
    let text = String::from_utf8_lossy(trim(fields[spot.index()]));
    Cause::Cell(spot, text.chars().take(20).collect())
}
