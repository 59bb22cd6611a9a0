use arrayvec::ArrayVec;

use crate::{Board, Digit, DigitSet, Spot};

/// One spot's share of the search: the digit it is trying, and those it has
/// yet to try.
///
/// A node knows nothing of other nodes, and is handed the board when it needs
/// one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    spot: Spot,
    value: Option<Digit>,
    possible_values: ArrayVec<Digit, 9>,
    free_digits: DigitSet,
}

impl Node {
    /// A node with all nine digits still to try.
    #[inline]
    pub fn new(spot: Spot) -> Self {
        Self { spot, value: None, possible_values: Digit::ALL.into(), free_digits: DigitSet::ALL }
    }

    /// If the puzzle gives this spot's digit, leaves only that one to try.
    #[inline]
    pub fn check_solved(&mut self, givens: &Board) {
        if let Some(given) = givens[self.spot] {
            self.possible_values.clear();
            self.possible_values.push(given);
        }
    }

    /// Notes which digits the peers leave free. Once is enough: earlier spots
    /// stand still until this node runs out, and later ones are erased first.
    #[inline]
    pub(crate) fn check_peers(&mut self, board: &Board) {
        self.free_digits = board.free_digits(self.spot);
    }

    /// Whether no peer holds the digit being tried.
    #[inline]
    pub(crate) fn is_value_valid(&self) -> bool {
        self.value.is_some_and(|digit| self.free_digits.contains(digit))
    }

    /// Moves on to the highest digit not yet tried, if one is left.
    #[inline]
    #[expect(
        clippy::should_implement_trait,
        reason = "the cursor iterates; a node is what it visits"
    )]
    pub fn next(&mut self) -> Option<Digit> {
        self.value = self.possible_values.pop();
        self.value
    }

    /// Writes the digit being tried into the board.
    #[inline]
    pub fn write(&self, board: &mut Board) {
        board[self.spot] = self.value;
    }

    /// The spot that this node stands for.
    pub const fn spot(&self) -> Spot {
        self.spot
    }

    /// The digit being tried, or `None` if the search is not this far along.
    pub const fn value(&self) -> Option<Digit> {
        self.value
    }

    /// The digits yet to try, the next one last.
    pub fn possible_values(&self) -> &[Digit] {
        &self.possible_values
    }
}
