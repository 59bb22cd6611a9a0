use ninefold_core::{Board, Digit, DigitSet, Puzzle, Spot, Unit};

use crate::{Candidate, Move};

/// A board with its pencil marks: the digits still possible at each blank spot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    board: Board,
    digits: [DigitSet; 81],
}

impl Candidates {
    /// The givens, with every digit pencilled in that no peer holds.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut candidates = Self { board: Board::EMPTY, digits: [DigitSet::ALL; 81] };
        for (spot, digit) in puzzle.givens().filled() {
            candidates.apply(Move::Place(Candidate { spot, digit }));
        }
        candidates
    }

    /// The givens, and the digits placed since.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The candidates at a spot. A filled spot has none.
    pub const fn at(&self, spot: Spot) -> DigitSet {
        self.digits[spot.index()]
    }

    /// Whether the digit is still possible at the spot.
    pub const fn contains(&self, candidate: Candidate) -> bool {
        self.at(candidate.spot).contains(candidate.digit)
    }

    /// Whether this is its spot's last candidate.
    pub fn is_naked_single(&self, candidate: Candidate) -> bool {
        self.at(candidate.spot) == DigitSet::only(candidate.digit)
    }

    /// The first of its row, column and box in which this is the digit's last place.
    pub fn hidden_single_in(&self, candidate: Candidate) -> Option<Unit> {
        let Candidate { spot, digit } = candidate;
        let is_last = |unit: &Unit| self.places_of(digit, *unit).eq([spot]);
        spot.units().into_iter().find(is_last)
    }

    fn places_of(&self, digit: Digit, unit: Unit) -> impl Iterator<Item = Spot> {
        unit.spots().into_iter().filter(move |&spot| self.at(spot).contains(digit))
    }

    /// Makes a move. Placing a digit eliminates it from the spot's peers. A move
    /// whose digit is not a candidate at its spot changes nothing.
    pub fn apply(&mut self, change: Move) {
        let Candidate { spot, digit } = change.candidate();
        if !self.contains(change.candidate()) {
            return;
        }
        self.digits[spot.index()].remove(digit);
        if let Move::Place(_) = change {
            self.board[spot] = Some(digit);
            self.digits[spot.index()] = DigitSet::EMPTY;
            for peer in spot.peers() {
                self.digits[peer.index()].remove(digit);
            }
        }
    }
}
