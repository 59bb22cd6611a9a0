//! Everything that the `ninefold` crate re-exports. Its documentation has a tour.
//!
//! There are two layers. A plain function, such as [`count()`], takes a board and gives a typed
//! value. A [`job`] calls those functions on records, and gives a table for any front door to show.

mod audit;
mod checked;
pub mod compare;
mod contradiction;
mod count;
mod dedupe;
mod describe;
mod details;
pub mod draw;
mod equivalent;
mod explain;
mod fill;
mod generate;
pub mod job;
pub mod jobs;
mod listing;
mod nudge;
mod played;
pub mod position;
mod print;
mod proper;
pub mod read;
mod route;
mod runner;
mod score;
pub mod sizes;
mod solve;
mod status;
mod techniques;
mod threads;
mod wish;

pub use ninefold_canon::{Canonical, Transform, canonical};
pub use ninefold_core::{Board, Cursor, Digit, DigitSet, Puzzle, Spot, Trial, Unit};
pub use ninefold_core::{Conflict, InvalidBoard, ParseBoardError};
pub use ninefold_formats::write;
pub use ninefold_logic::{Candidate, Candidates, Level, Move, Rating, Step, Technique};
pub use ninefold_logic::{Judgement, RouteEntry, Verdict, read_route};
pub use ninefold_logic::{Notation, Told};
pub use ninefold_position::Position;
#[cfg(feature = "xlsx")]
pub use ninefold_report as report;
pub use ninefold_solvers::{Generated, Outcome, Run, Settings, Solver, Symmetry, words};

pub use self::audit::{Audited, JudgedMove, audit, audit_many};
pub use self::compare::{Compared, compare};
pub use self::contradiction::{Contradiction, Suspect, why_unsolvable};
pub use self::count::{Count, count, count_many, solutions};
pub use self::dedupe::{Fingerprint, Novelty, SameBy, Sieve, dedupe, fingerprint_many};
pub use self::details::{Details, details, details_many};
pub use self::equivalent::{canonical_many, shuffle, shuffle_many};
pub use self::explain::{End, Explanation, explain, explain_many, hint};
pub use self::fill::fill;
pub use self::generate::{Generation, generate};
pub use self::nudge::{Nudge, nudge};
pub use self::played::Played;
pub use self::print::{Book, print};
pub use self::proper::{Improper, Proper, prove, prove_many, rate, rate_many};
pub use self::read::{Answer, ReadError, Record, Records, read, read_from};
pub use self::score::{Basis, Fault, Score, Totals, score, score_many};
pub use self::solve::{Expected, solve, solve_many, solve_with, validate};
pub use self::status::Status;
pub use self::techniques::{Techniques, UnknownTechnique};
pub use self::threads::Threads;
pub use self::wish::{Unmet, Wish};
