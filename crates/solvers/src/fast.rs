//! The adapter for `fast`, which alone solves boards in batches.

use fearless_simd::Level;
use ninefold_core::{Board, InvalidBoard, Puzzle};
use ninefold_fast::{Answer, Found};

use crate::settings::Goal;
use crate::{Outcome, Run, check};

/// Boards are solved and checked this many at a time, while they are in cache.
const BATCH: usize = 1024;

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
    let mut outcomes = Vec::with_capacity(boards.len());
    for batch in boards.chunks(BATCH) {
        let done = outcomes.len();
        match goal {
            Goal::FirstAnswer => {
                outcomes.extend(ninefold_fast::find_all(batch.iter().copied()).map(of_first));
            }
            Goal::Proof => ninefold_fast::solve_into(batch, of_proof, &mut outcomes),
        }
        verify(batch, &mut outcomes[done..]);
    }
    outcomes
}

/// Counts each board's solutions with `fast`, stopping at a `limit` of at least 1.
pub fn count_all(boards: &[Board], limit: u64) -> impl Iterator<Item = Result<u64, InvalidBoard>> {
    let counts = boards.iter().zip(ninefold_fast::count_all(boards.iter().copied(), limit));
    counts.map(|(board, count)| valid(board, count > 0).map(|()| count))
}

/// Repeated givens leave no solution, so only a board without one needs validating.
#[inline]
fn valid(board: &Board, has_solution: bool) -> Result<(), InvalidBoard> {
    if has_solution { Ok(()) } else { board.validate().map(drop) }
}

/// Outcomes are large and nearly all sound, so they are checked where they lie.
fn verify(boards: &[Board], outcomes: &mut [Outcome]) {
    check::all(Level::new(), boards, outcomes);
    for (board, outcome) in boards.iter().zip(outcomes) {
        if let Err(invalid) = valid(board, outcome.answer().is_some()) {
            *outcome = Outcome::Invalid(invalid);
        }
    }
}

fn of_first(found: Found) -> Outcome {
    found.solution.map_or(Outcome::Unsolvable, Outcome::Solved)
}

#[inline]
pub(crate) fn of_proof(answer: Answer) -> Outcome {
    match answer {
        Answer::Unsolvable => Outcome::Unsolvable,
        Answer::Unique(solution) => Outcome::Unique(solution),
        Answer::Multiple(greatest) => Outcome::Multiple(greatest),
    }
}
