//! Is every digit in a board, or in a label, header or number that is where it should be?

use super::block::Block;
use super::lines::{Line, Lines};

/// The grids on each side that one is compared with.
const NEIGHBOURS: usize = 2;

/// The first of a block's own rows that has a digit which is in no board and is no label.
/// The columns before `margin` are not looked at.
pub(super) fn stray_in_rows(
    lines: &Lines,
    blocks: &[Block],
    at: usize,
    margin: usize,
) -> Option<u64> {
    let block = &blocks[at];
    let is_stray = |row: usize, (column, digit): (usize, u8)| {
        let is_numbered = |&line: &u64| lines.get(line).has_number_at(column);
        match block.grids().find(|(start, _)| (*start..start + 9).contains(&column)) {
            Some((start, board)) => board.is_some_and(|board| {
                board.as_array()[9 * row + column - start].is_none_or(|own| own.get() != digit)
            }),
            None => {
                column >= margin
                    && !neighbours_have(blocks, at, &|other| is_numbered(&other.rows[row]))
                    && !block.rows.iter().all(is_numbered)
            }
        }
    };
    let has_stray = |&(row, line): &(usize, u64)| {
        let (line, spots) = (lines.get(line), 9 * row..9 * row + 9);
        let givens = block.boards().map(|it| it.as_array()[spots.clone()].iter().flatten().count());
        // Counting is quick, and settles nearly every row.
        line.count_figures() > givens.sum() && line.digits().any(|digit| is_stray(row, digit))
    };
    let rows = if lines.have_columns() { block.rows } else { &[] };
    let found = rows.iter().copied().enumerate().find(has_stray);
    found.map(|(_, line)| line).filter(|_| block.has_columns(lines))
}

/// The blocks that are put in doubt by a line in no record: the nearest, if it has a stray digit.
pub(super) fn doubted_by(line: Line, lines: &Lines, blocks: &[Block]) -> Vec<usize> {
    let has_digits =
        line.count_figures() > 0 && (line.is_whole_row() || line.digits().next().is_some());
    if !has_digits || line.is_header() {
        return Vec::new();
    }
    let next = blocks.partition_point(|block| block.first < line.number);
    let beside = next.saturating_sub(1)..blocks.len().min(next + 1);
    if beside.clone().any(|at| is_repeated(line, lines, blocks, at)) {
        return Vec::new();
    }
    let distance =
        |at: usize| line.number.abs_diff(line.number.clamp(blocks[at].first, blocks[at].last));
    let least = beside.clone().map(distance).min();
    let is_doubted = |&at: &usize| line.is_whole_row() || could_be_row(line, lines, &blocks[at]);
    beside.filter(|&at| Some(distance(at)) == least).filter(is_doubted).collect()
}

/// Whether the other grids have numbers just where this line has digits, as seen from this block.
fn is_repeated(line: Line, lines: &Lines, blocks: &[Block], at: usize) -> bool {
    let edge =
        |block: &Block| if line.number < blocks[at].first { block.first } else { block.last };
    let is_spare = |number: &u64| {
        let next = blocks.partition_point(|block| block.last < *number);
        blocks.get(next).is_none_or(|block| !block.rows.contains(number))
    };
    let has_number = |other: &Block, column| {
        let same_place = (edge(other) + line.number).checked_sub(edge(&blocks[at]));
        let theirs = same_place.filter(is_spare).map(|number| lines.get(number));
        // A header has a number in every column, so it would excuse any line.
        theirs.is_some_and(|it| it.has_number_at(column) && !it.is_header())
    };
    lines.have_columns()
        && line
            .digits()
            .all(|(column, _)| neighbours_have(blocks, at, &|it| has_number(it, column)))
}

/// Whether a line with a few digits could be a row of this block, whose blanks must then be
/// empty cells. A title or a grid's number could, only if an empty row took its place.
fn could_be_row(line: Line, lines: &Lines, block: &Block) -> bool {
    let is_number = line.number < block.first && line.filled() <= block.own.len();
    // A `1` above is all but surely the first grid's number, unless the grid could move up to it.
    if is_number && line.digits().next().is_some_and(|(_, digit)| digit == 1) {
        return line.number + 1 == block.first && lines.get(block.last).is_empty_row();
    }
    let has_empty_cells = block.grids().any(|(start, _)| {
        block.rows.iter().any(|&row| (start..start + 9).any(|at| lines.get(row).is_empty_at(at)))
    });
    has_empty_cells && (!line.has_word() && !is_number || block.has_empty_row(lines))
}

/// Whether at least half of the nearest grids have something.
fn neighbours_have(blocks: &[Block], at: usize, has: &dyn Fn(&Block) -> bool) -> bool {
    let is_grid = |block: &&Block| !block.rows.is_empty();
    let before = blocks[..at].iter().rev().filter(is_grid).take(NEIGHBOURS);
    let near = before.chain(blocks[at + 1..].iter().filter(is_grid).take(NEIGHBOURS));
    let (with, all) = near.fold((0, 0), |(with, all), it| (with + usize::from(has(it)), all + 1));
    with > 0 && with * 2 >= all
}
