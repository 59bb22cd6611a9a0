//! Overwrite this file with any one from `src/steps`, refactor it, and run `cargo scratch`.

use ninefold_core::Puzzle;

use crate::{LADDER, Observer, Outcome};

pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    LADDER[1].solve(puzzle, observe)
}
