//! Every table of results, a file for each. A column is named and filled in one place, and
//! from there reaches the command and Python alike.
//!
//! Most are a [`Job`](crate::job::Job), with rows for each record of an input. The tables of
//! an audit, a comparison, new puzzles and a file's own contents come from a function.

mod audit;
mod canonical;
mod compare;
mod count;
mod dedupe;
mod explain;
mod listings;
mod places;
mod rate;
mod score;
mod shuffle;
mod sized;
mod solve;
mod validate;

pub use self::audit::{Unaudited, Verdicts};
pub use self::canonical::CanonicalJob;
pub use self::compare::CompareTable;
pub use self::count::CountJob;
pub use self::dedupe::DedupeJob;
pub use self::explain::{ExplainForm, ExplainJob};
pub use self::listings::{generated, transcript};
pub use self::rate::RateJob;
pub use self::score::ScoreJob;
pub use self::shuffle::ShuffleJob;
pub use self::solve::{SolveForm, SolveJob};
pub use self::validate::ValidateJob;
