use ninefold::{Improper, Level, Status};

/// A record's status, any second one that it has besides, such as `mismatch`, and
/// its level if it was rated. The summary counts each, and `--only` picks by any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    pub(crate) remark: Option<Status>,
    pub(crate) level: Option<Level>,
}

/// One of the values of `--only`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Only {
    Status(Status),
    Level(Level),
}

impl Only {
    pub(super) const MISSING: Self = Self::Status(Status::Missing);

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Status(status) => status.name(),
            Self::Level(level) => level.name(),
        }
    }
}

impl Standing {
    /// Every status of a command that needs exactly one solution.
    pub(crate) const OF_PROOFS: &[Status] =
        &[Status::Unique, Status::Multiple, Status::Unsolvable, Status::Invalid, Status::Malformed];

    pub(super) fn is_among(self, picked: &[Only]) -> bool {
        picked.iter().any(|&only| match only {
            Only::Status(status) => status == self.status || Some(status) == self.remark,
            Only::Level(level) => Some(level) == self.level,
        })
    }
}

impl From<Status> for Standing {
    fn from(status: Status) -> Self {
        Self { status, remark: None, level: None }
    }
}

impl<T> From<&Result<T, Improper>> for Standing {
    fn from(finding: &Result<T, Improper>) -> Self {
        finding.as_ref().map_or_else(Improper::status, |_| Status::Unique).into()
    }
}
