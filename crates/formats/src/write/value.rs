use std::borrow::Cow;
use std::str::FromStr;

use itertools::Itertools;
use ninefold_core::{Board, DigitSet};

use crate::read::Symbols;

/// What one cell of a row holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// Nothing: an empty cell, or `null`.
    Empty,
    /// A board, as 81 characters of text.
    Board(&'a Board),
    /// A word of the program's own, such as a status. It is written unchecked,
    /// so it must need no quotes or escapes.
    Word(&'static str),
    /// Any text. It never becomes a formula or a terminal escape.
    Text(&'a str),
    /// A whole number.
    Integer(u64),
    /// A finite number that may have a fraction.
    Decimal(f64),
    /// `true` or `false`.
    Flag(bool),
    /// An array in JSON, and words with spaces between them elsewhere.
    List(&'a [String]),
    /// Pencil marks, as 729 characters of text.
    Marks(&'a [DigitSet; 81]),
    /// A board of another size, as one of these symbols a spot.
    Sized(&'a ninefold_sizes::Board, &'a Symbols),
}

/// The character that stands for a blank spot. The default is `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blank(u8);

impl Blank {
    /// The board as 81 ASCII characters.
    #[inline(always)]
    pub fn spell(self, board: &Board) -> [u8; 81] {
        let spots = board.as_array();
        std::array::from_fn(|spot| spots[spot].map_or(self.0, |digit| b'0' + digit.get()))
    }

    /// A board of another size, as ASCII. A blank that is one of the `symbols` gives way to a dot.
    pub fn spell_sized(self, board: &ninefold_sizes::Board, symbols: &Symbols) -> Vec<u8> {
        let blank = if symbols.digit(self.0) == Some(0) { self.0 } else { b'.' };
        let spell = |&digit| if digit == 0 { blank } else { symbols.character(digit) };
        board.digits().iter().map(spell).collect()
    }
}

impl Default for Blank {
    fn default() -> Self {
        Self(b'.')
    }
}

/// Why a string is not a [`Blank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a blank is one of {}, so that the output can be read back", crate::BLANKS.chars().join(" "))]
#[non_exhaustive]
pub struct ParseBlankError;

impl FromStr for Blank {
    type Err = ParseBlankError;

    fn from_str(text: &str) -> Result<Self, ParseBlankError> {
        match *text.as_bytes() {
            [blank] if crate::BLANKS.contains(text) => Ok(Self(blank)),
            _ => Err(ParseBlankError),
        }
    }
}

/// The text with its control characters spelled out, so that a terminal shows
/// them instead of obeying them.
///
/// ```
/// assert_eq!(ninefold_formats::write::printable("a\x1b[2J\n"), r"a\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    Cow::Owned(shown)
}

#[inline]
pub(super) fn push_integer(out: &mut Vec<u8>, integer: u64) {
    out.extend_from_slice(itoa::Buffer::new().format(integer).as_bytes());
}
