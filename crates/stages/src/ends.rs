//! The two ends of the ladder, which live in crates of their own.

use ninefold_core::{Cursor, Puzzle, Verdict};
use ninefold_legacy::{FirstClue, SudokuBoard};

use crate::{Observer, Outcome, Stage, Trial};

/// The original with its first-clue fault left in. It is not on the ladder,
/// since repairing the fault changes the trials.
pub const PUBLISHED: Stage =
    Stage::new("legacy-published", "the original, fault included", |puzzle, observe| {
        ninefold_legacy::solve(&legacy_board(puzzle), FirstClue::Ignored, observe)
    });

pub(crate) fn legacy(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    ninefold_legacy::solve(&legacy_board(puzzle), FirstClue::Kept, observe)
}

fn legacy_board(puzzle: &Puzzle) -> SudokuBoard {
    SudokuBoard::parse(&puzzle.to_string().replace('.', "0")).expect("a puzzle prints as 81 digits")
}

pub(crate) fn cursor(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    for trial in Cursor::new(puzzle) {
        let (index, value) = (trial.spot.index(), trial.digit.to_char());
        let passed = !matches!(trial.verdict, Verdict::Clashes);
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }
        if let Some(solution) = trial.solution() {
            return Outcome::Solved(solution.to_string());
        }
    }
    Outcome::NoSolution
}
