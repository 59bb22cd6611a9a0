//! Move 5b: the index replaces the backward links, and the tail.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_core::Puzzle;
use ninefold_legacy::tables::{
    BoxIndex, board_index_table, is_column_valid, is_row_valid, row_and_column,
};
use ninefold_stages::{Observer, Outcome, Trial, rows};

type Link = Rc<RefCell<TreeNode>>;

struct TreeNode {
    board_spot: String,
    value: char,
    possible_values: Vec<char>,
}

impl TreeNode {
    fn new(board_spot: &str) -> Link {
        Rc::new(RefCell::new(Self {
            board_spot: board_spot.to_owned(),
            value: '9',
            possible_values: ('1'..='8').collect(),
        }))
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
    let board_index = board_index_table();
    let box_index = BoxIndex::new();
    let mut index = 0;
    let head = TreeNode::new(&board_index[index]);
    head.borrow_mut().check_solved(&puzzle);
    let mut nodes = vec![head];
    loop {
        let mut board = puzzle.clone();
        for node in &nodes {
            node.borrow().write(&mut board);
        }

        let passed = nodes[index].borrow().is_value_valid(&board, &box_index);
        let value = nodes[index].borrow().value;
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(nodes.iter().map(|node| node.borrow().value).collect());
            }
            nodes.push(TreeNode::new(&board_index[index]));
            nodes[index].borrow_mut().check_solved(&puzzle);
        } else {
            while nodes[index].borrow().possible_values.is_empty() {
                if index == 0 {
                    return Outcome::NoSolution;
                }
                nodes.pop();
                index -= 1;
            }
            nodes[index].borrow_mut().next();
        }
    }
}
