use std::fmt;

use crate::{Board, Digit, Spot};

/// One digit, written at one spot and checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// Where the digit was written.
    pub spot: Spot,
    /// The digit.
    pub digit: Digit,
    /// What the check found.
    pub verdict: Verdict,
}

/// What became of a [`Trial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A peer already holds the digit.
    Clashes,
    /// No peer holds the digit, so the search moves on.
    Fits,
    /// The digit fits the last spot, and so completes this board.
    Completes(Board),
}

impl Trial {
    /// The solution that this trial completed, if it did.
    #[inline]
    pub const fn solution(self) -> Option<Board> {
        match self.verdict {
            Verdict::Completes(board) => Some(board),
            Verdict::Clashes | Verdict::Fits => None,
        }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Clashes => "clashes",
            Verdict::Fits => "fits",
            Verdict::Completes(_) => "completes the board",
        };
        write!(f, "{}={} {verdict}", self.spot, self.digit)
    }
}
