//! Where things are, as far as one sheet, or a reader, must know of another.
//!
//! Rows and columns count from 0. The mark, the givens and the moves are what
//! a saved workbook is read by: moving any of them needs a new [`VERSION`], and
//! [`read`](super::read()) must go on reading the old ones.

use ninefold_core::Spot;
use rust_xlsxwriter::utility::row_col_to_cell;

/// A row and a column.
pub(super) type Cell = (u32, u16);

pub(super) const VERSION: u32 = 1;

/// What stands before the version, at [`MARK_CELL`] of [`PUZZLE`] in every version.
pub(super) const MARK: &str = "Ninefold workbook, format ";
pub(super) const MARK_CELL: Cell = (18, 1);

pub(super) const PUZZLE: &str = "Puzzle";
pub(super) const ROUTE: &str = "Route";
pub(super) const CANDIDATES: &str = "Candidates";
pub(super) const PEERS: &str = "Peers";
pub(super) const ELIMINATIONS: &str = "Eliminations";

/// The top left of the givens, on [`PUZZLE`].
pub(super) const GIVENS: Cell = (5, 12);

/// The first move's row, column and digit start here, on [`ROUTE`].
pub(super) const FIRST_MOVE: Cell = (14, 1);

/// The header of the sheets that list the spots.
pub(super) const LIST_HEADER: u32 = 5;

/// The row of a spot, on the sheets that list them.
pub(super) const fn list_row(spot: Spot) -> u32 {
    LIST_HEADER + 1 + spot.index() as u32
}

/// The cell of a spot, in a grid with this top left corner.
pub(super) const fn in_grid((top, left): Cell, spot: Spot) -> Cell {
    (top + spot.row() as u32, left + spot.column() as u16)
}

/// A cell as formulas name it, such as `C7`.
pub(super) fn address((row, column): Cell) -> String {
    row_col_to_cell(row, column)
}
