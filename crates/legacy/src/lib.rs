//! The original solver: a doubly linked list that grows and shrinks with the
//! search.
//!
//! This is a port of the behaviour of a Python tree solver that Jared first
//! wrote for Code Platoon, [as it stood][original] before Adam Young reworked it
//! in his [Long Refactoring][article] articles. Its smells are kept on purpose:
//! they are what the case study removes. It uses no other Ninefold crate, so it
//! is an independent witness to what the refactored solvers must do.
//!
//! [original]: https://github.com/admiyo/treesudoku/tree/498dc68
//! [article]: https://adam.younglogic.com/2020/10/long-refactoring-introduce-iterator/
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
