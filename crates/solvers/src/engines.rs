//! Adapters from each solver's own interface to a [`Run`].

use ninefold_core::{Cursor, Puzzle};
use ninefold_legacy::{self as legacy, FirstClue, SudokuBoard};

use crate::settings::Goal;
use crate::tally::Tally;
use crate::{Outcome, Run};

pub(crate) fn legacy(puzzle: &Puzzle, first_clue: FirstClue, budget: u64) -> Run {
    let digits = puzzle.to_string().replace('.', "0");
    let board = SudokuBoard::parse(&digits).expect("a puzzle prints as 81 digits");
    let mut tally = Tally::new(budget);
    let outcome = match legacy::solve(&board, first_clue, |trial| tally.count(trial.index)) {
        legacy::Outcome::Solved(answer) => Outcome::Solved(answer.parse().expect("81 digits")),
        legacy::Outcome::NoSolution => Outcome::Unsolvable,
        legacy::Outcome::Stopped => Outcome::GaveUp,
    };
    tally.finish(outcome)
}

pub(crate) fn cursor(puzzle: &Puzzle, goal: Goal, budget: u64) -> Run {
    let mut tally = Tally::new(budget);
    let mut first = None;
    for trial in Cursor::new(puzzle) {
        if tally.count(trial.spot.index()).is_break() {
            return tally.finish(first.map_or(Outcome::GaveUp, Outcome::Unproven));
        }
        let Some(solution) = trial.solution() else { continue };
        match (goal, first) {
            (Goal::FirstAnswer, _) => return tally.finish(Outcome::Solved(solution)),
            (Goal::Proof, Some(first)) => return tally.finish(Outcome::Multiple(first)),
            (Goal::Proof, None) => first = Some(solution),
        }
    }
    tally.finish(first.map_or(Outcome::Unsolvable, Outcome::Unique))
}
