//! Step 5 with a deliberate slip in `reset`, for the safety net to catch.

use std::array;

use ninefold_core::Puzzle;
use ninefold_legacy::tables::{BoxIndex, is_column_valid, is_row_valid, row_and_column};
use ninefold_stages::{Observer, Outcome, Trial, rows};

struct Node {
    board_spot: String,
    value: char,
    possible_values: Vec<char>,
}

impl Node {
    fn new(index: usize) -> Self {
        let board_spot = format!("{}{}", index / 9, index % 9);
        Self { board_spot, value: '9', possible_values: ('1'..='8').collect() }
    }

    fn reset(&mut self) {
        self.value = '9';
        self.possible_values.extend('1'..='9');
    }

    fn check_solved(&mut self, givens: &[Vec<char>]) {
        let (row, column) = row_and_column(&self.board_spot);
        if givens[row][column] != '0' {
            self.value = givens[row][column];
            self.possible_values.clear();
        }
    }

    fn is_value_valid(&self, board: &[Vec<char>], box_index: &BoxIndex) -> bool {
        let (row, column) = row_and_column(&self.board_spot);
        is_row_valid(board, row)
            && is_column_valid(board, column)
            && box_index.is_box_valid(board, &self.board_spot)
    }

    fn next(&mut self) {
        self.value = self.possible_values.pop().expect("the loop checks first");
    }

    fn write(&self, board: &mut [Vec<char>]) {
        let (row, column) = row_and_column(&self.board_spot);
        board[row][column] = self.value;
    }
}

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let puzzle = rows(puzzle);
    let box_index = BoxIndex::new();
    let mut index = 0;
    let mut nodes: [Node; 81] = array::from_fn(Node::new);
    nodes[index].check_solved(&puzzle);
    loop {
        let mut board = puzzle.clone();
        for node in &nodes[..=index] {
            node.write(&mut board);
        }

        let passed = nodes[index].is_value_valid(&board, &box_index);
        let value = nodes[index].value;
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(nodes.iter().map(|node| node.value).collect());
            }
            nodes[index].check_solved(&puzzle);
        } else {
            while nodes[index].possible_values.is_empty() {
                if index == 0 {
                    return Outcome::NoSolution;
                }
                nodes[index].reset();
                index -= 1;
            }
            nodes[index].next();
        }
    }
}
