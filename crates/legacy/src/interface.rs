//! What the caller asks of the solver, and what it hears back.

use std::fmt;

/// What to do with a given at r1c1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClue {
    /// Overwrite it, as the published program does. The answer may be wrong.
    Ignored,
    /// Keep it, like any other given.
    Kept,
}

/// One pass of the loop, as told to an observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The spot, from 0 to 80 in row order.
    pub index: usize,
    /// The digit written there.
    pub value: char,
    /// Whether its row, column and box all passed their checks.
    pub passed: bool,
}

/// Prints as `r1c2=9 clashes` or `r1c2=8 fits`.
impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.passed { "fits" } else { "clashes" };
        write!(f, "r{}c{}={} {verdict}", self.index / 9 + 1, self.index % 9 + 1, self.value)
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The 81 values along the list.
    Solved(String),
    /// The search backed up past the head, where the original crashes.
    NoSolution,
    /// The observer called a halt.
    Stopped,
}
