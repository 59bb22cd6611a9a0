//! Sudoku from 4 × 4 to 25 × 25: a board whose box is chosen at run time, and its search.
//!
//! ```
//! use ninefold_sizes::{Board, Budget, Size, solutions};
//!
//! let size = Size::of_side(6)?;
//! let puzzle = Board::parse(size, &"123456".chars().chain(['.'; 30]).collect::<String>()).unwrap();
//!
//! let first = solutions(&puzzle, Budget::UNLIMITED).next().unwrap()?;
//! assert!(first.solves(&puzzle));
//! assert_eq!(solutions(&puzzle, Budget::UNLIMITED).count(), 39_168);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Any board will do: one whose givens repeat simply has no solution. The solutions and their
//! order depend on the board alone. A call runs on the caller's thread.

// Reading order: `size` and `board` are the vocabulary, and `check` judges a board. A 4 × 4 is
// looked up in the `catalogue`. Any other has its `singles` filled in, and what is left becomes
// `rules`, which speak in `literal`s. The `search` guesses by `activity`, the `state` puts what follows on
// the `trail`, and each conflict gives a `lesson`, which joins the `clauses`.

mod activity;
mod bits;
mod board;
mod catalogue;
mod check;
mod clauses;
mod lesson;
mod literal;
mod rules;
mod search;
mod singles;
mod size;
mod state;
#[cfg(test)]
mod tests;
mod trail;

use std::error::Error;
use std::fmt;

pub use crate::board::Board;
use crate::catalogue::Matches;
pub use crate::check::Repeat;
use crate::search::Search;
use crate::singles::Reduced;
pub use crate::size::{NoSuchSize, Size};

/// How long a search may look for each solution, and for the proof that there is no other.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    guesses: u64,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
}

impl Budget<'_> {
    /// As long as it takes.
    pub const UNLIMITED: Self = Self::of(u64::MAX);

    /// This many guesses.
    pub const fn of(guesses: u64) -> Self {
        Self { guesses, is_stopped: &|| false }
    }

    /// It also runs out as soon as `is_stopped`, which is asked every few milliseconds.
    pub const fn until(self, is_stopped: &(dyn Fn() -> bool + Sync)) -> Budget<'_> {
        Budget { guesses: self.guesses, is_stopped }
    }

    /// Allows one more guess, after so many.
    fn allow(self, made: u64) -> Result<(), GaveUp> {
        let is_spent = made >= self.guesses || made.is_multiple_of(64) && (self.is_stopped)();
        if is_spent { Err(GaveUp) } else { Ok(()) }
    }
}

/// The budget ran out, so there may be more solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search ran out of budget")
    }
}

impl Error for GaveUp {}

/// Lists a board's solutions as they are asked for, each once. If the list ends without
/// [`GaveUp`], it is proven that there are no others.
pub fn solutions<'a>(puzzle: &Board, budget: Budget<'a>) -> Solutions<'a> {
    let source = if puzzle.size.side() == 4 {
        Source::Catalogue(Matches::of(puzzle))
    } else {
        match Reduced::of(puzzle) {
            Some(reduced) if !reduced.blanks.is_empty() => {
                Source::Search(Box::new(Search::new(reduced)))
            }
            settled => Source::Last(settled.map(|it| it.board)),
        }
    };
    Solutions { source, budget }
}

/// See [`solutions`].
pub struct Solutions<'a> {
    source: Source,
    budget: Budget<'a>,
}

enum Source {
    Catalogue(Matches),
    Search(Box<Search>),
    Last(Option<Board>),
}

impl Iterator for Solutions<'_> {
    type Item = Result<Board, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.source {
            Source::Catalogue(matches) => Ok(matches.next()),
            Source::Search(search) => search.next(self.budget),
            Source::Last(last) => Ok(last.take()),
        };
        next.inspect_err(|_| self.source = Source::Last(None)).transpose()
    }
}
