use std::fmt;
use std::ops::ControlFlow;

use ninefold_core::{Digit, Puzzle};

use crate::{LADDER, Outcome, Trial};

/// Hears of each trial, and may call a halt.
pub type Observer<'a> = dyn FnMut(Trial) -> ControlFlow<()> + 'a;

/// The solver as it stands at one point in the refactoring.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    summary: &'static str,
    solve: fn(&Puzzle, &mut Observer) -> Outcome,
}

impl Stage {
    /// A stage that runs this function.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        solve: fn(&Puzzle, &mut Observer) -> Outcome,
    ) -> Self {
        Self { name, summary, solve }
    }

    /// The stage of the [`LADDER`] with this name.
    pub fn named(name: &str) -> Option<Self> {
        LADDER.iter().copied().find(|stage| stage.name == name)
    }

    /// The move that made it.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What changed, in a few words.
    pub const fn summary(self) -> &'static str {
        self.summary
    }

    /// Searches for the greatest solution, telling `observe` of each trial.
    pub fn solve(self, puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
        (self.solve)(puzzle, observe)
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A puzzle as the early stages hold it: nine lists of nine characters, with
/// `'0'` for a blank.
pub fn rows(puzzle: &Puzzle) -> Vec<Vec<char>> {
    let characters = puzzle.givens().as_array().map(|given| given.map_or('0', Digit::to_char));
    characters.chunks(9).map(<[char]>::to_vec).collect()
}
