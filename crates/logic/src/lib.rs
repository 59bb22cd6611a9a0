//! Sudoku as people solve it.

mod candidates;
mod moves;
pub mod naive;
mod route;
mod sets;

pub use candidates::Candidates;
pub use moves::{Candidate, Move};
pub use route::{Entry, UnreadableMove, read_route};
