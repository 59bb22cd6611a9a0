//! Searches that start from pencil marks: the digits that each spot may hold.
//!
//! They use the scalar search alone. Such puzzles come a few at a time, and the
//! hard ones would outlast the lanes' budget anyway.
//!
//! ```
//! use ninefold_core::{Digit, DigitSet};
//!
//! let mut marks = [DigitSet::ALL; 81];
//! marks[0].remove(Digit::ALL[8]);
//! let greatest = ninefold_fast::marks::solve(&marks);
//! assert!(matches!(greatest, ninefold_fast::Answer::Multiple(grid) if grid.to_ascii()[0] == b'8'));
//! ```

use ninefold_core::{Board, DigitSet};

use crate::Answer;
use crate::constraints::Options;
use crate::cover::{self, Cover};

/// Solves within the marks, and proves whether the solution is the only one.
pub fn solve(marks: &[DigitSet; 81]) -> Answer {
    search(marks, &|| false)
}

/// [`solve`], but it gives `None` soon after `is_stopped` turns true. Hard marks take seconds.
pub fn solve_until(marks: &[DigitSet; 81], is_stopped: &dyn Fn() -> bool) -> Option<Answer> {
    Some(search(marks, is_stopped)).filter(|_| !is_stopped())
}

fn search(marks: &[DigitSet; 81], is_stopped: &dyn Fn() -> bool) -> Answer {
    let mut all = solutions_until(marks, is_stopped);
    match (all.next(), all.next()) {
        (None, _) => Answer::Unsolvable,
        (Some(only), None) => Answer::Unique(only),
        (Some(first), Some(_)) => {
            let start = Options::within(marks).ok();
            let greatest = start.and_then(|start| cover::greatest_from(start, is_stopped));
            Answer::Multiple(greatest.unwrap_or(first))
        }
    }
}

/// Lists the solutions within the marks as they are asked for, each once, in an
/// order that depends on the marks alone.
pub fn solutions(marks: &[DigitSet; 81]) -> impl Iterator<Item = Board> + use<> {
    Cover::starting_at(Options::within(marks).ok())
}

/// [`solutions`], but the list ends soon after `is_stopped` turns true.
pub fn solutions_until<'a>(
    marks: &[DigitSet; 81],
    is_stopped: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Board> + use<'a> {
    let mut cover = Cover::starting_at(Options::within(marks).ok());
    std::iter::from_fn(move || cover.next_until(is_stopped))
}
