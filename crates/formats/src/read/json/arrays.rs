//! Boards as JSON arrays: 81 cells, or nine rows that are arrays or strings.

use std::borrow::Cow;

use itertools::Itertools;
use ninefold_core::Board;

use super::value::Value;
use crate::read::cause::Cause;
use crate::read::cell::{self, Cell, count_cells};
use crate::read::fields::WIDE;
use crate::read::spelling::is_separator;

/// Even a deeply indented board is shorter, so a longer array is a list.
const LONGEST_BOARD: usize = 64 * 1024;

type Cells<'a> = Vec<Cow<'a, str>>;

/// The board in an array, or why it is not one, if it is meant as one at all.
pub(super) fn board(array: Value) -> Option<Result<Board, Cause>> {
    let elements = (array.source().len() < LONGEST_BOARD).then(|| array.elements())?;
    if elements.len() >= WIDE && are_mostly_cells(&elements) {
        return Some(of_cells(&texts(&elements)));
    } else if !(4..=25).contains(&elements.len()) {
        return None;
    }
    let rows = elements.into_iter().map(row).collect_vec();
    (rows.iter().flatten().count() * 2 > rows.len()).then(|| of_rows(rows))
}

fn of_cells(cells: &Cells) -> Result<Board, Cause> {
    cell::board(&cells.iter().map(|cell| cell.as_bytes()).collect_vec())
}

fn of_rows(rows: Vec<Option<Cells>>) -> Result<Board, Cause> {
    let widths = rows.iter().map(|row| row.as_ref().map_or(0, Vec::len)).collect_vec();
    let height = widths.len();
    let cells = rows.into_iter().flatten().concat();
    if cells.iter().any(|cell| cell.starts_with('[')) {
        Err(Cause::PencilMarks)
    } else if Cause::SIZES.contains(&height) && widths.iter().all(|&width| width == height) {
        Err(Cause::Size(height))
    } else if height != 9 {
        Err(Cause::Rows(height))
    } else if let Some(row) = widths.iter().position(|&width| width != 9) {
        Err(Cause::AtRow(row + 1, Cause::RowLength(widths[row]).into()))
    } else {
        of_cells(&cells)
    }
}

/// The cells of a value that could be a grid's row.
fn row(value: Value<'_>) -> Option<Cells<'_>> {
    if value.is_scalar() {
        return value.source().starts_with('"').then(|| row_of_text(&value.text()))?;
    }
    let cells = value.elements();
    // Nine grids in a list nest as deep as one grid of pencil marks.
    let is_marks = |cell: &&Value| {
        let marks = cell.elements();
        cell.is_array() && marks.len() < 7 && marks.iter().all(|mark| mark.source().len() <= 3)
    };
    let has_marks = cells.len() == 9 && cells.iter().filter(is_marks).count() > 4;
    let is_row = (4..WIDE).contains(&cells.len()) && are_mostly_cells(&cells);
    (is_row || has_marks).then(|| texts(&cells))
}

fn row_of_text(text: &str) -> Option<Cells<'static>> {
    let written = count_cells(text.as_bytes());
    let has_spaces_as_blanks =
        text.len() == 9 && text.bytes().all(|b| matches!(b, b'1'..=b'9' | b' '));
    let is_cell =
        |&cell: &char| has_spaces_as_blanks || !u8::try_from(cell).is_ok_and(is_separator);
    let cells = text.chars().filter(is_cell).take(10).map(|c| c.to_string().into()).collect_vec();
    (has_spaces_as_blanks || (8..=9).contains(&cells.len()) && written >= 7).then_some(cells)
}

fn texts<'a>(values: &[Value<'a>]) -> Cells<'a> {
    values.iter().map(|value| value.text()).collect()
}

/// Whether this is a string such as `"038970021"`. Pencil marks would be in order.
fn is_row_of_digits(value: Value) -> bool {
    let text = value.text();
    value.source().starts_with('"')
        && text.len() >= 8
        && matches!(Cell::of(text.as_bytes()), Cell::Number(_))
        && !text.as_bytes().is_sorted_by(|a, b| a < b)
}

/// Whether these are cells, and not a list that has a board among other things.
fn are_mostly_cells(values: &[Value]) -> bool {
    let is_cell = |value: &&Value| {
        let text = value.text();
        let is_number = || text.len() <= 9 && Cell::of(text.as_bytes()).number().is_some();
        value.is_scalar() && (text.len() <= 2 || is_number() && !is_row_of_digits(**value))
    };
    values.iter().filter(is_cell).count() * 4 >= values.len() * 3
        && values.iter().all(|value| value.source().len() < WIDE)
}
