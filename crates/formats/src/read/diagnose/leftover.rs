//! Rows that belong to no grid: titles after all, or ruined attempts at one.

use crate::read::model::{Batch, Cause, Malformed, Record};
use crate::read::parse::count::{MOST_HEADINGS, other_size};
use crate::read::parse::grid_row::{Gap, GridRow, Role};

/// Skips the titles among the rows. Gives a malformed record for each attempt, and its last line.
pub(crate) fn attempts_among(
    mut rows: &[GridRow],
    precede_grid: bool,
    batch: &mut Batch,
) -> Vec<(Record, u64)> {
    let mut found = Vec::new();
    while !rows.is_empty() {
        let (block, rest) = rows.split_at(block_length(rows));
        let filled = || block.iter().filter(|row| row.role != Role::Spacer);
        let is_title = |row: &GridRow| row.may_follow() || precede_grid && row.may_precede();
        if filled().count() <= MOST_HEADINGS
            && filled().all(is_title)
            && other_size(block).is_none()
        {
            filled()
                .filter(|row| row.role != Role::Ruler)
                .for_each(|row| batch.skip(row.line, &row.text, false));
        } else {
            found.extend(attempts(block));
        }
        rows = rest;
    }
    found
}

/// How many rows were meant as one grid, or as several with nothing between them.
/// A grid may have empty lines between its bands, or a row that reads as a title.
fn block_length(rows: &[GridRow]) -> usize {
    let mut parts = rows.chunk_by(|_, row| row.gap <= Gap::Rule);
    let mut length = parts.next().map_or(0, <[_]>::len);
    for part in parts.take_while(|part| other_size(part).is_none()) {
        if length + part.len() > 9 + 1 {
            break;
        }
        length += part.len();
    }
    length
}

/// One record for about each grid's worth of rows.
fn attempts(block: &[GridRow]) -> impl Iterator<Item = (Record, u64)> {
    let is_own = |row: &GridRow| !matches!(row.role, Role::Spacer | Role::Ruler | Role::Number);
    let edges =
        block.iter().position(is_own).zip(block.iter().rposition(|row| row.role != Role::Spacer));
    let rows =
        edges.filter(|_| block.len() >= 9).map_or(block, |(first, last)| &block[first..=last]);
    let size = other_size(rows);
    let height = size.unwrap_or(9);
    let count = ((rows.len() + height / 2) / height).max(1);
    (0..count).flat_map(move |index| {
        let own =
            &rows[(index * rows.len()).div_ceil(count)..((index + 1) * rows.len()).div_ceil(count)];
        let record = Record::new(own[0].line, Err(fault(own, size, count == 1)));
        let grids =
            (0..own[0].nines.len()).filter(|&at| own.iter().any(|row| !row.nines[at].is_empty));
        vec![(record, own[own.len() - 1].line); grids.count().max(1)]
    })
}

/// What can be seen to be wrong with one attempt, which may be the only one in its block.
fn fault(rows: &[GridRow], size: Option<usize>, is_alone: bool) -> Malformed {
    let mut faults = rows.iter().filter_map(|row| Some((row.fault()?, row)));
    let has_marks = faults.clone().any(|(cause, _)| *cause == Cause::PencilMarks);
    match (size, faults.next()) {
        (Some(size), first) => {
            Malformed::new(Cause::Size(size), first.map_or(&[], |it| &it.1.text))
        }
        (_, Some((_, row))) if has_marks => Malformed::new(Cause::PencilMarks, &row.text),
        (_, Some((cause, row))) => Malformed::new(cause.clone(), &row.text).at("line", row.line),
        _ if is_alone && rows.len() != 9 => Malformed::new(Cause::Rows(rows.len()), b""),
        _ => Malformed::new(Cause::Unaligned, b""),
    }
}
