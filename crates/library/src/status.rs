//! The one-word result of a record.

use std::fmt;

use ninefold_formats::write::Value;
use ninefold_solvers::compare::{Contest, Entry};

use crate::Outcome;

/// What came of a record, in a word. It prints as its [name](Status::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Status {
    /// It has exactly one solution.
    Unique,
    /// It has two or more.
    Multiple,
    /// It has a solution, and perhaps others.
    Solved,
    /// Its givens break no rule.
    Valid,
    /// It is full, and breaks no rule.
    Complete,
    /// Its givens break no rule, yet it has no solution.
    Unsolvable,
    /// Its givens repeat a digit.
    Invalid,
    /// The solver's budget ran out.
    GaveUp,
    /// The solver's answer breaks a rule or a given.
    Wrong,
    /// The solver is another program, and it crashed, hung or printed no answer.
    Failed,
    /// The input's own solution does not solve the puzzle.
    Mismatch,
    /// The input's own solution, or the answer, is not a board.
    Unreadable,
    /// The input has solutions or answers, but none for this puzzle.
    Missing,
    /// No puzzle before it is the same.
    New,
    /// An earlier puzzle is the same.
    Duplicate,
    /// One of the puzzles that it was checked against is the same.
    Seen,
    /// The answer solves the puzzle.
    Correct,
    /// The answer is full, and breaks a rule or a given.
    Incorrect,
    /// The answer has a blank.
    Incomplete,
    /// The record is not a board.
    Malformed,
}

impl Status {
    /// Every status, in the order above.
    pub const ALL: &[Self] = &[
        Self::Unique,
        Self::Multiple,
        Self::Solved,
        Self::Valid,
        Self::Complete,
        Self::Unsolvable,
        Self::Invalid,
        Self::GaveUp,
        Self::Wrong,
        Self::Failed,
        Self::Mismatch,
        Self::Unreadable,
        Self::Missing,
        Self::New,
        Self::Duplicate,
        Self::Seen,
        Self::Correct,
        Self::Incorrect,
        Self::Incomplete,
        Self::Malformed,
    ];

    /// The name in a `status` column, such as `gave-up`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solved => "solved",
            Self::Valid => "valid",
            Self::Complete => "complete",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::GaveUp => "gave-up",
            Self::Wrong => "wrong",
            Self::Failed => "failed",
            Self::Mismatch => "mismatch",
            Self::Unreadable => "unreadable",
            Self::Missing => "missing",
            Self::New => "new",
            Self::Duplicate => "duplicate",
            Self::Seen => "seen",
            Self::Correct => "correct",
            Self::Incorrect => "incorrect",
            Self::Incomplete => "incomplete",
            Self::Malformed => "malformed",
        }
    }
}

impl From<&Outcome> for Status {
    #[inline]
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple(_) => Self::Multiple,
            Outcome::Solved(_) | Outcome::Unproven(_) => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Invalid(_) => Self::Invalid,
            Outcome::GaveUp => Self::GaveUp,
            Outcome::Wrong(_) => Self::Wrong,
        }
    }
}

impl From<&Entry> for Status {
    fn from(entry: &Entry) -> Self {
        match &entry.run.outcome {
            _ if entry.has_failed => Self::Failed,
            _ if entry.is_wrong() => Self::Wrong,
            outcome => Self::from(outcome),
        }
    }
}

/// The most that any solver made of the board: it is solved if any of them solved it.
impl From<&Contest> for Status {
    fn from(contest: &Contest) -> Self {
        let best_first = [Self::Solved, Self::Unsolvable, Self::Invalid, Self::GaveUp, Self::Wrong];
        let is_given = |status: &Self| contest.entries.iter().any(|it| Self::from(it) == *status);
        best_first.into_iter().find(is_given).unwrap_or(Self::Failed)
    }
}

impl From<Status> for Value<'_> {
    #[inline]
    fn from(status: Status) -> Self {
        Self::Word(status.name())
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
