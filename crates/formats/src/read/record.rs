use std::fmt;

use ninefold_core::Board;

use super::cause::Cause;
use super::spelling;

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
    /// A liberty that was taken in reading it, or a doubt about it.
    pub note: Option<Note>,
    /// One value for each of [`Reader::columns`](super::Reader::columns).
    pub columns: Vec<String>,
}

impl Record {
    #[inline]
    pub(super) fn new(line: u64, board: Result<Board, Malformed>) -> Self {
        Self { line, board, solution: Solution::Absent, note: None, columns: Vec::new() }
    }

    /// The record for a field that should spell a puzzle.
    pub(super) fn spelled(line: u64, field: &[u8]) -> Self {
        let board = spelling::board(field).map_err(|cause| Malformed::new(&cause, field));
        let note = spelling::seems_rounded(spelling::bare(field)).then_some(Note::Rounded);
        Self { note, ..Self::new(line, board) }
    }

    /// Adds one of the input's columns.
    pub(super) fn keep(&mut self, value: &[u8]) {
        let text = spelling::text(value);
        if text.as_bytes() != value {
            self.note.get_or_insert(Note::Latin1);
        }
        self.columns.push(text.into_owned());
    }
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

impl Solution {
    pub(super) fn spelled(field: &[u8]) -> Self {
        match spelling::board(field) {
            Ok(board) => Self::Board(board),
            Err(Cause::Missing) => Self::Absent,
            Err(_) => Self::Unreadable,
        }
    }
}

/// A liberty that was taken in reading a record, or a doubt about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This many short rows of a grid were filled out with blanks on the right.
    Padded(u8),
    /// The puzzle is about 15 digits and then zeros, as a rounded number is.
    Rounded,
    /// A kept column is not UTF-8, and was read as Latin-1.
    Latin1,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Padded(1) => write!(f, "1 short row was padded with blanks on the right"),
            Self::Padded(rows) => {
                write!(f, "{rows} short rows were padded with blanks on the right")
            }
            Self::Rounded => f.write_str(
                "only zeros follow the first digits, so a spreadsheet may have rounded the \
                 puzzle; if so, import the column as text",
            ),
            Self::Latin1 => f.write_str("a kept column is not UTF-8, and was read as Latin-1"),
        }
    }
}

/// Why a record is not a puzzle. It prints as the cause, and the cure where
/// there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Malformed {
    cause: Box<str>,
    text: Box<str>,
}

impl Malformed {
    /// Room for a 16 × 16 puzzle.
    const LONGEST_TEXT: usize = 256;

    pub(super) fn new(cause: &impl fmt::Display, text: &[u8]) -> Self {
        let mut text = String::from_utf8_lossy(text.trim_ascii()).replace(['\r', '\n'], " ");
        if let Some((end, _)) = text.char_indices().nth(Self::LONGEST_TEXT) {
            text.replace_range(end.., "…");
        }
        // Results are read back in, and this must not come back as a puzzle.
        if spelling::board(text.as_bytes()).is_ok() {
            text.clear();
        }
        Self { cause: cause.to_string().into(), text: text.into() }
    }

    /// Names the sheet, for a workbook in which a row's number is not enough.
    pub(super) fn place_in(&mut self, sheet: &str) {
        self.cause = format!("sheet {sheet:?}: {}", self.cause).into();
    }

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
