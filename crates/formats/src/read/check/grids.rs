//! Puts a note on each grid that its lines do not bear out.

use std::mem::replace;
use std::ops::Range;

use super::block::{Block, Place, blocks};
use super::lines::Lines;
use super::{digits, placing};
use crate::read::model::{Note, Record};

/// Accounts for the lines before `end`, of which the reader made these records at these
/// `places`. If the user chose the grids' first column, no other is considered.
pub(crate) fn account(
    lines: &Lines,
    end: u64,
    places: &[Place],
    records: &mut [Record],
    chosen: Option<usize>,
) {
    let blocks = blocks(places, records);
    let mut notes = vec![None; blocks.len()];
    for line in unclaimed(&blocks, end).flat_map(|numbers| lines.within(numbers)) {
        for at in digits::doubted_by(line, lines, &blocks) {
            notes[at].get_or_insert(Note::StrayDigit(line.number));
        }
    }
    let column = placing::other_column(lines, &blocks).filter(|_| chosen.is_none());
    for (at, placing) in placing::rows(lines, &blocks).into_iter().enumerate() {
        let stray = digits::stray_in_rows(lines, &blocks, at, chosen.unwrap_or(0));
        let column = column.map(|column| Note::OtherColumn(column + 1));
        notes[at] = stray.map(Note::StrayDigit).or(notes[at]).or(placing).or(column);
    }
    let owners: Vec<_> = blocks.into_iter().map(|block| block.own).collect();
    for (own, note) in owners.into_iter().zip(notes) {
        for record in records[own].iter_mut().filter(|record| record.board.is_ok()) {
            record.note = record.note.or(note);
        }
    }
}

/// The stretches of lines before `end` that are in no record.
fn unclaimed(blocks: &[Block], end: u64) -> impl Iterator<Item = Range<u64>> {
    let claimed = blocks.iter().flat_map(|block| {
        let ruin = block.rows.is_empty().then_some((block.first, block.last));
        block.rows.iter().map(|&row| (row, row)).chain(ruin)
    });
    let mut start = 0;
    let ends = claimed.chain([(end, end)]);
    let gaps = ends.map(move |(first, last)| replace(&mut start, last.saturating_add(1))..first);
    gaps.filter(|gap| !gap.is_empty())
}
