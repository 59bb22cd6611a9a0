//! What one spot's worth of input holds.

use itertools::Itertools;
use ninefold_core::{Board, Digit, Spot};

use super::text::{as_str, bare, is_blank, is_cell, trim};
use crate::read::model::Cause;

/// Fewer letters than this may be a slip in a cell, or a label such as `c1`.
const SHORTEST_WORD: usize = 3;

/// A field that stands where a spot should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Digit(Digit),
    /// A blank that was written out, with the character that stands for it.
    Blank(u8),
    Empty,
    /// Two or more digits: a label, pencil marks, or a cell of a larger puzzle.
    Number(u64),
    Word,
    Other,
}

impl Cell {
    #[inline]
    pub(crate) fn of(field: &[u8]) -> Self {
        match *field {
            [] => Self::Empty,
            [byte] if is_cell(byte) => Self::of_character(byte),
            _ => Self::of_text(field),
        }
    }

    #[inline]
    pub(crate) fn of_character(byte: u8) -> Self {
        match Digit::new(byte.wrapping_sub(b'0')) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(byte) => Self::Blank(byte),
            None if byte == b' ' => Self::Empty,
            None => Self::Other,
        }
    }

    #[cold]
    fn of_text(field: &[u8]) -> Self {
        let mut text = trim(field);
        while let [b'[' | b'(' | b'{', rest @ ..] | [rest @ .., b']' | b')' | b'}'] = text {
            text = rest;
        }
        let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        match bare(text) {
            [] => Self::Empty,
            &[byte] => Self::of_character(byte),
            b"-1" | b"-1.0" | b"NA" | b"NaN" | b"nan" | b"null" | b"None" => Self::Blank(b'x'),
            text => match whole_number(text) {
                Some(&[digit]) => Self::of_character(digit),
                Some(digits) => Self::Number(digits.iter().fold(0, |number, digit| {
                    number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'))
                })),
                // A spreadsheet's error, such as `#REF!`, stands in a cell and is no title.
                None if letters.count() >= SHORTEST_WORD && text[0] != b'#' => Self::Word,
                None => Self::Other,
            },
        }
    }

    pub(crate) const fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }

    pub(crate) const fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    /// Whether this is a blank that was written out.
    pub(crate) const fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    pub(crate) const fn is_empty(self) -> bool {
        matches!(self, Self::Empty)
    }

    pub(crate) const fn is_word(self) -> bool {
        matches!(self, Self::Word)
    }

    /// Whether this is a spot that is not just empty.
    pub(crate) const fn is_written(self) -> bool {
        self.is_digit() || self.is_blank()
    }

    pub(crate) const fn is_spot(self) -> bool {
        self.is_written() || self.is_empty()
    }

    /// The whole number that this spells.
    pub(crate) fn number(self) -> Option<u64> {
        match self {
            Self::Blank(b'0') => Some(0),
            Self::Number(number) => Some(number),
            _ => self.digit().map(|digit| digit.get().into()),
        }
    }

    /// Whether this is the number after `previous`.
    pub(crate) fn follows(self, previous: Self) -> bool {
        previous.number().zip(self.number()).is_some_and(|(a, b)| a.wrapping_add(1) == b)
    }
}

/// The digits of a number written like `5`, `5.`, `5.0`, `5,0` or `5.000e+00`.
fn whole_number(text: &[u8]) -> Option<&[u8]> {
    /// Before `.0`, more digits than this are likelier to be a grid's row.
    const LONGEST_LABEL: usize = 6;
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    let is_whole = match (digits.len(), rest) {
        (1.., []) | (1..=LONGEST_LABEL, b"." | b".0") => true,
        (1, [zeros @ .., b'e' | b'E', b'+', b'0', b'0']) => zeros.iter().all(|b| b".0".contains(b)),
        // More zeros than a format would write are likelier to be blanks.
        (1, [b'.' | b',', zeros @ ..]) => matches!(zeros, b"" | b"0" | b"00" | b"000" | b"000000"),
        _ => false,
    };
    is_whole.then_some(digits)
}

pub(crate) fn cells(fields: &[&[u8]]) -> Vec<Cell> {
    fields.iter().map(|field| Cell::of(field)).collect()
}

pub(crate) fn count(cells: &[Cell], is_counted: impl Fn(Cell) -> bool) -> usize {
    cells.iter().filter(|&&cell| is_counted(cell)).count()
}

/// Whether these count up from 0 or 1, as the headings of a table may.
pub(crate) fn count_up(cells: &[Cell]) -> bool {
    matches!(cells.first().and_then(|first| first.number()), Some(0 | 1))
        && cells.iter().tuple_windows().all(|(a, b)| b.follows(*a))
}

/// Whether these are candidates, several to a cell.
pub(crate) fn are_pencil_marks(cells: &[Cell]) -> bool {
    let is_list = |number: u64| number.to_string().as_bytes().is_sorted_by(|a, b| a < b);
    let lists = count(cells, |cell| matches!(cell, Cell::Number(number) if is_list(number)));
    lists > 1 && lists + count(cells, Cell::is_spot) == cells.len()
}

/// The board in the first 81 of these cells. Any that are lacking are blank.
pub(crate) fn as_board(cells: impl IntoIterator<Item = Cell>) -> Option<Board> {
    let mut board = Board::EMPTY;
    for (spot, cell) in Spot::ALL.into_iter().zip(cells) {
        board[spot] = cell.is_spot().then_some(cell.digit())?;
    }
    Some(board)
}

/// The board that has one of these fields for each spot.
pub(crate) fn board_of(fields: &[&[u8]]) -> Result<Board, Cause> {
    const SHOWN: usize = 20;
    if fields.len() != 81 {
        return Err(Cause::of_count(fields.len()));
    }
    as_board(fields.iter().map(|field| Cell::of(field))).ok_or_else(|| {
        let stray = Spot::ALL.into_iter().zip(fields).find(|(_, field)| !Cell::of(field).is_spot());
        stray
            .filter(|_| !are_pencil_marks(&cells(fields)))
            .map_or(Cause::PencilMarks, |(at, field)| {
                Cause::Cell(at, as_str(trim(field)).chars().take(SHOWN).collect())
            })
    })
}
