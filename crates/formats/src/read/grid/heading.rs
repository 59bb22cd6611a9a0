//! Lines that head a grid, and yet could be its first row.
//!
//! The count of rows tells which they are, unless the grid has lost a row. Then
//! the heading would make up for it, so it takes other evidence.

use itertools::Itertools;
use ninefold_core::Board;

use super::Placed;
use super::arrange::has_conflict;
use super::scan::Scan;
use super::style::is_ruler;
use crate::read::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// The numbers of the columns: `0,1,…,8`.
    Ruler,
    /// The grid's number, filled out by a spreadsheet: `1,,,,,,,,`.
    Number(u64),
}

impl Heading {
    /// What a line could head a grid with, if the nine cells begin at `start`.
    pub(super) fn of(scan: &Scan, start: usize) -> Option<Self> {
        let is_empty = |cells: &[Cell]| cells.iter().all(|cell| *cell == Cell::Empty);
        match scan.cells.split_at_checked(start) {
            Some((before, [first, after @ ..]))
                if scan.is_delimited && is_empty(before) && is_empty(after) =>
            {
                first.number().map(Self::Number)
            }
            _ => is_ruler(&scan.cells).then_some(Self::Ruler),
        }
    }
}

/// For each row, whether it is a number with the next or the one before about a
/// grid away.
pub(super) fn in_series(rows: &[Placed]) -> Vec<bool> {
    let mut in_series = vec![false; rows.len()];
    for (at, placed) in rows.iter().enumerate() {
        let Some(next) = placed.row.number().map(|number| number.wrapping_add(1)) else { continue };
        for later in (at + 9..rows.len()).take(6) {
            if rows[later].row.number() == Some(next) {
                (in_series[at], in_series[later]) = (true, true);
            }
        }
    }
    in_series
}

/// The heading of the grid at `start`, if it is not a row of one of the grids.
pub(super) fn above(rows: &[Placed], starts: &[usize], start: usize) -> Option<usize> {
    let earlier = &starts[..starts.partition_point(|&other| other < start)];
    let end = earlier.last().map_or(0, |last| last + 9);
    (end..start).rfind(|&at| !rows[at].is_blank()).filter(|&at| rows[at].row.heading.is_some())
}

/// The starts, less those of a heading and eight rows. That shows when most
/// grids have a heading, or when only taking a ruler for a row breaks the rules.
pub(super) fn without_short_grids(rows: &[Placed], starts: &[usize]) -> Vec<usize> {
    let heading = |start| above(rows, starts, start).and_then(|at| rows[at].row.heading);
    let rulers = starts.iter().filter(|&&start| heading(start) == Some(Heading::Ruler)).count();
    let numbers = starts.iter().filter_map(|&start| heading(start)).count() - rulers;
    let is_short = |start: usize| match rows[start].row.heading {
        Some(Heading::Number(_)) => numbers * 2 >= starts.len(),
        Some(Heading::Ruler) => {
            let grid = &rows[start..start + 9];
            rulers * 2 >= starts.len() || has_conflict(grid) && lack_a_row(&grid[1..])
        }
        None => false,
    };
    starts.iter().copied().filter(|&start| heading(start).is_some() || !is_short(start)).collect()
}

/// Whether eight rows break no rule once a ninth is put back somewhere.
fn lack_a_row(rows: &[Placed]) -> bool {
    (0..9).any(|place| {
        let mut spots = rows.iter().map(|placed| placed.row.spots).collect_vec();
        spots.insert(place, [None; 9]);
        Board::from(std::array::from_fn(|at| spots[at / 9][at % 9])).validate().is_ok()
    })
}
