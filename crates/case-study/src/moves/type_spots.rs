//! Move 8a: a spot is a `Spot`, and knows its units.

use std::collections::HashSet;

use ninefold_core::{Puzzle, Spot, Unit};
use ninefold_stages::{Observer, Outcome, Trial, rows};

struct Node {
    spot: Spot,
    value: char,
    possible_values: Vec<char>,
}

impl Node {
    fn new(spot: Spot) -> Self {
        Self { spot, value: '0', possible_values: ('1'..='9').collect() }
    }

    fn reset(&mut self) {
        self.value = '0';
        self.possible_values.extend('1'..='9');
    }

    fn check_solved(&mut self, givens: &[Vec<char>]) {
        let (row, column) = (self.spot.row(), self.spot.column());
        if givens[row][column] != '0' {
            self.possible_values.clear();
            self.possible_values.push(givens[row][column]);
        }
    }

    fn is_value_valid(&self, board: &[Vec<char>]) -> bool {
        self.spot.units().into_iter().all(|unit| has_no_repeat(board, unit))
    }

    fn next(&mut self) -> Option<char> {
        self.value = self.possible_values.pop()?;
        Some(self.value)
    }

    fn write(&self, board: &mut [Vec<char>]) {
        let (row, column) = (self.spot.row(), self.spot.column());
        board[row][column] = self.value;
    }

    fn erase(&self, board: &mut [Vec<char>], givens: &[Vec<char>]) {
        let (row, column) = (self.spot.row(), self.spot.column());
        board[row][column] = givens[row][column];
    }
}

fn has_no_repeat(board: &[Vec<char>], unit: Unit) -> bool {
    let values = unit.spots().into_iter().map(|spot| board[spot.row()][spot.column()]);
    let digits = values.filter(|&value| value != '0');
    digits.clone().collect::<HashSet<_>>().len() == digits.count()
}

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let puzzle = rows(puzzle);
    let mut index = 0;
    let mut nodes = Spot::ALL.map(Node::new);
    nodes[index].check_solved(&puzzle);
    let mut board = puzzle.clone();
    loop {
        let Some(value) = nodes[index].next() else {
            if index == 0 {
                return Outcome::NoSolution;
            }
            nodes[index].reset();
            nodes[index].erase(&mut board, &puzzle);
            index -= 1;
            continue;
        };

        nodes[index].write(&mut board);
        let passed = nodes[index].is_value_valid(&board);
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(nodes.iter().map(|node| node.value).collect());
            }
            nodes[index].check_solved(&puzzle);
        }
    }
}
