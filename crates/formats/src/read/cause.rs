use ninefold_core::Spot;

/// Why a record is not a puzzle, with the cure where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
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
    #[error("a puzzle has 81 cells, not {0}")]
    Length(usize),
    #[error("the 81 cells are split into uneven groups; write them with nothing between them")]
    Uneven,
    #[error("{0} holds {1:?}, which is neither a digit nor a blank")]
    Character(Spot, char),
    #[error("{0} holds {1:?}, which is neither a digit nor a blank")]
    Cell(Spot, String),
    #[error("this looks like a {0} × {0} puzzle; only 9 × 9 puzzles can be read")]
    Size(usize),
    #[error("this looks like a grid of pencil marks; give just the givens, one to a cell")]
    PencilMarks,

    #[error("the row has {found} columns, but the other rows have {expected}")]
    Width { found: usize, expected: usize },
    #[error(
        "the puzzle is in column {found}, but earlier rows have it in column {expected}; \
         put these rows in a file of their own"
    )]
    Moved { found: usize, expected: usize },
    #[error("these {0} columns do not hold the 81 cells of a puzzle; look for a missing column")]
    Spread(usize),
    #[error("the line holds two puzzles; put each on its own line")]
    TwoPuzzles,
    #[error("the line is not valid JSON ({0})")]
    Json(String),

    #[error(
        "a grid has 9 rows, not {0}; put back or take out a row, \
         and write an all-blank row as zeros"
    )]
    Rows(usize),
    #[error(
        "a row is missing or extra near here, so it is unclear where this grid starts; \
         mend the row, put an empty line between grids, and write an all-blank row as zeros"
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
    #[error("line {0}: {1}")]
    AtLine(u64, Box<Cause>),
    #[error("row {0}: {1}")]
    AtRow(usize, Box<Cause>),
}

impl Cause {
    /// The other sizes of Sudoku that people mistake for this one.
    pub(super) const SIZES: [usize; 5] = [4, 6, 12, 16, 25];

    /// Why `count` cells, which are not 81, are not a puzzle.
    pub(super) fn of_count(count: usize) -> Self {
        match Self::SIZES.into_iter().find(|size| size * size == count) {
            Some(size) => Self::Size(size),
            None if count == 9 * 81 => Self::PencilMarks,
            None if count == 0 => Self::Missing,
            None => Self::Length(count),
        }
    }
}
