use std::fmt;
use std::str::FromStr;

use ninefold_sizes::{Board, Size};

use crate::BLANKS;

/// A range of symbols runs through the digits and then the letters, as numerals in this base do.
const BASE: u32 = 36;
/// The blanks that other sizes have besides those of 9 × 9.
const MORE_BLANKS: &str = "+?";
/// What a byte is that stands for no digit and no blank.
const STRAY: u8 = u8::MAX;

/// How an input of another size spells its digits. It parses and prints as a list with ranges,
/// such as `1-9A-G`, `0-F` or `a-y`, or as the numbers `1-16` or `0-15`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols {
    /// What is written for each digit, from the blank on.
    characters: Vec<u8>,
    /// The digit that each byte stands for.
    digits: Box<[u8; 256]>,
    /// The number for the first digit, if each spot is a delimited number.
    first_number: Option<u8>,
}

/// Why a string is not [`Symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a letter or a digit for each value, such as 1-9A-G, 0-F or a-y; or numbers, as 1-16")]
#[non_exhaustive]
pub struct ParseSymbolsError;

impl Symbols {
    fn new(symbols: &[u8], first_number: Option<u8>) -> Self {
        let mut digits = Box::new([STRAY; 256]);
        for blank in BLANKS.bytes().chain(MORE_BLANKS.bytes()) {
            digits[usize::from(blank)] = 0;
        }
        // Either case will do, unless the two are different symbols.
        for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
            for (digit, symbol) in (1..).zip(symbols) {
                digits[usize::from(spell(symbol))] = digit;
            }
        }
        Self { characters: [b".", symbols].concat(), digits, first_number }
    }

    /// So many digits and then letters, from the one with this value.
    pub(crate) fn run(first: u8, side: usize, is_lower: bool) -> Self {
        Self::new(&range(first.into(), side, is_lower), None)
    }

    /// So many numbers, from this one.
    pub(crate) fn numbers(first: u8, side: usize) -> Self {
        Self::new(&range(1, side, false), Some(first))
    }

    /// How many there are.
    pub const fn side(&self) -> usize {
        self.characters.len() - 1
    }

    pub(crate) const fn first_number(&self) -> Option<u8> {
        self.first_number
    }

    /// The digit that a character stands for, or 0 for a blank.
    #[inline]
    pub(crate) fn digit(&self, character: u8) -> Option<u8> {
        Some(self.digits[usize::from(character)]).filter(|&digit| digit != STRAY)
    }

    /// The board that has a character for each spot, and nothing else.
    #[inline]
    pub(crate) fn read(&self, size: Size, text: &[u8]) -> Option<Board> {
        let digits = || text.iter().map(|&byte| self.digits[usize::from(byte)]).collect();
        Board::new(size, (text.len() == size.spots()).then(digits)?)
    }

    /// A character for each spot: `1` to `9` and `A` to `P` in place of numbers, and `.` for a blank.
    ///
    /// # Panics
    ///
    /// If the board has a digit for which there is no symbol.
    #[inline]
    pub fn spell(&self, board: &Board) -> String {
        let text = board.digits().iter().map(|&digit| self.character(digit)).collect();
        String::from_utf8(text).expect("symbols are ASCII")
    }

    #[inline]
    pub(crate) fn character(&self, digit: u8) -> u8 {
        self.characters[usize::from(digit)]
    }

    /// A digit, as it is written in a cell of its own.
    ///
    /// # Panics
    ///
    /// It may, if there is no such digit.
    pub fn cell(&self, digit: u8) -> String {
        match self.first_number {
            Some(first) => (first + digit - 1).to_string(),
            None => char::from(self.character(digit)).to_string(),
        }
    }
}

fn range(first: u32, length: usize, is_lower: bool) -> Vec<u8> {
    let lower = (first..).take(length).filter_map(|value| char::from_digit(value, BASE));
    lower.map(|it| if is_lower { it } else { it.to_ascii_uppercase() } as u8).collect()
}

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Self, ParseSymbolsError> {
        let ends = text.split_once('-').map(|(first, last)| (first.parse(), last.parse::<u8>()));
        let symbols = match ends {
            Some((Ok(first @ 0..=1), Ok(last @ 10..=25))) => {
                Self::numbers(first, (last + 1 - first).into())
            }
            _ => Self::new(&listed(text).ok_or(ParseSymbolsError)?, None),
        };
        Size::of_side(symbols.side()).map(|_| symbols).map_err(|_| ParseSymbolsError)
    }
}

/// The symbols in a list such as `1-9A-G`, unless one is there twice.
fn listed(text: &str) -> Option<Vec<u8>> {
    let value = |symbol: u8| char::from(symbol).to_digit(BASE);
    let (mut all, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, b'-', last, after @ ..] | [first @ last, after @ ..] = rest {
        let length = value(*last)?.checked_sub(value(*first)?)? as usize + 1;
        all.extend(range(value(*first)?, length, last.is_ascii_lowercase()));
        rest = after;
    }
    (0..all.len()).all(|at| !all[..at].contains(&all[at])).then_some(all)
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(first) = self.first_number {
            return write!(f, "{first}-{}", usize::from(first) + self.side() - 1);
        }
        self.characters[1..].chunk_by(|a, b| a + 1 == *b).try_for_each(|run| match *run {
            [first, _, .., last] => write!(f, "{}-{}", char::from(first), char::from(last)),
            _ => f.write_str(&String::from_utf8_lossy(run)),
        })
    }
}
