//! Exercise 6: a node tries only its free digits, which changes the trials.

use arrayvec::ArrayVec;
use ninefold_core::{Board, Digit, DigitSet, Puzzle, Spot, Verdict};
use ninefold_stages::{Observer, Outcome, Trial};

struct Node {
    spot: Spot,
    value: Option<Digit>,
    possible_values: ArrayVec<Digit, 9>,
    free_digits: DigitSet,
}

impl Node {
    fn new(spot: Spot) -> Self {
        Self { spot, value: None, possible_values: Digit::ALL.into(), free_digits: DigitSet::ALL }
    }

    fn check_solved(&mut self, givens: &Board) {
        if let Some(given) = givens[self.spot] {
            self.possible_values.clear();
            self.possible_values.push(given);
        }
    }

    /// Once is enough: the peers stand still while this node tries its digits.
    fn check_peers(&mut self, board: &Board) {
        self.free_digits = board.free_digits(self.spot);
        self.possible_values.retain(|digit| self.free_digits.contains(*digit));
    }

    fn is_value_valid(&self) -> bool {
        self.value.is_some_and(|digit| self.free_digits.contains(digit))
    }

    fn next(&mut self) -> Option<Digit> {
        self.value = self.possible_values.pop();
        self.value
    }

    fn write(&self, board: &mut Board) {
        board[self.spot] = self.value;
    }
}

struct Cursor {
    givens: Board,
    /// The givens, and the digits that fit on the way to `position`.
    board: Board,
    nodes: [Node; 81],
    position: Spot,
}

impl Cursor {
    /// A cursor at the first spot, with nothing tried.
    fn new(puzzle: &Puzzle) -> Self {
        let givens = *puzzle.givens();
        let nodes = Spot::ALL.map(Node::new);
        let mut cursor = Self { givens, board: givens, nodes, position: Spot::FIRST };
        cursor.enter(Spot::FIRST);
        cursor
    }

    /// Writes the current digit in, and steps forward unless the board is full.
    fn advance(&mut self) -> Verdict {
        self.nodes[self.position.index()].write(&mut self.board);
        match self.position.next() {
            Some(spot) => {
                self.enter(spot);
                Verdict::Fits
            }
            None => Verdict::Completes(self.board),
        }
    }

    /// Steps back, leaving this spot as it was found. There is no way back from
    /// the first spot, which ends the search.
    fn retreat(&mut self) -> Option<()> {
        let spot = self.position;
        self.position = spot.previous()?;
        self.nodes[spot.index()] = Node::new(spot);
        self.board[spot] = self.givens[spot];
        Some(())
    }

    /// The one way into a new spot, so that no given can be missed.
    fn enter(&mut self, spot: Spot) {
        self.position = spot;
        let node = &mut self.nodes[spot.index()];
        node.check_solved(&self.givens);
        node.check_peers(&self.board);
    }
}

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let mut cursor = Cursor::new(puzzle);
    loop {
        let index = cursor.position.index();
        let Some(digit) = cursor.nodes[index].next() else {
            if cursor.retreat().is_none() {
                return Outcome::NoSolution;
            }
            continue;
        };

        let passed = cursor.nodes[index].is_value_valid();
        if observe(Trial { index, value: digit.to_char(), passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed && let Verdict::Completes(board) = cursor.advance() {
            return Outcome::Solved(board.to_string());
        }
    }
}
