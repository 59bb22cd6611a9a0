//! The characters of a board, and what may stand round them.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;
use memchr::memchr2_iter;

use crate::BLANKS;

/// Text with this many cells was meant to have 81.
pub(crate) const MOST_OF_A_BOARD: usize = 60;
/// More cells than this are no id, date or rating.
pub(crate) const HALF_A_BOARD: usize = 40;
/// The digits of a count or of a puzzle's number. With nine, it could be a grid's row.
pub(crate) const COUNT_DIGITS: std::ops::Range<usize> = 1..9;
/// The blanks that also draw rules.
pub(crate) const RULE_BLANKS: &[u8] = b"-*_";
/// No puzzle with one solution has fewer givens.
pub(crate) const FEWEST_GIVENS: usize = 17;
/// The text of a sheet's cell whose formula has no stored value.
pub(crate) const UNCALCULATED: &str = "=?";

/// Whether this character stands for a blank spot.
#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "a branch would stop the vector code")]
pub(crate) fn is_blank(byte: u8) -> bool {
    // Unlike `contains`, which stops early, comparisons compile to vector code.
    BLANKS.bytes().fold(false, |found, blank| found | (byte == blank))
}

/// Whether this character stands for a spot, blank or not.
#[inline]
pub(crate) fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | is_blank(byte)
}

pub(crate) fn count_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte)).count()
}

/// Whether this character may come between the cells or the rows of a board.
pub(crate) fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",;|/[](){}\"'".contains(&byte)
}

/// Whether this character ends a word in a sentence, a link or source code.
pub(crate) fn ends_word(byte: u8) -> bool {
    is_separator(byte) || b":=#&?`<>".contains(&byte)
}

pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| ends_word(byte)).filter(|word| !word.is_empty())
}

/// Whether three different letters stand together. Blanks such as `ooo` do not.
pub(crate) fn has_real_word(text: &[u8]) -> bool {
    let are_different = |it: &[u8]| it[0] != it[1] && it[1] != it[2] && it[0] != it[2];
    text.windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic) && are_different(it))
}

/// A field as text. One that is not UTF-8 is Latin-1, as Windows extends it.
pub(crate) fn as_str(field: &[u8]) -> Cow<'_, str> {
    str::from_utf8(field)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(field).0, Cow::from)
}

/// The text with no padding, visible or not.
pub(crate) fn trim(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text.trim_ascii() {
            // A no-break space, a zero-width space, a byte order mark, and the
            // end-of-file mark of DOS.
            [0xC2, 0xA0, rest @ ..]
            | [rest @ .., 0xC2, 0xA0]
            | [0xE2, 0x80, 0x8B, rest @ ..]
            | [rest @ .., 0xE2, 0x80, 0x8B]
            | [0xEF, 0xBB, 0xBF, rest @ ..]
            | [rest @ .., 0x1A] => rest,
            trimmed => return trimmed,
        };
    }
}

/// The text with no padding or quotes, and none of the marks that make a
/// spreadsheet keep it as text.
pub(crate) fn bare(mut text: &[u8]) -> &[u8] {
    loop {
        text = match trim(text) {
            [b'=', b'"', rest @ ..] | [b'"' | b'\'', rest @ ..] | [rest @ .., b'"' | b'\''] => rest,
            bare => return bare,
        };
    }
}

/// The text up to a `#` or `//` that starts a word, unless the puzzle is still
/// to come, as after `Puzzle #1`.
pub(crate) fn without_comment(text: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| {
        text[..at].last().is_some_and(u8::is_ascii_whitespace)
            && matches!(text[at..], [b'#', ..] | [b'/', b'/', ..])
    };
    let Some(at) = memchr2_iter(b'#', b'/', text).find(starts_comment) else { return text };
    let (body, comment) = text.split_at(at);
    let is_to_come = count_cells(body) < MOST_OF_A_BOARD && count_cells(comment) >= HALF_A_BOARD;
    if is_to_come { text } else { body }
}
