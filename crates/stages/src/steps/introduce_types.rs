//! Step 8: spots, digits and the board get types of their own.

use arrayvec::ArrayVec;
use ninefold_core::{Board, Digit, DigitSet, Puzzle, Spot, Unit};

use crate::{Observer, Outcome, Trial};

struct Node {
    spot: Spot,
    value: Option<Digit>,
    possible_values: ArrayVec<Digit, 9>,
}

impl Node {
    fn new(spot: Spot) -> Self {
        Self { spot, value: None, possible_values: Digit::ALL.into() }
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
}

fn has_no_repeat(board: &Board, unit: Unit) -> bool {
    let digits = unit.spots().into_iter().filter_map(|spot| board[spot]);
    digits.clone().collect::<DigitSet>().len() == digits.count()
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
            let spot = nodes[index].spot;
            nodes[index] = Node::new(spot);
            board[spot] = givens[spot];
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
