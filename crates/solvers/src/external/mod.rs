//! Solvers that are other programs.
//!
//! A [`Program`] is started as a `process`, and an `exchange` gives it some puzzles and
//! reads each `line` or `drawing` that comes back. Whatever goes wrong is a [`Fault`] of that
//! program.

mod drawing;
mod exchange;
mod fault;
mod follower;
mod group;
mod line;
mod process;
mod program;

use std::slice;

use ninefold_core::Puzzle;

pub(crate) use self::exchange::{Exchange, Reply};
pub(crate) use self::fault::quoted;
pub use self::fault::{Fault, FaultKind};
pub use self::line::answer_in;
pub use self::program::{ParseProgramError, Program};
use crate::Run;
use crate::budget::Budget;
use crate::stop::Stop;

/// Starts a program for one puzzle. If it fails, it has given up.
pub(crate) fn solve(program: &Program, puzzle: &Puzzle, budget: Budget) -> Run {
    let exchange = Exchange { name: "the program", program, budget, stop: &Stop::new() };
    let (mut replies, _) = exchange.run(slice::from_ref(puzzle));
    replies.pop().expect("nothing stops this exchange").run
}
