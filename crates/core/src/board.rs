use std::error::Error;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::{Digit, DigitSet, Spot};

/// 81 spots, each blank or holding a digit. It may break the rules; see
/// [`Board::validate`].
///
/// Boards parse from and print as 81 characters in row order, and are ordered
/// like 81-digit numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([Option<Digit>; 81]);

impl Board {
    /// The board with every spot blank.
    pub const EMPTY: Self = Self([None; 81]);

    /// What each spot holds, in row order.
    #[inline]
    pub const fn as_array(&self) -> &[Option<Digit>; 81] {
        &self.0
    }

    /// The spots that hold a digit, with their digits, in row order.
    pub fn filled(&self) -> impl Iterator<Item = (Spot, Digit)> {
        Spot::ALL.into_iter().filter_map(|spot| Some((spot, self[spot]?)))
    }

    /// Whether no spot is blank.
    #[inline]
    pub fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// The digits that no peer of `spot` holds.
    #[inline]
    pub fn free_digits(&self, spot: Spot) -> DigitSet {
        DigitSet::ALL - spot.peers().iter().filter_map(|&peer| self[peer]).collect()
    }

    /// Whether this board keeps every one of the `givens`, and holds all nine
    /// digits in every unit.
    pub fn solves(&self, givens: &Self) -> bool {
        // Nearly every board that comes here is right, so counting beats stopping early.
        let pairs = givens.0.iter().zip(&self.0);
        let changed: u8 = pairs.map(|(&given, &held)| u8::from(given.or(held) != held)).sum();
        let units = self.digits_by_unit();
        let everywhere = units.as_flattened().iter().fold(DigitSet::ALL, |all, &unit| all & unit);
        changed == 0 && everywhere == DigitSet::ALL
    }

    /// The digits in each row, in each column and in each box.
    #[inline]
    pub(crate) fn digits_by_unit(&self) -> [[DigitSet; 9]; 3] {
        let mut rows = [DigitSet::EMPTY; 9];
        let (mut columns, mut boxes) = (rows, rows);
        for (row, spots) in self.0.as_chunks::<9>().0.iter().enumerate() {
            let mut thirds = [DigitSet::EMPTY; 3];
            for (column, &held) in spots.iter().enumerate() {
                columns[column] |= held.into();
                thirds[column / 3] |= held.into();
            }
            for (stack, third) in thirds.into_iter().enumerate() {
                rows[row] |= third;
                boxes[row / 3 * 3 + stack] |= third;
            }
        }
        [rows, columns, boxes]
    }

    /// The board as 81 ASCII characters, with `.` for a blank.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(|held| held.map_or(b'.', |digit| b'0' + digit.get()))
    }
}

impl From<[Option<Digit>; 81]> for Board {
    #[inline]
    fn from(spots: [Option<Digit>; 81]) -> Self {
        Self(spots)
    }
}

impl Index<Spot> for Board {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, spot: Spot) -> &Option<Digit> {
        &self.0[spot.index()]
    }
}

impl IndexMut<Spot> for Board {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut Option<Digit> {
        &mut self.0[spot.index()]
    }
}

/// Why a string is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The string has this many characters instead of 81.
    Length(usize),
    /// The character for this spot is neither a digit nor a blank.
    Character(Spot, char),
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "a board has 81 characters, not {length}"),
            Self::Character(spot, held) => {
                write!(
                    f,
                    "{spot} holds {held:?}, which is neither a digit nor a blank (`.` or `0`)"
                )
            }
        }
    }
}

impl Error for ParseBoardError {}

/// Reads 81 characters in row order, with `.` or `0` for a blank.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let length = text.chars().count();
        if length != 81 {
            return Err(ParseBoardError::Length(length));
        }
        let mut board = Self::EMPTY;
        for (spot, character) in Spot::ALL.into_iter().zip(text.chars()) {
            board[spot] = match character {
                '.' | '0' => None,
                '1'..='9' => Digit::from_char(character),
                _ => return Err(ParseBoardError::Character(spot, character)),
            };
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
