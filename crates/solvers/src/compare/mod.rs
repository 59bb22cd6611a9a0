//! Runs several solvers on the same boards, and judges whether they agree.
//!
//! A [`Comparison`] runs its solvers on one board, which gives a [`Contest`].
//! [`Rounds`] do that for many boards. A [`Scoreboard`] adds the contests up to a
//! [`Verdict`], and [`Compared`] puts it all into words.
//!
//! ```
//! use ninefold_core::Board;
//! use ninefold_solvers::Solver;
//! use ninefold_solvers::compare::{Comparison, Scoreboard};
//!
//! let comparison = Comparison::new(&Solver::group("stages").unwrap(), 10_000);
//! let mut scoreboard = Scoreboard::new(&comparison);
//! scoreboard.add(&comparison.run(&Board::EMPTY));
//! assert_eq!(scoreboard.verdict().to_string(), "All 12 solvers agree on 1 puzzle.");
//! ```

mod compared;
mod comparison;
mod contest;
mod context;
mod cure;
mod disagreement;
mod entry;
pub mod figures;
mod headline;
mod listing;
mod notes;
mod pace;
mod programs;
mod rounds;
mod sample;
mod score;
mod scoreboard;
#[cfg(feature = "serde")]
mod serialized;
mod text;
mod verdict;

pub use compared::Compared;
pub use comparison::{Comparison, Started};
pub use contest::Contest;
pub use cure::{Cure, Wording};
pub use disagreement::Disagreement;
pub use entry::Entry;
pub use listing::Listing;
pub use ninefold_stages::Trial;
pub use programs::Programs;
pub use rounds::Rounds;
pub use sample::Sample;
pub use score::Score;
pub use scoreboard::Scoreboard;
pub use verdict::Verdict;

pub use crate::stop::{Stop, Stopped};
