//! What a search has learnt about one board.

use ninefold_core::Board;

use crate::Answer;

/// Each solution earns more guesses, so that a long count is not mistaken for a stuck one.
const GUESSES_A_SOLUTION: u64 = 16;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The first solution found, or the greatest if that is the goal.
    pub(crate) solution: Option<Board>,
    pub(crate) solutions: u64,
    pub(crate) guesses: u64,
    pub(crate) backtracks: u64,
    /// Whether the lanes gave the board up, leaving the count unfinished.
    pub(crate) abandoned: bool,
}

impl Tally {
    #[inline]
    pub(crate) const fn answer(&self) -> Answer {
        match (&self.solution, self.solutions) {
            (None, _) => Answer::Unsolvable,
            (Some(only), 1) => Answer::Unique(*only),
            (Some(greatest), _) => Answer::Multiple(*greatest),
        }
    }

    /// Counts a guess, and abandons the board if that was one too many.
    #[inline(always)]
    pub(crate) fn count_guess(&mut self, budget: u64) {
        self.guesses += 1;
        self.abandoned |= self.guesses > budget.saturating_add(GUESSES_A_SOLUTION * self.solutions);
    }
}
