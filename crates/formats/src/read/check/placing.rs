//! Does each grid lie as the others do, and could it lie elsewhere?
//!
//! An empty row or column looks the same inside a grid as beside it. So only a grid
//! that has one can be in the wrong place with all its digits accounted for.

use ninefold_core::Board;

use super::block::Block;
use super::lines::{Holds, Lines};
use crate::read::model::Note;

/// How far a grid is tried up, down, left and right. With three empty rows at an edge,
/// a puzzle could not have one solution.
const SHIFTS: [isize; 4] = [-1, 1, -2, 2];

/// How many empty rows touch a grid. At an end of the input, they say nothing of its spacing.
#[derive(Clone, Copy)]
struct Margin {
    rows: usize,
    is_at_end: bool,
}

/// For each block, any doubt about the line where it starts.
pub(super) fn rows(lines: &Lines, blocks: &[Block]) -> Vec<Option<Note>> {
    if !lines.have_columns() || !blocks.iter().any(|block| block.has_empty_row(lines)) {
        return vec![None; blocks.len()];
    }
    let margins = margins(lines, blocks);
    let usual = [0, 1].map(|side| usual(blocks, &margins, side));
    let is_like = |at: usize, side: usize| {
        let Margin { rows, is_at_end } = margins[at][side];
        usual[side].map(|usual| is_at_end || rows == usual)
    };
    let is_regular = |at: usize| (0..2).all(|side| is_like(at, side) == Some(true));
    let can_move = |at: usize, by: isize| {
        let block = &blocks[at];
        margins[at][usize::from(by > 0)].rows >= by.unsigned_abs()
            && edge(block, by).iter().all(|&row| lines.get(row).is_empty_row())
            && block.boards().all(|board| is_sound_when_moved(board, by, 0))
    };
    // Grids that lie alike move together, so one that cannot holds them all in place.
    let is_held = SHIFTS.map(|by| {
        (0..blocks.len())
            .any(|at| !blocks[at].rows.is_empty() && is_regular(at) && !can_move(at, by))
    });
    let doubt = |(at, block): (usize, &Block)| {
        block.has_empty_row(lines).then_some(())?;
        if (0..2).any(|side| is_like(at, side) == Some(false)) {
            return Some(Note::Spacing);
        }
        let mut free =
            SHIFTS.into_iter().zip(is_held).filter(|(_, is_held)| !(*is_held && is_regular(at)));
        let other = free.find(|&(by, _)| can_move(at, by));
        let other =
            other.map(|(by, _)| Note::OtherLine(block.first.saturating_add_signed(by as i64)));
        other.or_else(|| has_rival_rows(lines, blocks, at).then_some(Note::Unaligned))
    };
    blocks.iter().enumerate().map(doubt).collect()
}

/// The rows that a block would leave behind if it moved down, or up, by so many.
fn edge<'a>(block: &Block<'a>, by: isize) -> &'a [u64] {
    if by > 0 { &block.rows[..by.unsigned_abs()] } else { &block.rows[9 - by.unsigned_abs()..] }
}

/// The empty rows above and below each block.
fn margins(lines: &Lines, blocks: &[Block]) -> Vec<[Margin; 2]> {
    /// More than a grid could be mistaken by, and than grids are usually spaced.
    const COUNTED: usize = 9;
    let count = |rows: &mut dyn Iterator<Item = u64>| {
        rows.take(COUNTED).take_while(|&row| lines.get(row).is_empty_row()).count()
    };
    let margins = |(at, block): (usize, &Block)| {
        let (before, after) = (at.checked_sub(1).map(|at| &blocks[at]), blocks.get(at + 1));
        let above = count(&mut (before.map_or(0, |it| it.last + 1)..block.first).rev());
        let below = count(&mut (block.last + 1..after.map_or(u64::MAX, |it| it.first)));
        // Where a title parts the first two grids, the first is measured from its own.
        let has_titles = after.is_some_and(|it| block.last + 1 + (below as u64) < it.first);
        let has_title = has_titles && block.first > above as u64 + 1;
        [
            Margin { rows: above, is_at_end: before.is_none() && !has_title },
            Margin { rows: below, is_at_end: after.is_none() },
        ]
    };
    blocks.iter().enumerate().map(margins).collect()
}

/// The margin that most grids have on one side, if there is one.
fn usual(blocks: &[Block], margins: &[[Margin; 2]], side: usize) -> Option<usize> {
    let grids = blocks.iter().zip(margins).filter(|(block, _)| !block.rows.is_empty());
    let all: Vec<_> = grids.map(|(_, own)| own[side]).filter(|it| !it.is_at_end).collect();
    (0..=9).find(|&rows| 2 * all.iter().filter(|it| it.rows == rows).count() > all.len())
}

/// Whether a malformed record has a row that could take the place of a block's empty first or
/// last one: it touches the block's other end, or is all that stands beside the empty rows.
fn has_rival_rows(lines: &Lines, blocks: &[Block], at: usize) -> bool {
    let block = &blocks[at];
    let malformed = |side: isize| {
        blocks.get(at.checked_add_signed(side)?).filter(|it| it.boards().next().is_none())
    };
    let count_filled =
        |first: u64, last: u64| lines.within(first..last + 1).filter(|it| it.filled() > 0).count();
    let has_rival = |by: isize| {
        let next = if by > 0 { block.last + 1 } else { block.first - 1 };
        let touches =
            |it: &Block| (it.first..=it.last).contains(&next) && count_filled(next, next) > 0;
        let is_as_few = |it: &Block| count_filled(it.first, it.last) == by.unsigned_abs();
        malformed(by.signum()).is_some_and(touches)
            || malformed(-by.signum()).is_some_and(is_as_few)
    };
    let is_empty_edge =
        |by: &isize| edge(block, *by).iter().all(|&row| lines.get(row).is_empty_row());
    SHIFTS.into_iter().filter(is_empty_edge).any(has_rival)
}

/// Another column at which all the grids could start, counting from 0.
pub(super) fn other_column(lines: &Lines, blocks: &[Block]) -> Option<usize> {
    let (first, start) = blocks.iter().find_map(|block| Some((block, block.grids().next()?.0)))?;
    let is_filled =
        |line: u64, column| lines.get(line).at(column).is_some_and(|it| it != Holds::Nothing);
    let has_labels = start > 0 && first.rows.iter().all(|&row| is_filled(row, start - 1));
    let has_header = (start..start + 9).all(|column| is_filled(first.first - 1, column));
    let can_move = |block: &Block, by: isize| {
        block.grids().all(|(start, board)| {
            let Some(moved) = start.checked_add_signed(by) else { return false };
            // The columns that it would leave, and those that it would take in.
            let (left, right) = (start.min(moved), start.max(moved));
            let mut changed = (left..right).chain(left + 9..right + 9);
            changed.all(|column| block.rows.iter().all(|&row| lines.get(row).is_empty_at(column)))
                && board.is_none_or(|board| is_sound_when_moved(board, 0, by))
        })
    };
    let by = SHIFTS.into_iter().find(|&by| blocks.iter().all(|block| can_move(block, by)))?;
    start.checked_add_signed(by).filter(|_| !has_labels && !has_header && first.has_columns(lines))
}

/// Whether a grid that starts so many rows down and columns to the right repeats no digit.
fn is_sound_when_moved(board: &Board, down: isize, right: isize) -> bool {
    let spot = |at: usize| {
        let row = (at / 9).checked_add_signed(down).filter(|&row| row < 9)?;
        let column = (at % 9).checked_add_signed(right).filter(|&column| column < 9)?;
        board.as_array()[9 * row + column]
    };
    *board != Board::EMPTY && Board::from(std::array::from_fn(spot)).validate().is_ok()
}
