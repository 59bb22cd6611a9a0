use std::fmt;
use std::sync::Arc;

use ninefold_core::Board;

use super::cause::Cause;
use super::layout::Layout;
use super::limits::SKIPPED;
use super::sized::SizedRecord;
use crate::position::{Flaw, Position};

/// One attempt at a puzzle in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Record {
    /// The line, or the row of the sheet, where it starts, counting from 1.
    pub line: u64,
    /// The puzzle, or why there is none.
    pub board: Result<Board, Malformed>,
    /// All of the record, if it is a position. So that no caller drops the rest
    /// unawares, `board` is then the givens with [`Note::GivensOnly`], or, for
    /// pencil marks alone, [`Cause::NoBoard`].
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub position: Option<Box<Position>>,
    /// The input's own solution, which nobody has checked.
    pub solution: Solution,
    /// A liberty that was taken in reading it, or a doubt about it.
    pub note: Option<Note>,
    /// One value for each of [`Reader::columns`](crate::read::Reader::columns).
    pub columns: Vec<String>,
    /// Why its answer is unreadable. Few are, and the box keeps every other record small.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) unread_answer: Option<Box<Malformed>>,
}

impl Record {
    /// A record that holds nothing more than this. Its line is 0 if it comes from no file.
    #[inline]
    pub const fn new(line: u64, board: Result<Board, Malformed>) -> Self {
        Self {
            line,
            board,
            position: None,
            solution: Solution::Absent,
            note: None,
            columns: Vec::new(),
            unread_answer: None,
        }
    }

    pub(crate) fn of_position(line: u64, read: Result<Position, Flaw>, text: &[u8]) -> Self {
        let record = match &read {
            Err(flaw) => Self::malformed(line, Cause::Position(flaw.clone()), text),
            Ok(marks) if marks.as_marks().is_some() => Self::malformed(line, Cause::NoBoard, text),
            Ok(game) => {
                Self { note: Some(Note::GivensOnly), ..Self::new(line, Ok(*game.givens())) }
            }
        };
        Self { position: read.ok().map(Box::new), ..record }
    }

    /// Whether it is a board or a position.
    #[inline]
    pub const fn is_sound(&self) -> bool {
        self.board.is_ok() || self.position.is_some()
    }

    /// Its position, or the start of its puzzle.
    ///
    /// # Errors
    ///
    /// If it is neither.
    pub fn to_position(&self) -> Result<Position, Malformed> {
        self.position.as_deref().cloned().map_or_else(|| self.board.clone().map(Into::into), Ok)
    }

    pub(crate) fn malformed(line: u64, cause: Cause, text: &[u8]) -> Self {
        Self::new(line, Err(Malformed::new(cause, text)))
    }
}

/// The solution that came with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Solution {
    /// There is no such column, or its cell is empty.
    Absent,
    /// It spells this board.
    Board(Board),
    /// It does not spell a board.
    Unreadable,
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
    /// Counting rows did not show for certain where this grid starts.
    Unaligned,
    /// The record has the rules of a variant, such as cages, which were not read.
    Variant,
    /// The record is a position, and its board is just the givens.
    GivensOnly,
    /// The record is a position, and all of it was used. A caller that uses
    /// [`Record::position`] may put this in place of [`Note::GivensOnly`].
    Position,
    /// This line, in or beside the grid, has a digit that is in no board.
    StrayDigit(u64),
    /// The grid has an empty row, and more or fewer beside it than the other grids have.
    Spacing,
    /// The grid could as well start on this line.
    OtherLine(u64),
    /// The grid could as well start at this column, counting from 1.
    OtherColumn(usize),
    /// The record is a position with corner notes, which need not be all of a spot's candidates.
    CornerNotes,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Padded(1) => "1 short row was padded with blanks on the right",
            Self::Padded(rows) => {
                return write!(f, "{rows} short rows were padded with blanks on the right");
            }
            Self::Rounded => {
                "only zeros follow the first digits, so a spreadsheet may have rounded the \
                 puzzle; if so, import the column as text"
            }
            Self::Latin1 => "a kept column is not UTF-8, and was read as Latin-1",
            Self::Unaligned => {
                "the rows near this grid do not divide evenly into sound grids, so it may start \
                 elsewhere; put an empty line between grids, and write an all-blank row as zeros"
            }
            Self::Variant => {
                "this is a variant, such as killer Sudoku, and its cages or other rules were \
                 ignored; only classic Sudoku is solved"
            }
            Self::GivensOnly => {
                "this is a position, and only its givens were used, not its entered digits or \
                 candidates"
            }
            Self::Position => "read as a position, with its entered digits and candidates",
            Self::StrayDigit(line) => {
                return write!(f, "line {line} has a digit that is in no grid, so check this one");
            }
            Self::Spacing => {
                "this grid has an empty row, and is not spaced as the others are, so it may have \
                 lost or gained one; write an all-blank row as zeros"
            }
            Self::OtherLine(line) => {
                let cure = "write an all-blank row as zeros";
                return write!(f, "this grid could also start on line {line}; {cure}");
            }
            Self::OtherColumn(column) => {
                let cure = "write 0 in a cell of its empty column, or give its first column";
                return write!(f, "this grid could also start at column {column}; {cure}");
            }
            Self::CornerNotes => {
                "this is a position, and its corner notes were not used, as they need not be all \
                 of a spot's candidates"
            }
        })
    }
}

/// Why a record is not a puzzle. It prints as the cause, and the cure where
/// there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malformed {
    pub(crate) cause: Cause,
    place: Box<str>,
    pub(crate) text: String,
    /// How many lines of the input the record stands for.
    pub(crate) lines: u32,
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.place, self.cause)?;
        if self.lines > 1 {
            write!(f, " (this record stands for {} lines)", self.lines)
        } else {
            Ok(())
        }
    }
}

impl std::error::Error for Malformed {}

impl Malformed {
    pub(crate) fn new(cause: Cause, text: &[u8]) -> Self {
        let text = String::from_utf8_lossy(text).into_owned();
        Self { cause, place: Box::default(), text, lines: 1 }
    }

    /// Says where the fault is, if the record's own line is not enough.
    pub(crate) fn at(self, kind: &str, place: impl fmt::Debug) -> Self {
        Self { place: format!("{kind} {place:?}: {}", self.place).into(), ..self }
    }

    /// The cause, to be matched.
    pub const fn kind(&self) -> &Cause {
        &self.cause
    }

    /// What stood where the puzzle should be, cut short if it is long. It is
    /// the input's own text, so it may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl From<Cause> for Malformed {
    fn from(cause: Cause) -> Self {
        Self::new(cause, b"")
    }
}

/// A line that is a title or a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, counting from 1.
    pub line: u64,
    /// Whether it is marked as a comment, and so was surely meant to be skipped.
    pub is_comment: bool,
    /// How it starts. It may hold control characters.
    pub text: String,
}

/// What a [`Chunk`](crate::read::Chunk) held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The records, in input order.
    pub records: Vec<Record>,
    /// If the layout has another [kind](Layout::kind), the boards of each record, unless it is
    /// malformed. The record itself then has [`Cause::Size`], for whatever takes only 9 × 9.
    pub sized: Vec<Option<SizedRecord>>,
    /// How many lines were titles or comments. Empty lines, rules and the
    /// header are not counted.
    pub skipped: u64,
    /// The first thousand of those lines. If any is not a comment, one such is here.
    pub skipped_lines: Vec<Skipped>,
    /// The layout that it was read by.
    pub layout: Arc<Layout>,
    /// A JSON key that gave solutions, though the layout's sample did not have it.
    pub late_solution_key: Option<String>,
    /// If the options keep it, the text up to the next batch's, and the number of its first line.
    pub(crate) text: Vec<u8>,
    pub(crate) first_line: u64,
    /// With that text, the lines and the first column of each record that is a grid.
    pub(crate) grids: Vec<([u64; 9], usize)>,
}

impl Batch {
    pub(crate) fn of(layout: &Arc<Layout>) -> Self {
        let (records, skipped_lines) = (Vec::new(), Vec::new());
        Self {
            records,
            sized: Vec::new(),
            skipped: 0,
            skipped_lines,
            layout: Arc::clone(layout),
            late_solution_key: None,
            text: Vec::new(),
            first_line: 0,
            grids: Vec::new(),
        }
    }

    pub(crate) fn skip(&mut self, line: u64, text: &[u8], is_comment: bool) {
        const SHOWN: usize = 60;
        self.skipped += 1;
        let kept = &mut self.skipped_lines;
        if kept.len() < SKIPPED || !is_comment && kept.iter().all(|it| it.is_comment) {
            let text = String::from_utf8_lossy(text.trim_ascii()).chars().take(SHOWN).collect();
            kept.push(Skipped { line, is_comment, text });
        }
    }
}
