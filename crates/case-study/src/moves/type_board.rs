//! Move 8c: the board is a `Board`.

use std::collections::HashSet;

use ninefold_core::{Board, Digit, Puzzle, Spot, Unit};
use ninefold_stages::{Observer, Outcome, Trial};

struct Node {
    spot: Spot,
    value: Option<Digit>,
    possible_values: Vec<Digit>,
}

impl Node {
    fn new(spot: Spot) -> Self {
        Self { spot, value: None, possible_values: Digit::ALL.into() }
    }

    fn reset(&mut self) {
        self.value = None;
        self.possible_values.extend(Digit::ALL);
    }

    fn check_solved(&mut self, givens: &Board) {
        if let Some(given) = givens[self.spot] {
            self.possible_values.clear();
            self.possible_values.push(given);
        }
    }

    fn is_value_valid(&self, board: &Board) -> bool {
        self.spot.units().into_iter().all(|unit| has_no_repeat(board, unit))
    }

    fn next(&mut self) -> Option<Digit> {
        self.value = self.possible_values.pop();
        self.value
    }

    fn write(&self, board: &mut Board) {
        board[self.spot] = self.value;
    }

    fn erase(&self, board: &mut Board, givens: &Board) {
        board[self.spot] = givens[self.spot];
    }
}

fn has_no_repeat(board: &Board, unit: Unit) -> bool {
    let digits = unit.spots().into_iter().filter_map(|spot| board[spot]);
    digits.clone().collect::<HashSet<_>>().len() == digits.count()
}

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let givens = puzzle.givens();
    let mut index = 0;
    let mut nodes = Spot::ALL.map(Node::new);
    nodes[index].check_solved(givens);
    let mut board = *givens;
    loop {
        let Some(digit) = nodes[index].next() else {
            if index == 0 {
                return Outcome::NoSolution;
            }
            nodes[index].reset();
            nodes[index].erase(&mut board, givens);
            index -= 1;
            continue;
        };

        nodes[index].write(&mut board);
        let passed = nodes[index].is_value_valid(&board);
        if observe(Trial { index, value: digit.to_char(), passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(board.to_string());
            }
            nodes[index].check_solved(givens);
        }
    }
}
