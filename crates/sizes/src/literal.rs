//! The statements that the search reasons about.

use std::ops::Not;

/// That a candidate is true, or that it is false. The lowest bit tells which.
///
/// An empty 25 × 25 has the most candidates, 15,625, so 16 bits are enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Literal(u16);

impl Literal {
    /// That this candidate is true.
    pub(crate) const fn of(candidate: usize) -> Self {
        Self(candidate as u16 * 2)
    }

    pub(crate) const fn candidate(self) -> usize {
        self.index() / 2
    }

    /// Whether it says that its candidate is false.
    pub(crate) const fn is_denial(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its place in a table that has both literals of each candidate.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
