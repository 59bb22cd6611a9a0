//! The least edit that lets the original tell whether its solution is the only one.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::{Rc, Weak};

use ninefold_core::Puzzle;
use ninefold_legacy::tables::{
    BoxIndex, board_index_table, is_column_valid, is_row_valid, row_and_column,
};
use ninefold_stages::{Observer, Outcome, Trial, rows};

type Link = Rc<RefCell<TreeNode>>;

struct TreeNode {
    #[expect(dead_code, reason = "the original never reads it either")]
    index: usize,
    board_spot: String,
    value: char,
    possible_values: Vec<char>,
    last_node: Weak<RefCell<TreeNode>>,
    next_node: Option<Link>,
}

impl TreeNode {
    fn new(index: usize, board_spot: &str, last_node: Weak<RefCell<Self>>) -> Link {
        Rc::new(RefCell::new(Self {
            index,
            board_spot: board_spot.to_owned(),
            value: '9',
            possible_values: ('1'..='8').collect(),
            last_node,
            next_node: None,
        }))
    }

    fn next(&mut self) {
        self.value = self.possible_values.pop().expect("the loop checks first");
    }
}

pub(crate) fn is_unique(puzzle: &Puzzle) -> bool {
    let mut found = 0;
    solve(puzzle, 2, &mut found, &mut |_| ControlFlow::Continue(()));
    found == 1
}

/// Searches until it has found as many solutions as are wanted.
fn solve(puzzle: &Puzzle, wanted: u32, found: &mut u32, observe: &mut Observer) -> Outcome {
    let puzzle = rows(puzzle);
    let board_index = board_index_table();
    let box_index = BoxIndex::new();
    let mut index = 0;
    let head = TreeNode::new(index, &board_index[index], Weak::new());
    if puzzle[0][0] != '0' {
        head.borrow_mut().value = puzzle[0][0];
        head.borrow_mut().possible_values.clear();
    }
    let mut tail = Rc::clone(&head);
    loop {
        let mut board = puzzle.clone();
        let mut filler = Rc::clone(&head);
        let (row, column) = row_and_column(&filler.borrow().board_spot);
        board[row][column] = filler.borrow().value;
        while let Some(next_node) = next_of(&filler) {
            filler = next_node;
            let (row, column) = row_and_column(&filler.borrow().board_spot);
            board[row][column] = filler.borrow().value;
        }

        let (row, column) = row_and_column(&tail.borrow().board_spot);
        let mut passed = is_row_valid(&board, row)
            && is_column_valid(&board, column)
            && box_index.is_box_valid(&board, &tail.borrow().board_spot);
        let value = tail.borrow().value;
        if observe(Trial { index, value, passed }).is_break() {
            return Outcome::Stopped;
        }

        if passed && index == 80 {
            *found += 1;
            passed = *found == wanted;
        }
        if passed {
            index += 1;
            if index == 81 {
                return Outcome::Solved(answer(&head));
            }
            let node = TreeNode::new(index, &board_index[index], Rc::downgrade(&tail));
            tail.borrow_mut().next_node = Some(Rc::clone(&node));
            tail = node;
            let (row, column) = row_and_column(&tail.borrow().board_spot);
            if board[row][column] != '0' {
                tail.borrow_mut().value = board[row][column];
                tail.borrow_mut().possible_values.clear();
            }
        } else if tail.borrow().possible_values.is_empty() {
            while tail.borrow().possible_values.is_empty() {
                let Some(last_node) = tail.borrow().last_node.upgrade() else {
                    return Outcome::NoSolution;
                };
                tail = last_node;
                tail.borrow_mut().next_node = None;
                index -= 1;
            }
            tail.borrow_mut().next();
        } else {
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
