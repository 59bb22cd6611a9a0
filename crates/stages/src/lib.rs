//! Each refactoring step from the linked-list solver to the
//! [`Cursor`](ninefold_core::Cursor), compiled and runnable.
//!
//! Steps 1 to 4 and 6 are Adam Young's, from [Long Refactoring][article] and
//! its sequels. Steps 5, 10 and 11 carry out the two moves that he proposes there.
//!
//! [article]: https://adam.younglogic.com/2020/10/long-refactoring-introduce-iterator/
//!
//! Every [`Stage`] of the [`LADDER`] makes the same trials in the same order.
//! A [`Trace`] holds one stage to the trials of another:
//!
//! ```
//! use ninefold_core::Board;
//! use ninefold_stages::{LADDER, Trace};
//!
//! let puzzle = Board::EMPTY.validate()?;
//! let original = Trace::record(LADDER[0], &puzzle, 10_000);
//! for &stage in LADDER {
//!     assert_eq!(original.check(stage), Ok(()));
//! }
//! # Ok::<(), ninefold_core::InvalidBoard>(())
//! ```

mod ends;
pub mod net;
mod stage;
mod steps;
mod trace;

pub use ends::PUBLISHED;
pub use ninefold_legacy::{Outcome, Trial};
pub use stage::{Observer, Stage, rows};
pub use steps::LADDER;
pub use trace::{Divergence, Event, Trace};
