//! The adapter for `fast`, which alone solves boards in batches.

use ninefold_core::{Board, Puzzle};
use ninefold_fast::{Answer, Found};

use crate::settings::Goal;
use crate::{Outcome, Run};

/// The work reported is that of reaching the first answer: a proof shares its
/// guesses among the lanes, so their number would depend on the CPU.
pub(crate) fn solve(puzzle: &Puzzle, goal: Goal) -> Run {
    let found = ninefold_fast::find(puzzle.givens());
    let outcome = match goal {
        Goal::FirstAnswer => of_first(found),
        Goal::Proof => of_proof(ninefold_fast::solve(puzzle.givens())),
    };
    Run { outcome, trials: found.guesses, backtracks: found.backtracks }
}

pub(crate) fn solve_all(boards: &[Board], goal: Goal) -> Vec<Outcome> {
    let stream = boards.iter().copied();
    match goal {
        Goal::FirstAnswer => vetted(boards, ninefold_fast::find_all(stream).map(of_first)),
        Goal::Proof => vetted(boards, ninefold_fast::solve_all(stream).map(of_proof)),
    }
}

/// Repeated givens leave no solution, so only boards without one need validating.
fn vetted(boards: &[Board], outcomes: impl Iterator<Item = Outcome>) -> Vec<Outcome> {
    let mut vetted = Vec::with_capacity(boards.len());
    vetted.extend(boards.iter().zip(outcomes).map(|(board, outcome)| match outcome {
        Outcome::Unsolvable => board.validate().map_or_else(Outcome::Invalid, |_| outcome),
        _ => outcome.checked(board),
    }));
    vetted
}

fn of_first(found: Found) -> Outcome {
    found.solution.map_or(Outcome::Unsolvable, Outcome::Solved)
}

fn of_proof(answer: Answer) -> Outcome {
    match answer {
        Answer::Unsolvable => Outcome::Unsolvable,
        Answer::Unique(solution) => Outcome::Unique(solution),
        Answer::Multiple(greatest) => Outcome::Multiple(greatest),
    }
}
