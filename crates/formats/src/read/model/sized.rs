use ninefold_sizes::{Board, Size};

use super::symbols::Symbols;

/// What the user said about an input's size. Each of the three implies the side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sizing {
    /// How many spots a row has.
    pub side: Option<usize>,
    /// The rows and columns of a box.
    pub boxes: Option<Size>,
    /// How the digits are spelled.
    pub symbols: Option<Symbols>,
}

/// What all the boards of an input are, if they are not the usual 9 × 9.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// Their size, and their box.
    pub size: Size,
    /// How they are spelled.
    pub symbols: Symbols,
}

/// The boards of a record of another size. See [`Batch::sized`](crate::read::Batch::sized).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizedRecord {
    /// The puzzle.
    pub puzzle: Board,
    /// The input's own solution or answer, if it has one; or why that is no board.
    pub solution: Option<Result<Board, String>>,
}
