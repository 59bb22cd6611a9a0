//! Finding where each grid starts in a run of rows.
//!
//! Usually the count of rows says so. When it does not, a row is missing or
//! extra, and the grids after it must not shift. Then every way of cutting the
//! run is given a cost, and a grid is believed only if all the cheapest ways
//! agree on it.

use itertools::{Itertools, iproduct};
use ninefold_core::Board;

use super::row::{Gap, Kind};
use super::{Placed, heading};
use crate::read::cause::Cause;

/// Rows taken from two grids nearly always repeat a digit, and a real grid
/// seldom does.
const CONFLICT: u32 = 2;
/// A row in a grid that might not be one, or one left out that might be.
const DOUBT: u32 = 1;
/// Leaving out a line that has several cells.
const OMISSION: u32 = 3;
/// Rows that are not nine, with a gap on each side and none inside.
const ODD_BLOCK: u32 = 4;
/// Any other rows that are not nine.
const ODD_ROWS: u32 = 5;
/// A gap inside a grid that does not part its bands or all of its rows.
const STRAY_GAP: u32 = 6;

/// How many grids must break no rule to show that a long run is still in step.
pub(super) const LOOKAHEAD: usize = 8;

/// The first row of each grid. If the run `is_open`, more rows will follow.
pub(super) fn starts(rows: &[Placed], is_open: bool) -> Vec<usize> {
    let reading = match by_count(rows, is_open) {
        Some(counted) => out_of_step(rows, &counted).unwrap_or(counted),
        None => by_cost(rows),
    };
    heading::without_short_grids(rows, &reading.starts)
}

/// One way to cut a run into grids.
#[derive(PartialEq, Eq)]
struct Reading {
    cost: u32,
    starts: Vec<usize>,
}

impl Reading {
    fn conflicts(&self, rows: &[Placed]) -> usize {
        self.starts.iter().filter(|&&start| has_conflict(&rows[start..start + 9])).count()
    }
}

/// A better reading, if a missing row and an extra one left the count right.
/// Among grids that are truly invalid, a shift mends only a few, by luck.
fn out_of_step(rows: &[Placed], counted: &Reading) -> Option<Reading> {
    let conflicts = counted.conflicts(rows);
    let other = (conflicts >= 2).then(|| by_cost(rows))?;
    (other.cost < counted.cost && other.conflicts(rows) * 4 <= conflicts).then_some(other)
}

/// The one best way to read the run as grids that are evenly spaced.
fn by_count(rows: &[Placed], is_open: bool) -> Option<Reading> {
    let leading = rows.iter().take_while(|row| row.row.is_optional()).count();
    let leads = leading.saturating_sub(12)..=leading;
    let readings =
        iproduct!(leads, 0..=4).filter_map(|(lead, gap)| evenly(rows, lead, gap, is_open));
    readings.min_set_by_key(|reading| reading.cost).into_iter().all_equal_value().ok()
}

/// Reads grids from row `lead` on, with `gap` rows between them.
fn evenly(rows: &[Placed], lead: usize, gap: usize, is_open: bool) -> Option<Reading> {
    let is_exact = (lead, gap, rows.len() % 9) == (0, 0, 0);
    let filled = rows.iter().rposition(|row| is_exact || !row.is_blank())? + 1;
    let starts = (lead..filled).step_by(9 + gap).take_while(|start| start + 9 <= rows.len());
    let starts = starts.collect_vec();

    let mut cost = 0;
    let mut end = 0;
    for &start in &starts {
        let grid = &rows[start..start + 9];
        let has_blank_edge = grid[0].is_blank() || grid[8].is_blank();
        let writes_blanks = grid.iter().any(|row| row.row.writes_blanks);
        if has_stray_gap(grid) || has_blank_edge && writes_blanks && rows.len() > 9 {
            return None;
        }
        cost += cost_of_spacing(&rows[end..start])? + cost_of_grid(grid)?;
        end = start + 9;
    }
    if is_open {
        let mut last = starts.iter().rev().take(LOOKAHEAD);
        last.all(|&start| !has_conflict(&rows[start..start + 9])).then_some(())?;
    } else {
        // A number with no grid below it is a row.
        rows[end..].iter().all(|row| row.row.is_unsound()).then_some(())?;
        cost += cost_of_spacing(&rows[end..])?;
    }
    (!starts.is_empty()).then_some(Reading { cost, starts })
}

/// Rows between grids can only be empty rows, and a header or a number or two.
fn cost_of_spacing(rows: &[Placed]) -> Option<u32> {
    let is_spacing = rows.iter().all(|row| row.row.is_optional())
        && rows.iter().filter(|row| !row.is_blank()).count() <= 3;
    is_spacing.then_some(0)
}

fn by_cost(rows: &[Placed]) -> Reading {
    let is_title = heading::in_series(rows);
    let pieces =
        iproduct!(0..rows.len(), 1..=10).filter(|(start, length)| start + length <= rows.len());
    let pieces = pieces.filter_map(|(start, length)| {
        let end = start + length;
        match (length, is_title[start..end].contains(&true)) {
            (1, true) => Some((start, end, 0)),
            (_, true) => None,
            (_, false) => Some((start, end, cost_of_piece(rows, start, end)?)),
        }
    });
    let pieces = pieces.collect_vec();

    // The least cost of all the rows before each place, and of all after it.
    let mut before = vec![u32::MAX / 4; rows.len() + 1];
    let mut after = before.clone();
    (before[0], after[rows.len()]) = (0, 0);
    for &(start, end, cost) in &pieces {
        before[end] = before[end].min(before[start] + cost);
    }
    for &(start, end, cost) in pieces.iter().rev() {
        after[start] = after[start].min(cost + after[end]);
    }

    let cheapest =
        pieces.iter().filter(|&&(start, end, cost)| before[start] + cost + after[end] == after[0]);
    let mut claims = vec![0; rows.len()];
    for row in cheapest.clone().flat_map(|&(start, end, _)| start..end) {
        claims[row] += 1;
    }
    let starts = cheapest
        .filter(|&&(start, end, _)| end - start == 9 && claims[start..end] == [1; 9])
        .map(|&(start, ..)| start)
        .collect();
    Reading { cost: after[0], starts }
}

/// The cost of taking these rows for a grid, or for one attempt at a grid.
fn cost_of_piece(rows: &[Placed], start: usize, end: usize) -> Option<u32> {
    let piece = &rows[start..end];
    let gap_at = |at: usize| rows.get(at).filter(|_| at > 0).map_or(Gap::Title, |row| row.gap);
    let outside = gap_at(start).min(gap_at(end));
    let inside = (start + 1..end).map(gap_at).max().unwrap_or_default();
    match piece {
        [row] if row.is_blank() => Some(0),
        [row] if row.row.is_optional() => Some(if row.is_slight() { DOUBT } else { OMISSION }),
        // Without even spacing, a missing row and an empty one look the same.
        [first, .., last] if first.is_blank() || last.is_blank() => None,
        _ if piece.len() == 9 => {
            Some(cost_of_grid(piece)? + STRAY_GAP * u32::from(has_stray_gap(piece)))
        }
        _ if inside > outside.max(Gap::Rule) => None,
        _ if inside == Gap::None && outside > Gap::None => Some(ODD_BLOCK),
        _ => Some(ODD_ROWS),
    }
}

fn cost_of_grid(grid: &[Placed]) -> Option<u32> {
    if grid[1..].iter().any(|row| row.gap == Gap::Title)
        || other_size(grid).is_some()
        || has_number(grid)
    {
        return None;
    }
    let doubts = grid.iter().filter(|row| row.row.is_unsound()).count().min(2) as u32;
    Some(CONFLICT * u32::from(has_conflict(grid)) + DOUBT * doubts)
}

/// Whether a lone digit is surely a title, since the other rows write their blanks.
fn has_number(grid: &[Placed]) -> bool {
    let rows = || grid.iter().map(|placed| &placed.row);
    let others = || rows().filter(|row| row.number().is_none() && row.kind != Kind::Blank);
    rows().any(|row| row.number().is_some() && !row.is_unsound())
        && others().any(|row| row.writes_blanks)
        && !others().any(|row| row.has_empty_cell)
}

fn has_stray_gap(grid: &[Placed]) -> bool {
    let gaps = |places: &[usize]| places.iter().map(|&at| grid[at].gap).all_equal();
    !(gaps(&[3, 6]) && gaps(&[1, 2, 4, 5, 7, 8]) && grid[1].gap <= grid[3].gap)
}

pub(super) fn has_conflict(grid: &[Placed]) -> bool {
    board(grid).validate().is_err()
}

/// The board in nine rows. A damaged row counts as blanks.
pub(super) fn board(grid: &[Placed]) -> Board {
    let mut spots = [None; 81];
    for (spots, placed) in spots.chunks_exact_mut(9).zip(grid) {
        if !matches!(placed.row.kind, Kind::Damaged(_)) {
            spots.copy_from_slice(&placed.row.spots);
        }
    }
    spots.into()
}

/// The size of the Sudoku that these are rows of, if it is not nine.
pub(super) fn other_size(rows: &[Placed]) -> Option<usize> {
    let width = rows.iter().map(|row| row.row.width).all_equal_value().ok()?;
    (Cause::SIZES.contains(&width) && rows.len() >= 3).then_some(width)
}
