use std::fmt;

use ninefold_core::Board;

/// One attempt at a puzzle in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line, or the row of the sheet, where it starts, counting from 1.
    pub line: u64,
    /// The puzzle, or why there is none.
    pub board: Result<Board, Malformed>,
    /// The input's own solution, which nobody has checked.
    pub solution: Solution,
    /// A liberty that was taken in reading it.
    pub note: Option<Note>,
    /// One value for each of [`Reader::columns`](super::Reader::columns).
    pub columns: Vec<String>,
}

/// The solution that came with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// There is no such column, or its cell is empty.
    Absent,
    /// It spells this board.
    Board(Board),
    /// It does not spell a board.
    Unreadable,
}

/// A liberty that was taken in reading a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This many short rows of a grid were filled out with blanks on the right.
    Padded(u8),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Padded(1) => write!(f, "1 short row was padded with blanks on the right"),
            Self::Padded(rows) => {
                write!(f, "{rows} short rows were padded with blanks on the right")
            }
        }
    }
}

/// Why a record is not a puzzle. It prints as the cause, and the cure where
/// there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Malformed {
    pub(super) cause: String,
    pub(super) text: String,
}

impl Malformed {
    /// What stood where the puzzle should be, cut short if it is long. It is
    /// the input's own text, so it may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// What a [`Chunk`](super::Chunk) held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The records, in input order.
    pub records: Vec<Record>,
    /// How many lines were titles or comments. Empty lines, rules and the
    /// header are not counted.
    pub skipped: u64,
}
