//! Exercise 4: a node is a spot and two sets, and only the board holds a value.

use ninefold_core::{Board, Digit, DigitSet, Puzzle, Spot};
use ninefold_stages::{Observer, Outcome, Trial};

struct Node {
    spot: Spot,
    possible_values: DigitSet,
    free_digits: DigitSet,
}

impl Node {
    fn new(spot: Spot) -> Self {
        Self { spot, possible_values: DigitSet::ALL, free_digits: DigitSet::ALL }
    }

    fn check_solved(&mut self, givens: &Board) {
        if let Some(given) = givens[self.spot] {
            self.possible_values = DigitSet::only(given);
        }
    }

    /// Once is enough: the peers stand still while this node tries its digits.
    fn check_peers(&mut self, board: &Board) {
        self.free_digits = board.free_digits(self.spot);
    }

    fn is_value_valid(&self, digit: Digit) -> bool {
        self.free_digits.contains(digit)
    }

    fn next(&mut self) -> Option<Digit> {
        let highest = self.possible_values.into_iter().last()?;
        self.possible_values.remove(highest);
        Some(highest)
    }

    fn write(&self, digit: Digit, board: &mut Board) {
        board[self.spot] = Some(digit);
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

        let passed = nodes[index].is_value_valid(digit);
        if observe(Trial { index, value: digit.to_char(), passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            nodes[index].write(digit, &mut board);
            index += 1;
            if index == 81 {
                return Outcome::Solved(board.to_string());
            }
            nodes[index].check_solved(givens);
            nodes[index].check_peers(&board);
        }
    }
}
