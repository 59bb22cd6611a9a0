use ninefold_core::Spot;

use crate::position::{Flaw, line::MARKS};

/// The kinds of [`Malformed`](crate::read::Malformed) record. Each prints as
/// the cause, and the cure where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Cause {
    #[error("this does not spell a puzzle")]
    Spelling,
    #[error("the puzzle is missing")]
    Missing,
    #[error(
        "a spreadsheet destroyed the puzzle by storing it as a number; \
         go back to the original and import the column as text"
    )]
    Destroyed,
    #[error(
        "{0} digits, not 81: a leading zero may have been dropped; \
         go back to the original and import the column as text"
    )]
    LostZeros(usize),
    #[error("a formula has no stored value; open the workbook in a spreadsheet, and save it")]
    Formula,
    #[error("autocorrect turned three dots into an ellipsis (…); put the dots back")]
    Ellipsis,
    #[error("this line is UTF-16 in a file that is not; save all of it as UTF-8")]
    WideText,
    #[error("a puzzle has 81 cells, not {0}")]
    Length(usize),
    #[error("the 81 cells are split into uneven groups; write them with nothing between them")]
    Uneven,
    #[error("{0} holds {1:?}, which is neither a digit nor a blank")]
    Cell(Spot, String),
    #[error("{0} holds {1:?}, which is neither a digit nor a blank")]
    Character(Spot, char),
    #[error("this looks like a {0} × {0} puzzle, but it was read as 9 × 9")]
    Size(usize),
    #[error(
        "these look like pencil marks; write them as nine rows of nine lists such as 259, \
         or as exactly 729 characters"
    )]
    PencilMarks,
    /// The record is sound, and [`Record::position`](crate::read::Record::position) has it.
    #[error("these are pencil marks, and only a board will do here; give just the givens")]
    NoBoard,
    #[error(transparent)]
    Position(Flaw),
    #[error("the row has {found} columns, but the other rows have {expected}")]
    Width { found: usize, expected: usize },
    #[error(
        "the puzzle is in column {found}, but earlier rows have it in column {expected}; \
         put these rows in a file of their own"
    )]
    Moved { found: usize, expected: usize },
    #[error(
        "line {0} is a second header, with the cells in another order; \
         put the rows from there on in a file of their own"
    )]
    SecondHeader(u64),
    #[error("these {0} columns do not hold the 81 cells of a puzzle; look for a missing column")]
    Spread(usize),
    #[error("this holds two puzzles or more; put each on its own line")]
    SeveralPuzzles,
    #[error("the line is not valid JSON ({0})")]
    Json(String),
    #[error(
        "a grid has 9 rows, not {0}; put back or take out a row, \
         and write an all-blank row as zeros"
    )]
    Rows(usize),
    #[error(
        "it is unclear where a grid starts among these lines; put an empty line between \
         grids and none inside one, and write an all-blank row as zeros"
    )]
    Unaligned,
    #[error("a row has 9 cells, not {0}")]
    RowLength(usize),
    #[error(
        "a row has 9 cells, not {0}; leading zeros may have been dropped, \
         so write every blank as 0 or a dot, as text"
    )]
    ShortRow(usize),
    #[error("column {0} of the row holds neither a digit nor a blank")]
    RowCell(usize),
    #[error("it holds no grid")]
    NoGrid,
    #[error("digits enough for another grid follow the last one that can be read")]
    DigitsFollow,
    /// A fault that the caller found, in a value that came from no file.
    #[error("{0}")]
    Other(String),
    /// Why it is no board, in an input of another size.
    #[error("{0}")]
    Sized(String),
}

impl Cause {
    /// The other sizes of Sudoku that people mistake for this one.
    pub(crate) const SIZES: [usize; 5] = [4, 6, 12, 16, 25];

    /// Why `count` cells, which are not 81, are not a puzzle.
    pub(crate) fn of_count(count: usize) -> Self {
        match Self::SIZES.into_iter().find(|size| size * size == count) {
            Some(size) => Self::Size(size),
            None if count.abs_diff(MARKS) <= 9 => Self::PencilMarks,
            None if count == 0 => Self::Missing,
            None => Self::Length(count),
        }
    }
}
