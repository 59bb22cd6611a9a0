//! Puzzles typed as arguments.

use std::ffi::OsString;

/// Whether an argument is an attempt at a puzzle. A near miss counts, so that
/// it is told what is wrong with it instead of "no such file".
pub(super) fn is_puzzle(text: &str) -> bool {
    let spots = text.chars().filter(|&c| c.is_ascii_digit() || "._-*xX".contains(c)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"xX".contains(c)).count();
    spots >= 60 && letters <= 2 && !text.contains(['/', '\\'])
}

/// Respells a puzzle whose first blank is `-`, or it would be taken for a flag.
pub(crate) fn unlike_a_flag(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.starts_with('-') && is_puzzle(text) => text.replace('-', ".").into(),
        _ => argument,
    }
}
