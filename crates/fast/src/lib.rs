//! A batch Sudoku solver that gives each board its own vector lane.
//!
//! ```
//! use ninefold_core::Board;
//! use ninefold_fast::Answer;
//!
//! let board: Board = "\
//!     .8.27..3.6...8..4.7....6..9\
//!     ....62....2.3.9.5....85....\
//!     8..6....5.7..9...1.5..34.7."
//!     .parse()?;
//!
//! // One board.
//! let Answer::Unique(solution) = ninefold_fast::solve(&board) else { panic!() };
//! assert!(solution.solves(&board));
//!
//! // A stream of boards: many times faster for each, and answered in order.
//! let answers: Vec<Answer> = ninefold_fast::solve_all([board, Board::EMPTY]).collect();
//! assert!(matches!(answers[..], [Answer::Unique(_), Answer::Multiple(_)]));
//! # Ok::<(), ninefold_core::ParseBoardError>(())
//! ```
//!
//! Any board will do: one whose givens repeat simply has no solution. Every
//! result is the same on every CPU, whatever other boards it is solved with. A
//! call runs on the caller's thread and shares nothing, so to use more cores,
//! give each its own boards.

// Reading order: `candidates` is one board's state and `lanes` holds many side
// by side. In a `round`, `sweep` deduces and `survey` judges. Between rounds,
// `branching` picks a `guess` for each stalled lane and `search` keeps the lanes
// busy. `cover` takes over boards that resist, working on `constraints`, and
// `batch` puts the two searches together.
// `marks` starts both from pencil marks.

#![expect(
    clippy::inline_always,
    reason = "vector code gets its CPU features from the function that it is inlined into"
)]

mod batch;
mod branching;
mod candidates;
mod constraints;
mod cover;
mod guess;
mod lanes;
pub mod marks;
mod round;
mod search;
mod survey;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

use std::iter;

use fearless_simd::Level;
use ninefold_core::Board;

use crate::cover::Cover;

/// How many solutions a board has, and one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Board),
    /// There are several, and this is the greatest, read as an 81-digit number.
    Multiple(Board),
}

/// The result of a search that stops at its first solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// A solution, if there is any. Of several, it need not be the greatest.
    pub solution: Option<Board>,
    /// The digits that were assumed rather than deduced.
    pub guesses: u64,
    /// The guesses that were taken back.
    pub backtracks: u64,
}

/// Solves a board, and proves whether the solution is the only one.
pub fn solve(board: &Board) -> Answer {
    batch::solve(Level::new(), &[*board])[0]
}

/// [`solve`] for a stream of boards. It reads up to 1,024 boards ahead.
pub fn solve_all(boards: impl IntoIterator<Item = Board>) -> impl Iterator<Item = Answer> {
    in_batches(boards, |boards| batch::solve(Level::new(), boards))
}

/// [`solve_all`] for boards that lie side by side already, which spares copying them.
pub fn solve_slice(boards: &[Board]) -> Vec<Answer> {
    batch::solve(Level::new(), boards)
}

/// [`solve_slice`], for a caller that would make something else of each answer.
pub fn solve_into<T>(boards: &[Board], convert: impl Fn(Answer) -> T, all: &mut Vec<T>) {
    all.extend(batch::tally(Level::new(), boards).iter().map(|tally| convert(tally.answer())));
}

/// Finds any one solution, which spares the proof that there is no other.
///
/// ```
/// let found = ninefold_fast::find(&ninefold_core::Board::EMPTY);
/// assert!(found.solution.is_some() && found.guesses > 0);
/// ```
pub fn find(board: &Board) -> Found {
    batch::find(Level::new(), &[*board])[0]
}

/// [`find`] for a stream of boards. It reads up to 1,024 boards ahead.
pub fn find_all(boards: impl IntoIterator<Item = Board>) -> impl Iterator<Item = Found> {
    in_batches(boards, |boards| batch::find(Level::new(), boards))
}

/// Counts a board's solutions, stopping at `limit`.
///
/// ```
/// assert_eq!(ninefold_fast::count(&ninefold_core::Board::EMPTY, 1_000), 1_000);
/// ```
pub fn count(board: &Board, limit: u64) -> u64 {
    batch::count(Level::new(), &[*board], limit)[0]
}

/// [`count`] for a stream of boards. It reads up to 1,024 boards ahead.
pub fn count_all(boards: impl IntoIterator<Item = Board>, limit: u64) -> impl Iterator<Item = u64> {
    in_batches(boards, move |boards| batch::count(Level::new(), boards, limit))
}

/// Lists a board's solutions as they are asked for, each once, in an order
/// that depends on the board alone.
///
/// ```
/// let empty = ninefold_core::Board::EMPTY;
/// assert!(ninefold_fast::solutions(&empty).take(10).all(|grid| grid.solves(&empty)));
/// ```
pub fn solutions(board: &Board) -> impl Iterator<Item = Board> + use<> {
    Cover::new(board)
}

/// Enough boards that lanes seldom run idle, and few enough to stay in cache.
const BATCH: usize = 1024;

fn in_batches<T>(
    boards: impl IntoIterator<Item = Board>,
    mut run: impl FnMut(&[Board]) -> Vec<T>,
) -> impl Iterator<Item = T> {
    let mut boards = boards.into_iter().fuse();
    let mut batch = Vec::new();
    let results = iter::from_fn(move || {
        batch.clear();
        batch.extend(boards.by_ref().take(BATCH));
        (!batch.is_empty()).then(|| run(&batch))
    });
    results.flatten()
}
