//! The ways that players write a [`Position`] down.
//!
//! The [reader](crate::read) asks here about any line that is not a plain board,
//! such as a title or a damaged row.
//!
//! | Module | Spells |
//! |---|---|
//! | `line` | 729 characters, and `HoDoKu`'s lines |
//! | `grid` | The pencil-mark grid of the forums |
//! | `moves` | The moves in a game that Simple Sudoku saved |
//! | `opensudoku` | A game that the Open Sudoku app saved |

pub(crate) mod grid;
pub(crate) mod line;
pub(crate) mod moves;
pub(crate) mod opensudoku;

use ninefold_core::Spot;
pub use ninefold_position::Position;

/// Why text that is meant as a position is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Flaw {
    #[error("a position has 81 cells besides its + signs, not {0}")]
    Length(usize),
    #[error(
        "{0:?} is not a deleted candidate; write each as a digit, a row and a column, such as 514"
    )]
    Deletion(String),
    #[error(
        "729 characters of pencil marks have each digit in its own place of nine, \
         but {0} is {1:?}"
    )]
    Misplaced(Spot, String),
    #[error("a row of pencil marks is nine lists of digits in rising order, such as 259")]
    Row,
    #[error("the notes at {0} are {1:?}, which the Open Sudoku app does not write")]
    Notes(Spot, String),
    #[error("this holds a position and another puzzle; put each on its own line")]
    Crowded,
    #[error("the move {0:?} is at no spot; a saved game counts them from 00 to 80")]
    Move(String),
}
