//! Searches that start from pencil marks: the digits that each spot may hold.
//!
//! Hard marks rightly take far more guesses than any board, so no budget can tell
//! when the lanes are stuck. Instead they take turns with the scalar search.
//!
//! ```
//! use ninefold_core::{Digit, DigitSet};
//!
//! let mut marks = [DigitSet::ALL; 81];
//! marks[0].remove(Digit::ALL[8]);
//! let greatest = ninefold_fast::marks::solve(&marks);
//! assert!(matches!(greatest, ninefold_fast::Answer::Multiple(grid) if grid.to_ascii()[0] == b'8'));
//! ```

use fearless_simd::Level;
use ninefold_core::{Board, DigitSet};

use crate::Answer;
use crate::branching::Branching;
use crate::candidates::Candidates;
use crate::constraints::Options;
use crate::cover::{self, Cover};
use crate::search::{Goal, Search};

/// The lanes nearly always end first, so they get most of the time.
const ROUNDS_A_TURN: u64 = 256;
const GUESSES_A_TURN: u64 = 32;

/// Solves within the marks, and proves whether the solution is the only one.
#[expect(clippy::missing_panics_doc, reason = "only a stop leaves it without an answer")]
pub fn solve(marks: &[DigitSet; 81]) -> Answer {
    search(marks, &|| false).expect("nothing stops it")
}

/// [`solve`], but it gives `None` soon after `is_stopped` turns true. Hard marks take seconds.
pub fn solve_until(marks: &[DigitSet; 81], is_stopped: &dyn Fn() -> bool) -> Option<Answer> {
    search(marks, is_stopped).filter(|_| !is_stopped())
}

fn search(marks: &[DigitSet; 81], is_stopped: &dyn Fn() -> bool) -> Option<Answer> {
    Some(match count_to_two(marks, is_stopped)? {
        (None, _) => Answer::Unsolvable,
        (Some(only), ..2) => Answer::Unique(only),
        _ => Answer::Multiple(cover::greatest_from(Options::within(marks).ok()?, is_stopped)?),
    })
}

/// A solution and how many there are, from whichever search ends first.
fn count_to_two(
    marks: &[DigitSet; 81],
    is_stopped: &dyn Fn() -> bool,
) -> Option<(Option<Board>, u64)> {
    let goal = Goal { limit: 2, budget: u64::MAX, branching: Branching::Chute };
    let mut lanes = Search::within(&Candidates::within(marks), goal);
    let (mut scalar, mut found) = (None, Vec::new());
    while !lanes.run(Level::new(), ROUNDS_A_TURN) {
        let scalar = scalar.get_or_insert_with(|| Cover::starting_at(Options::within(marks).ok()));
        let mut guesses = 0..GUESSES_A_TURN;
        found.extend(scalar.next_until(|| guesses.next().is_none()));
        if scalar.is_done() || found.len() == 2 {
            return Some((found.first().copied(), found.len() as u64));
        } else if is_stopped() {
            return None;
        }
    }
    Some((lanes.tallies[0].solution, lanes.tallies[0].solutions))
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
