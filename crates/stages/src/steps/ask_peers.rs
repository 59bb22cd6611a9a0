//! Step 9: a node asks its peers which digits are free, once, on the way in.

use arrayvec::ArrayVec;
use ninefold_core::{Board, Digit, DigitSet, Puzzle, Spot};

use crate::{Observer, Outcome, Trial};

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

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let givens = puzzle.givens();
    let mut index = 0;
    let mut nodes = Spot::ALL.map(Node::new);
    nodes[index].check_solved(givens);
    nodes[index].check_peers(givens);
    let mut board = *givens;
    loop {
        let Some(digit) = nodes[index].next() else {
            if index == 0 {
                return Outcome::NoSolution;
            }
            let spot = nodes[index].spot;
            nodes[index] = Node::new(spot);
            board[spot] = givens[spot];
            index -= 1;
            continue;
        };

        let passed = nodes[index].is_value_valid();
        if observe(Trial { index, value: digit.to_char(), passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            nodes[index].write(&mut board);
            index += 1;
            if index == 81 {
                return Outcome::Solved(board.to_string());
            }
            nodes[index].check_solved(givens);
            nodes[index].check_peers(&board);
        }
    }
}
