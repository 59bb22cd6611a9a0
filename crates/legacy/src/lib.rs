//! The original solver: a doubly linked list that grows and shrinks with the
//! search.
//!
//! This is a port of the behaviour of the Python tree solver in
//! [admiyo/treesudoku](https://github.com/admiyo/treesudoku), which Adam Young
//! reworks in his "Long Refactoring" articles. Its smells are kept on purpose:
//! they are what the case study removes. It uses no other Ninefold crate, so it
//! is an independent witness to what the refactored solvers must do.
//!
//! ```
//! use std::ops::ControlFlow;
//! use ninefold_legacy::{FirstClue, Outcome, SudokuBoard, solve};
//!
//! let puzzle = SudokuBoard::parse(&format!("{:0<81}", "1")).unwrap();
//! let outcome = solve(&puzzle, FirstClue::Kept, |_| ControlFlow::Continue(()));
//! assert!(matches!(outcome, Outcome::Solved(answer) if answer.starts_with("198765432")));
//! ```

mod board;
mod interface;
mod solver;
pub mod tables;

pub use board::SudokuBoard;
pub use interface::{FirstClue, Outcome, Trial};
pub use solver::solve;
