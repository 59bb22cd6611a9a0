//! Of a puzzle's several solutions, the one that does an answer the most justice.

use itertools::Itertools;

use super::Basis;
use crate::{Board, Digit, Spot};

/// Listing this many solutions takes a few milliseconds, and a sparse puzzle has billions.
pub(crate) const MOST_TRIED: usize = 1_000;

/// How many of the puzzle's blanks the answer fills as the solution does.
pub(super) fn agreement(puzzle: &Board, answer: &Board, solution: &Board) -> u32 {
    let agrees = |&spot: &Spot| puzzle[spot].is_none() && answer[spot] == solution[spot];
    Spot::ALL.into_iter().filter(agrees).count() as u32
}

/// The best [`agreement`] that can be found, and whether it is surely the best there is.
pub(super) fn closest(puzzle: &Board, answer: &Board) -> (u32, Basis) {
    let entries = answer.filled().filter(|&(spot, _)| puzzle[spot].is_none()).collect_vec();
    let built = fit(puzzle, answer, &entries);
    if built == entries.len() as u32 {
        return (built, Basis::Closest);
    }
    let mut solutions = crate::solutions(puzzle);
    let tried = solutions.by_ref().take(MOST_TRIED).map(|it| agreement(puzzle, answer, &it));
    let best = tried.fold(built, u32::max);
    (best, if solutions.next().is_none() { Basis::Closest } else { Basis::Close })
}

/// Writes in each of the answer's `entries` that still leaves a solution, and
/// counts them. Those that clash with another digit are likelier to be slips, so go last.
fn fit(puzzle: &Board, answer: &Board, entries: &[(Spot, Digit)]) -> u32 {
    let clashes = |&&(spot, digit): &&(Spot, Digit)| !answer.free_digits(spot).contains(digit);
    let (mut board, mut kept) = (*puzzle, 0);
    // The last solution found spares a search for each entry that it agrees with.
    let mut solution = if answer.solves(puzzle) { *answer } else { Board::EMPTY };
    let (clashing, others): (Vec<_>, Vec<_>) = entries.iter().partition(clashes);
    for &(spot, digit) in others.into_iter().chain(clashing) {
        board[spot] = Some(digit);
        if solution[spot] != Some(digit) {
            solution = ninefold_fast::find(&board).solution.unwrap_or(solution);
        }
        if solution[spot] == Some(digit) {
            kept += 1;
        } else {
            board[spot] = None;
        }
    }
    kept
}
