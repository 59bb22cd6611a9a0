//! Counting and listing solutions.

use crate::{Board, InvalidBoard, Status, Threads};

/// How many solutions a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Count {
    /// Just this many.
    Exactly(u64),
    /// More than this, which was the limit.
    MoreThan(u64),
}

impl Count {
    /// Counts these solutions, up to a `limit` of at least 1.
    pub fn of(mut solutions: impl Iterator<Item = Board>, limit: u64) -> Self {
        let limit = limit.max(1);
        let found = (1..=limit).zip(&mut solutions).last().map_or(0, |(found, _)| found);
        if found == limit && solutions.next().is_some() {
            Self::MoreThan(limit)
        } else {
            Self::Exactly(found)
        }
    }

    /// The number counted.
    pub const fn get(self) -> u64 {
        let (Self::Exactly(count) | Self::MoreThan(count)) = self;
        count
    }

    /// Whether there are more.
    pub const fn is_capped(self) -> bool {
        matches!(self, Self::MoreThan(_))
    }

    /// [`Status::Unsolvable`], [`Status::Unique`] or [`Status::Multiple`].
    pub const fn status(self) -> Status {
        match self {
            Self::Exactly(0) => Status::Unsolvable,
            Self::Exactly(1) => Status::Unique,
            _ => Status::Multiple,
        }
    }
}

/// Counts a board's solutions, up to a `limit` of at least 1.
///
/// # Errors
///
/// If the givens repeat a digit.
pub fn count(board: &Board, limit: u64) -> Result<Count, InvalidBoard> {
    count_many(&[*board], limit, Threads::ONE).remove(0)
}

/// [`count`] for each board, in order.
pub fn count_many(
    boards: &[Board],
    limit: u64,
    threads: Threads,
) -> Vec<Result<Count, InvalidBoard>> {
    let limit = limit.max(1);
    let capped = |found| if found > limit { Count::MoreThan(limit) } else { Count::Exactly(found) };
    threads.map(boards, |boards| {
        // One past the limit tells an exact count from a capped one.
        let counts = ninefold_solvers::count_all(boards, limit.saturating_add(1));
        counts.map(|found| found.map(capped)).collect()
    })
}

/// Lists a board's solutions as they are asked for, each once, in an order that
/// depends on the board alone.
pub fn solutions(board: &Board) -> impl Iterator<Item = Board> + use<> {
    ninefold_fast::solutions(board)
}
