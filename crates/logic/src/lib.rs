//! Sudoku as people solve it.
//!
//! [`Candidates`] are a board's pencil marks. Each [`Technique`] finds [`Step`]s
//! in them, and a [`Walk`] takes the simplest step until the board is full. On
//! that rest [`rate`], and the [`Audit`] of a route that a player took.
//!
//! This crate is told a puzzle's solution, and whether it is unique. Its finders
//! are not.
//!
//! ```
//! use ninefold_core::{Board, Cursor, Trial};
//! use ninefold_logic::{Level, Solution, Walk, rate};
//!
//! let board: Board = "\
//!     .8.27..3.6...8..4.7....6..9\
//!     ....62....2.3.9.5....85....\
//!     8..6....5.7..9...1.5..34.7."
//!     .parse()?;
//! let puzzle = board.validate()?;
//! let solution = Cursor::new(&puzzle).find_map(Trial::solution).unwrap();
//!
//! let hint = Walk::new(&puzzle, Solution::Unique(solution)).next().unwrap();
//! assert_eq!(hint.to_string(), "Every digit but 6 is ruled out at r1c9.");
//! assert_eq!(rate(&puzzle, &solution).level, Level::Easy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod candidates;
mod diagram;
mod eureka;
mod finders;
mod judgement;
mod moves;
pub mod naive;
mod pattern;
mod rating;
mod route;
#[cfg(feature = "serde")]
mod serialize;
mod sets;
mod sieve;
mod step;
mod technique;
mod telling;
mod walk;
mod wording;

pub use audit::Audit;
pub use candidates::Candidates;
pub use diagram::{Arrow, Diagram};
pub use judgement::{Judgement, Verdict};
pub use moves::{Candidate, Move};
pub use rating::{Level, Rating, level, rate, rate_walk};
pub use route::{RouteEntry, UnreadableMove, read_route};
pub use step::{Highlights, Step};
pub use technique::Technique;
pub use telling::{Notation, Told, tell};
pub use walk::{Solution, Walk};
