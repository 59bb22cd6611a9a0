//! The `ninefold` library, as a program that depends on it sees it.

mod comparing;
mod contradiction;
mod data_sets;
mod filling;
mod package;
mod paper;
mod positions;
mod reading;
mod results;
mod serialized;

use ninefold::Board;

const PUZZLE: &str =
    ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";

/// A board that starts with these spots, and is blank after them.
fn board(start: &str) -> Board {
    format!("{start:.<81}").parse().unwrap()
}

/// How many seeded cases a test takes: `few`, or `many` in a thorough run.
fn cases(few: u64, many: u64) -> u64 {
    if std::env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}
