//! The ways to write a whole board in one field.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;
use memchr::{memchr_iter, memchr2_iter};
use ninefold_core::{Board, Digit, Spot};

use super::cause::Cause;
use super::cell::{self, count_cells, is_cell};

/// A field as text. One that is not UTF-8 is Latin-1, as Windows extends it.
pub(super) fn text(field: &[u8]) -> Cow<'_, str> {
    str::from_utf8(field)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(field).0, Cow::from)
}

/// The board that a field spells, or why it spells none.
pub(super) fn board(field: &[u8]) -> Result<Board, Cause> {
    let text = bare(without_comment(field));
    match plain(text).or_else(|| with_spaces(field)) {
        Some(board) => Ok(board),
        None if is_destroyed(text) => Err(Cause::Destroyed),
        None => grouped(text),
    }
}

/// The board in exactly 81 digits and blanks: nearly every board there is.
#[inline]
pub(super) fn plain(text: &[u8]) -> Option<Board> {
    let text: &[u8; 81] = text.try_into().ok()?;
    // A fold has no early exit, so it compiles to vector code.
    let is_board = text.iter().fold(true, |so_far, &byte| so_far & is_cell(byte));
    (is_board && !is_whole_float(text)).then(|| digits(text))
}

#[inline]
fn digits(text: &[u8; 81]) -> Board {
    let mut spots = [None; 81];
    for (spot, byte) in spots.iter_mut().zip(text) {
        *spot = Digit::new(byte.wrapping_sub(b'0'));
    }
    spots.into()
}

/// Spaces are blanks only where nothing else is, or padding would complete a
/// short puzzle.
fn with_spaces(field: &[u8]) -> Option<Board> {
    let text: &[u8; 81] = field.try_into().ok()?;
    let is_board = text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    (is_board && !text.trim_ascii().is_empty()).then(|| digits(text))
}

/// Whether this character may come between the cells or the rows of a board.
pub(super) fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",;|/[](){}\"'".contains(&byte)
}

/// Reads cells that come singly, or in even groups such as rows.
fn grouped(text: &[u8]) -> Result<Board, Cause> {
    if memchr_iter(b',', text).count() == 80 {
        return cell::board(&text.split(|&byte| byte == b',').collect_vec());
    }
    let groups = text.split(|&byte| is_separator(byte)).filter(|group| !group.is_empty());
    let groups = groups.collect_vec();
    if groups.len() >= 60 {
        return cell::board(&groups);
    }
    let joined = groups.concat();
    match plain(&joined) {
        Some(board) if groups.iter().map(|group| group.len()).all_equal() => Ok(board),
        Some(_) => Err(Cause::Uneven),
        None => Err(diagnose(&joined)),
    }
}

fn diagnose(text: &[u8]) -> Cause {
    let characters = String::from_utf8_lossy(text);
    let count = characters.chars().count();
    let is_stray = |character: char| !u8::try_from(character).is_ok_and(is_cell);
    let stray = characters.chars().find_position(|&character| is_stray(character));
    if (60..81).contains(&count) && text.iter().all(u8::is_ascii_digit) {
        return Cause::LostZeros(count);
    }
    match (stray.and_then(|(at, stray)| Some((Spot::new(at)?, stray))), Cause::of_count(count)) {
        (Some((spot, stray)), _) if count == 81 || count_cells(text) * 4 < count => {
            Cause::Character(spot, stray)
        }
        (_, Cause::Size(size)) if !could_be_of_size(text, size) => Cause::Length(count),
        (_, cause) => cause,
    }
}

/// Whether these cells use only the symbols of a puzzle of this size.
pub(super) fn could_be_of_size(text: &[u8], size: usize) -> bool {
    let is_given = |byte: &u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= size;
    match size {
        ..9 => text.iter().all(|byte| cell::is_blank(*byte) || is_given(byte)),
        _ => text.iter().any(|byte| byte.is_ascii_alphabetic() && !is_cell(*byte)),
    }
}

/// Whether this is a huge number such as `4.30021E+78`: all that a spreadsheet
/// leaves of a puzzle.
pub(super) fn is_destroyed(text: &[u8]) -> bool {
    let number = || str::from_utf8(text).ok()?.replace(',', ".").parse::<f64>().ok();
    let has_exponent =
        matches!(text, [.., b'e' | b'E', b'+', _, _] | [_, b'.' | b',', .., b'e' | b'E', _, _]);
    (has_exponent || is_whole_float(text)) && number().is_some_and(|n| (1e20..1e82).contains(&n))
}

/// With two digits lost and `.0` gained, a ruined puzzle still has 81 cells.
#[inline]
fn is_whole_float(text: &[u8]) -> bool {
    matches!(text, [b'1'..=b'9', digits @ .., b'.', b'0'] if digits.iter().all(u8::is_ascii_digit))
}

/// Whether this is what an 81-digit number becomes in floating point.
#[inline]
pub(super) fn seems_rounded(text: &[u8]) -> bool {
    text.len() == 81
        && text[17..] == [b'0'; 64]
        && text[10..17] != [b'0'; 7]
        && matches!(text[0], b'1'..=b'9')
}

/// The text with no padding, visible or not.
pub(super) fn trim(mut text: &[u8]) -> &[u8] {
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
pub(super) fn bare(mut text: &[u8]) -> &[u8] {
    loop {
        text = match trim(text) {
            [b'=', b'"', rest @ ..] | [b'"' | b'\'', rest @ ..] | [rest @ .., b'"' | b'\''] => rest,
            bare => return bare,
        };
    }
}

/// The text up to a `#` or `//` that starts a word, unless the puzzle is still
/// to come, as after `Puzzle #1`.
pub(super) fn without_comment(text: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| {
        text[..at].last().is_some_and(u8::is_ascii_whitespace)
            && matches!(text[at..], [b'#', ..] | [b'/', b'/', ..])
    };
    match memchr2_iter(b'#', b'/', text).find(starts_comment).map(|at| text.split_at(at)) {
        Some((body, comment)) if count_cells(body) >= 60 || count_cells(comment) < 40 => body,
        _ => text,
    }
}
