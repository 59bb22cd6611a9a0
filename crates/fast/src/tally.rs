//! What a search has learnt about one board.

use ninefold_core::Board;

/// Each solution earns more guesses, so that a long count is not mistaken for a stuck one.
const GUESSES_A_SOLUTION: u64 = 16;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The first solution found.
    pub(crate) solution: Option<Board>,
    pub(crate) solutions: u64,
    pub(crate) guesses: u64,
    pub(crate) backtracks: u64,
    /// Whether the lanes gave the board up, leaving the count unfinished.
    pub(crate) abandoned: bool,
}

impl Tally {
    /// Counts a guess, and abandons the board if that was one too many.
    #[inline(always)]
    pub(crate) fn count_guess(&mut self, budget: u64) {
        self.guesses += 1;
        self.abandoned |= self.guesses > budget + GUESSES_A_SOLUTION * self.solutions;
    }

    /// Whether the lanes should stop working on this board.
    #[inline(always)]
    pub(crate) fn is_closed(&self, limit: u64) -> bool {
        self.abandoned || self.solutions >= limit
    }
}
