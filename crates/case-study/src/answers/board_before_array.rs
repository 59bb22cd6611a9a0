//! Exercise 2: one board, with the list still in place.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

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
    last_node: Weak<RefCell<TreeNode>>,
    next_node: Option<Link>,
}

impl TreeNode {
    fn new(board_spot: &str, last_node: Weak<RefCell<Self>>) -> Link {
        Rc::new(RefCell::new(Self {
            board_spot: board_spot.to_owned(),
            value: '9',
            possible_values: ('1'..='8').collect(),
            last_node,
            next_node: None,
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

    fn erase(&self, board: &mut [Vec<char>], givens: &[Vec<char>]) {
        let (row, column) = row_and_column(&self.board_spot);
        board[row][column] = givens[row][column];
    }
}

/// Searches for the greatest solution, telling `observe` of each trial.
pub(crate) fn solve(puzzle: &Puzzle, observe: &mut Observer) -> Outcome {
    let puzzle = rows(puzzle);
    let board_index = board_index_table();
    let box_index = BoxIndex::new();
    let mut index = 0;
    let head = TreeNode::new(&board_index[index], Weak::new());
    head.borrow_mut().check_solved(&puzzle);
    let mut tail = Rc::clone(&head);
    let mut board = puzzle.clone();
    loop {
        tail.borrow().write(&mut board);
        let passed = tail.borrow().is_value_valid(&board, &box_index);
        let value = tail.borrow().value;
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(answer(&head));
            }
            let node = TreeNode::new(&board_index[index], Rc::downgrade(&tail));
            tail.borrow_mut().next_node = Some(Rc::clone(&node));
            tail = node;
            tail.borrow_mut().check_solved(&puzzle);
        } else {
            while tail.borrow().possible_values.is_empty() {
                let Some(last_node) = tail.borrow().last_node.upgrade() else {
                    return Outcome::NoSolution;
                };
                tail.borrow().erase(&mut board, &puzzle);
                tail = last_node;
                tail.borrow_mut().next_node = None;
                index -= 1;
            }
            tail.borrow_mut().next();
        }
    }
}

fn next_of(node: &Link) -> Option<Link> {
    node.borrow().next_node.clone()
}

/// The values along the list.
fn answer(head: &Link) -> String {
    let nodes = std::iter::successors(Some(Rc::clone(head)), next_of);
    nodes.map(|node| node.borrow().value).collect()
}
