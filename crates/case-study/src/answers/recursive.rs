//! Exercise 5: the search as a recursive function, with a call for each node.

use std::ops::ControlFlow;

use ninefold_core::{Board, Digit, Puzzle, Spot};
use ninefold_stages::{Observer, Outcome, Trial};

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    search(*puzzle.givens(), Spot::FIRST, observe).break_value().unwrap_or(Outcome::NoSolution)
}

/// Breaks when the whole search is over, and continues when this spot has run out.
fn search(mut board: Board, spot: Spot, observe: &mut Observer) -> ControlFlow<Outcome> {
    let (given, free_digits) = (board[spot], board.free_digits(spot));
    let is_possible = |&digit: &Digit| given.is_none_or(|given| given == digit);
    for digit in Digit::ALL.into_iter().rev().filter(is_possible) {
        let passed = free_digits.contains(digit);
        let trial = Trial { index: spot.index(), value: digit.to_char(), passed };
        observe(trial).map_break(|()| Outcome::Stopped)?;
        if passed {
            board[spot] = Some(digit);
            let Some(next) = spot.next() else {
                return ControlFlow::Break(Outcome::Solved(board.to_string()));
            };
            search(board, next, observe)?;
        }
    }
    ControlFlow::Continue(())
}
