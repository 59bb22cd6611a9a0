//! Puzzles typed as arguments.

use std::ffi::OsString;

use ninefold::read::BLANKS;
use ninefold::sizes::Size;

/// An argument with this many cells was meant to have 81.
const MOST_OF_A_PUZZLE: usize = 60;
/// More letters than this are not slips in typing a puzzle.
const MOST_SLIPS: usize = 2;

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || BLANKS.contains(character)
}

/// Whether an argument is an attempt at a puzzle. A near miss counts, so that
/// it is told what is wrong with it instead of "no such file".
fn is_puzzle(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
    text.matches(is_cell).count() >= MOST_OF_A_PUZZLE
        && letters <= MOST_SLIPS
        && !text.contains(['/', '\\'])
}

/// Whether it has a character for each spot of another size. Only a larger board has letters.
fn is_of_another_size(text: &str) -> bool {
    let side = text.len().isqrt();
    let is_spot = |c: char| is_cell(c) || side > 9 && c.is_ascii_alphabetic();
    side * side == text.len() && Size::of_side(side).is_ok() && text.chars().all(is_spot)
}

/// Whether it is one, or has one among other words, as a link does.
pub(super) fn holds_puzzle(text: &str) -> bool {
    is_puzzle(text)
        || is_of_another_size(text)
        || text.split(|c| !is_cell(c)).any(|run| run.len() >= MOST_OF_A_PUZZLE)
}

/// Respells a puzzle whose first blank is `-`, or it would be taken for a flag.
pub(crate) fn unlike_a_flag(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.starts_with('-') && is_puzzle(text) => text.replace('-', ".").into(),
        _ => argument,
    }
}
