//! Sudoku from 4 × 4 to 25 × 25. The [jobs](crate::jobs) that solve, validate, count and score take
//! records of any [kind](crate::read::Layout::kind), and these are their plain functions.
//!
//! ```
//! use ninefold::sizes::{self, Board, Budget, Size};
//!
//! let puzzle = Board::parse(Size::of_side(4)?, "31.22....21..32.").unwrap();
//! let solved = sizes::solve(&puzzle, Budget::UNLIMITED);
//! assert_eq!(solved.status, ninefold::Status::Unique);
//! assert_eq!(solved.solution.unwrap().to_string(), "3142243142131324");
//! # Ok::<(), sizes::NoSuchSize>(())
//! ```

pub use ninefold_sizes::{Board, Budget, GaveUp, NoSuchSize, Repeat, Size};

use crate::Status;

/// The guesses that a job allows for each solution, and for the proof that there is no other.
/// Only the hardest puzzles of the largest sizes need so many, and they take about a minute.
pub const DEFAULT_GUESSES: u64 = 2_000_000;

/// What came of solving a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// As for 9 × 9. It is [`Status::Solved`] if the budget ran out after the first solution.
    pub status: Status,
    /// The first solution that was found.
    pub solution: Option<Board>,
}

/// Solves a board, and proves whether the solution is the only one.
#[inline]
pub fn solve(puzzle: &Board, budget: Budget) -> Solved {
    let mut all = solutions(puzzle, budget);
    let (status, solution) = match all.next() {
        None => (without_solution(puzzle), None),
        Some(Err(status)) => (status, None),
        Some(Ok(first)) => match all.next() {
            None => (Status::Unique, Some(first)),
            Some(Ok(_)) => (Status::Multiple, Some(first)),
            Some(Err(Status::GaveUp)) => (Status::Solved, Some(first)),
            Some(Err(status)) => (status, None),
        },
    };
    Solved { status, solution }
}

/// Solves a board, and looks for no second solution.
pub fn find(puzzle: &Board, budget: Budget) -> Solved {
    match solutions(puzzle, budget).next().unwrap_or_else(|| Err(without_solution(puzzle))) {
        Ok(first) => Solved { status: Status::Solved, solution: Some(first) },
        Err(status) => Solved { status, solution: None },
    }
}

/// Lists a board's solutions, each checked. An error, which is [`Status::GaveUp`] or
/// [`Status::Wrong`], says why the list cannot be trusted to go on.
#[inline]
pub fn solutions<'a>(
    puzzle: &'a Board,
    budget: Budget<'a>,
) -> impl Iterator<Item = Result<Board, Status>> + 'a {
    ninefold_sizes::solutions(puzzle, budget).map(|found| match found {
        Ok(board) if board.solves(puzzle) => Ok(board),
        Ok(_) => Err(Status::Wrong),
        Err(GaveUp) => Err(Status::GaveUp),
    })
}

/// [`Status::Valid`], [`Status::Complete`] or [`Status::Invalid`]. It never searches.
pub fn validate(board: &Board) -> Status {
    match board.blanks() {
        _ if !board.is_valid() => Status::Invalid,
        0 => Status::Complete,
        _ => Status::Valid,
    }
}

pub(crate) fn without_solution(puzzle: &Board) -> Status {
    if puzzle.is_valid() { Status::Unsolvable } else { Status::Invalid }
}
