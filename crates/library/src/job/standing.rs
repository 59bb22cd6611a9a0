//! The statuses that a job gives, and what each means for the run.

use itertools::Itertools;

use crate::{Improper, Level, Status};

/// What holds for all the results of a job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// The statuses of a record with which all is well.
    pub well: &'static [Status],
    /// Those that only a strict run objects to.
    pub tolerated: &'static [Status],
    /// Those that any run objects to.
    pub faults: &'static [Status],
    /// Those whose rows a [`Printer`](super::Printer) leaves out, unless they are asked for.
    pub dropped: &'static [Status],
    /// The levels that a record can get.
    pub levels: &'static [Level],
    /// Whether it judges the input's own solutions.
    pub checks_solutions: bool,
    /// Whether it works on blanks, so that an input with none was likely misread.
    pub(crate) needs_blanks: bool,
    /// The fewest records that are worth a chunk.
    pub(crate) fewest: usize,
}

impl Terms {
    /// With fewer boards than this, most of the fast engine's lanes would stand idle.
    pub(crate) const FULL_LANES: usize = 64;

    /// The terms of a job that needs exactly one solution.
    pub(crate) const PROOF: Self = Self {
        needs_blanks: true,
        ..Self::new(
            &[Status::Unique],
            &[Status::Multiple, Status::Unsolvable, Status::Invalid, Status::Malformed],
        )
    };

    pub(crate) const fn new(well: &'static [Status], faults: &'static [Status]) -> Self {
        let (tolerated, dropped, levels) = (&[], &[], &[]);
        Self {
            well,
            tolerated,
            faults,
            dropped,
            levels,
            checks_solutions: false,
            needs_blanks: false,
            fewest: 1,
        }
    }

    /// Every status that a record can get, in the order of a summary.
    pub fn statuses(self) -> impl Iterator<Item = Status> {
        self.well.iter().chain(self.tolerated).chain(self.faults).copied()
    }

    /// Whether a record with no solution of its own has that for its status.
    pub fn has_missing_status(self) -> bool {
        self.statuses().contains(&Status::Missing)
    }

    /// All that its records can be picked by.
    pub fn choices(self) -> impl Iterator<Item = Only> {
        let missing = (!self.has_missing_status()).then_some(Status::Missing);
        let statuses = self.statuses().chain(missing).map(Only::Status);
        statuses.chain(self.levels.iter().copied().map(Only::Level))
    }
}

/// Something that records can be picked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Only {
    /// Those with this status, or with it as a second one, such as `mismatch`.
    Status(Status),
    /// Those that were rated at this level.
    Level(Level),
}

impl Only {
    /// The records with no solution, in an input that has solutions.
    pub const MISSING: Self = Self::Status(Status::Missing);

    /// The name of the status or the level.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Status(status) => status.name(),
            Self::Level(level) => level.name(),
        }
    }
}

/// A record's status, any second one that it has besides, and its level if it was rated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    pub(crate) remark: Option<Status>,
    pub(crate) level: Option<Level>,
    /// Whether it is `unsolvable` only through a player's mistake, and no fault of the puzzle.
    pub(crate) is_mistaken: bool,
}

impl Standing {
    pub(super) fn is(self, only: Only) -> bool {
        match only {
            Only::Status(status) => status == self.status || Some(status) == self.remark,
            Only::Level(level) => Some(level) == self.level,
        }
    }
}

impl From<Status> for Standing {
    fn from(status: Status) -> Self {
        Self { status, remark: None, level: None, is_mistaken: false }
    }
}

impl<T> From<&Result<T, Improper>> for Standing {
    fn from(finding: &Result<T, Improper>) -> Self {
        finding.as_ref().map_or_else(Improper::status, |_| Status::Unique).into()
    }
}
