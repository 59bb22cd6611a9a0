//! Rows that belong to no grid: titles after all, or ruined attempts at one.

use std::ops::Range;

use super::Placed;
use super::arrange::other_size;
use super::row::{Gap, Kind};
use crate::read::cause::Cause;
use crate::read::{Batch, Malformed, Record};

/// Adds a malformed record for each attempt among the rows, and counts the rest.
pub(super) fn account_for(rows: &[Placed], precede_grid: bool, batch: &mut Batch) {
    for block in blocks(rows) {
        let Some(first) = block.iter().position(|row| !row.is_blank()) else { continue };
        let last = block.iter().rposition(|row| !row.is_blank()).unwrap_or(first);
        let block = &block[first..=last];
        let filled = || block.iter().filter(|row| !row.is_blank());

        // Only a title can have many cells and be followed at once by a grid.
        let is_title = |row: &Placed| row.is_slight() || precede_grid && row.row.is_optional();
        if filled().count() <= 3 && filled().all(is_title) && other_size(block).is_none() {
            let is_counted = |row: &&Placed| {
                matches!(row.row.kind, Kind::Damaged(_)) || row.row.number().is_some()
            };
            batch.skipped += filled().filter(is_counted).count() as u64;
        } else {
            batch.records.extend(attempts(block));
        }
    }
}

/// Splits the rows into the blocks that were each meant as a grid, or as several.
fn blocks(rows: &[Placed]) -> Vec<&[Placed]> {
    // Among more rows than one grid has, blank ones part the grids.
    let is_parted = |a: &Placed, b: &Placed| {
        b.gap > Gap::Rule || a.is_blank() != b.is_blank() && rows.len() > 10
    };
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut last_length = 0;
    for part in rows.chunk_by(|a, b| !is_parted(a, b)) {
        let start = blocks.last().map_or(0, |block| block.end);
        let continues = |block: &&mut Range<usize>| match part[0].gap {
            // One row may be so damaged that it reads as a title.
            Gap::Title => block.len() + part.len() == 8 && other_size(part).is_none(),
            // Bands may have empty lines between them.
            _ => last_length <= 3 && part.len() <= 3,
        };
        match blocks.last_mut().filter(continues) {
            Some(block) => block.end += part.len(),
            None => blocks.push(start..start + part.len()),
        }
        last_length = part.len();
    }
    blocks.into_iter().map(|block| &rows[block]).collect()
}

/// One record for about each grid's worth of rows.
fn attempts(rows: &[Placed]) -> impl Iterator<Item = Record> {
    let size = other_size(rows);
    let height = size.unwrap_or(9);
    let count = ((rows.len() + height / 2) / height).max(1);
    (0..count).map(move |index| {
        let own =
            &rows[(index * rows.len()).div_ceil(count)..((index + 1) * rows.len()).div_ceil(count)];
        let has_marks = own.iter().any(|row| row.row.kind == Kind::Damaged(Cause::PencilMarks));
        let length = own.len() - usize::from(own.len() > 1 && own[0].row.heading.is_some());
        let cause = match size {
            Some(size) => Cause::Size(size),
            None if has_marks => Cause::PencilMarks,
            None if count == 1 && length != 9 => Cause::Rows(length),
            None => Cause::Unaligned,
        };
        Record::new(own[0].line, Err(Malformed::new(&cause, b"")))
    })
}
