//! The classic baseline: fewest candidates first, and no look-ahead at all.
//!
//! Each spot keeps its candidates, and placing a digit removes it from the spot's
//! peers. The search never asks where a digit could go, so it misses even a
//! hidden single.

use std::ops::ControlFlow;

use ninefold_core::{Board, DigitSet, Puzzle, Spot};

use crate::Candidate;
use crate::sets::SpotSet;

/// Something that the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// It wrote a digit.
    Trial(Candidate),
    /// It ran out of candidates at a spot, and retreated to the one before.
    Backtrack,
    /// It filled the board.
    Solution(&'a Board),
}

/// Searches for every solution, telling `observe` of each event until it breaks.
pub fn search<B>(
    puzzle: &Puzzle,
    mut observe: impl FnMut(Event<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let board = *puzzle.givens();
    let candidates = Spot::ALL.map(|spot| board.free_digits(spot));
    let blanks = Spot::ALL.into_iter().filter(|&spot| board[spot].is_none()).collect();
    Position { board, candidates, blanks }.explore(&mut observe)
}

#[derive(Clone)]
struct Position {
    board: Board,
    candidates: [DigitSet; 81],
    blanks: SpotSet,
}

impl Position {
    fn explore<B>(&self, observe: &mut impl FnMut(Event<'_>) -> ControlFlow<B>) -> ControlFlow<B> {
        let counts = self.candidates.map(|candidates| candidates.len() as u8);
        let Some(spot) = self.blanks.iter().min_by_key(|spot| counts[spot.index()]) else {
            return observe(Event::Solution(&self.board));
        };
        for digit in self.candidates[spot.index()] {
            let trial = Candidate { spot, digit };
            observe(Event::Trial(trial))?;
            let next = self.with(trial);
            next.explore(observe)?;
            if !next.blanks.is_empty() {
                observe(Event::Backtrack)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn with(&self, Candidate { spot, digit }: Candidate) -> Self {
        let mut next = self.clone();
        next.board[spot] = Some(digit);
        next.blanks.remove(spot);
        for peer in spot.peers() {
            next.candidates[peer.index()].remove(digit);
        }
        next
    }
}
