//! A board of any size.

use std::fmt;

use crate::Size;

/// Digits and blanks, row by row. It prints as a character a spot: `1` to `9`, `A` to `P`, or `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) digits: Vec<u8>,
}

impl Board {
    /// How a board prints each digit, from the blank on.
    pub const SYMBOLS: &str = ".123456789ABCDEFGHIJKLMNOP";

    /// The board with these `digits`, where 0 is a blank, if there is one for each spot and
    /// none is too large. They may break the rules.
    #[inline]
    pub fn new(size: Size, digits: Vec<u8>) -> Option<Self> {
        let greatest = digits.iter().fold(0, |greatest, &digit| digit.max(greatest));
        (digits.len() == size.spots() && usize::from(greatest) <= size.side())
            .then_some(Self { size, digits })
    }

    /// A board of blanks.
    pub fn empty(size: Size) -> Self {
        Self { size, digits: vec![0; size.spots()] }
    }

    /// Reads a board as it prints.
    pub fn parse(size: Size, text: &str) -> Option<Self> {
        let digit = |symbol| Self::SYMBOLS.find(symbol).map(|digit| digit as u8);
        Self::new(size, text.chars().map(digit).collect::<Option<_>>()?)
    }

    /// Its size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The digit at each spot, or 0.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// How many spots have no digit.
    #[inline]
    pub fn blanks(&self) -> usize {
        self.digits.iter().map(|&digit| usize::from(digit == 0)).sum()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&digit: &u8| char::from(Self::SYMBOLS.as_bytes()[usize::from(digit)]);
        f.pad(&self.digits.iter().map(symbol).collect::<String>())
    }
}
