//! A solution in its puzzle's own cells: each blank becomes its digit.

use std::ops::Range;

use itertools::Itertools;
use ninefold_core::{Board, Digit};

use super::NoRoom;
use super::edits::{Edits, Placed, Source};
use crate::read::model::Blanks;
use crate::read::spelling::{Cell, bare, plain};
use crate::read::split::{Scan, offset};

/// What the cells should hold now, and what they are to hold.
type Boards<'a> = (&'a Board, &'a Board);

/// A cell's row, and its range in that row's text.
type Written<'a> = (&'a Placed<'a>, Range<usize>);

/// The 81 fields of one row, from the column at `start`.
pub(super) fn in_cells(
    source: &Source,
    line: u64,
    start: usize,
    boards: Boards,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let (layout, row) = (source.layout, source.row(line).ok_or(NoRoom::NoBlanks)?);
    let fields = row.row.fields(layout.delimiter);
    let order = layout.order.as_ref().filter(|order| order.len() == fields.len());
    let cell = |at: usize| {
        let field = fields.get(order.map_or(Some(at), |order| order.get(at).copied())?)?;
        let start = offset(&row.row.text, field);
        Some((&row, start..start + field.len()))
    };
    fill(&(start..start + 81).map_while(cell).collect_vec(), boards, edits)
}

/// Nine cells of each of these `lines`, from the one at `start`.
pub(super) fn in_grid(
    source: &Source,
    lines: &[u64; 9],
    start: usize,
    boards: Boards,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let rows = lines.iter().map_while(|&line| source.row(line)).collect_vec();
    let by_place = source.layout.blank == Blanks::Spaces;
    let cells = rows.iter().flat_map(|row| {
        Scan::ranges(&row.row, by_place).into_iter().skip(start).take(9).map(move |it| (row, it))
    });
    fill(&cells.collect_vec(), boards, edits)
}

/// A puzzle of 81 characters, in a file of grids.
pub(super) fn in_line(
    source: &Source,
    line: u64,
    boards: Boards,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let row = source.row(line).ok_or(NoRoom::NoBlanks)?;
    let start = row.row.text.windows(81).position(|text| plain(text) == Some(*boards.0));
    let start = start.ok_or(NoRoom::NoBlanks)?;
    fill(&(start..start + 81).map(|at| (&row, at..at + 1)).collect_vec(), boards, edits)
}

fn fill(cells: &[Written], (givens, solution): Boards, edits: &mut Edits) -> Result<(), NoRoom> {
    let texts = cells.iter().map(|(row, range)| &row.row.text[range.clone()]).collect_vec();
    let held = texts.iter().map(|text| Some(Cell::of(core(text))).filter(|it| it.is_spot()));
    // This proves that these are the very cells that the puzzle was read from.
    if !held.map(|cell| cell.map(Cell::digit)).eq(givens.as_array().map(Some)) {
        return Err(NoRoom::NoBlanks);
    }
    // A row's first cell may lack the padding that the others have.
    let given = givens.filled().find(|(spot, _)| spot.column() > 0);
    let model = given.map_or(&b""[..], |(spot, _)| texts[spot.index()]);
    for (spot, digit) in solution.filled().filter(|&(spot, _)| givens[spot].is_none()) {
        let (row, cell) = &cells[spot.index()];
        let Range { start, end } = blank_in(texts[spot.index()], model);
        let range = row.place(cell.start + start)..row.place(cell.start + end);
        edits.replace(range, &[&[b'0' + Digit::get(digit)]]);
    }
    Ok(())
}

/// What a digit takes the place of in a blank `cell`, to be written as the given in `model` is.
fn blank_in(cell: &[u8], model: &[u8]) -> Range<usize> {
    let at = offset(cell, core(cell));
    match core(cell) {
        // Of `0.0`, only the first character need change.
        [b'0', ..] => at..at + 1,
        [] if cell.len() == model.len() && !cell.is_empty() && cell.trim_ascii().is_empty() => {
            let at = offset(model, core(model));
            at..at + 1
        }
        [] => {
            let inside =
                cell.iter().position(|it| b"\"'".contains(it)).map_or(at, |quote| quote + 1);
            inside..inside
        }
        blank => at..at + blank.len(),
    }
}

/// A cell without the padding, quotes and brackets round it, as in `board = [[5`.
fn core(cell: &[u8]) -> &[u8] {
    if cell.len() == 1 && !cell[0].is_ascii_whitespace() {
        return cell;
    }
    let start = cell.iter().rposition(|it| b"[{(".contains(it)).map_or(0, |bracket| bracket + 1);
    let length = cell[start..].iter().take_while(|it| !b"]})".contains(it)).count();
    bare(&cell[start..start + length])
}
