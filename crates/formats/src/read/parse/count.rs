//! Finding where each grid starts by counting rows, and reading the nine from there.
//!
//! Nothing here asks whether a board obeys the rules of Sudoku.

use itertools::{Itertools, iproduct};
use ninefold_core::Board;

use super::grid_row::{Gap, GridRow, Role};
use crate::read::model::{Blanks, Cause, Layout, Malformed, Note, Record};

/// The most rows that evenly spaced grids have between them. Nine would be another grid.
pub(crate) const MOST_SPACING: usize = 8;
/// The most rows between two grids that are not just spacers.
pub(crate) const MOST_HEADINGS: usize = 3;
/// This many spacers in regular places are not chance.
const REGULAR: usize = 4;
/// More spacers than this after the last grid are not empty boards.
const MOST_EMPTY_ROWS: usize = 2 * 9;

/// Rows that are counted together.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub(crate) rows: &'a [GridRow],
    /// Where the first grid should start: at once, or in step with the run before.
    pub(crate) lead: usize,
    pub(crate) end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    /// The last row is the last that the input has.
    Exact,
    /// The last rows are empty ones that a sheet may or may not have.
    Unstored,
    /// More rows will follow.
    Open,
}

impl Run<'_> {
    /// The first row of each grid, if one way of spacing them evenly fits best.
    pub(crate) fn count(&self) -> Option<Vec<usize>> {
        let leading = self.rows.iter().take_while(|row| row.may_precede()).count();
        let leads = (leading.saturating_sub(9 + MOST_HEADINGS)..=leading).chain([self.lead]);
        let fits = iproduct!(leads, 0..=MOST_SPACING).filter_map(|(at, by)| self.evenly(at, by));
        fits.max_set_by_key(|starts| self.rank(starts)).into_iter().all_equal_value().ok()
    }

    /// A file is one block repeated, so all its grids should have a number above, or none.
    /// After that, regular spacers count most, and then having no row to spare at either end.
    fn rank(&self, starts: &[usize]) -> (bool, usize, bool) {
        let ends = [0].into_iter().chain(starts.iter().map(|start| start + 9));
        let has_number = |(end, &start)| {
            self.rows[end..start].iter().any(|it: &GridRow| it.role == Role::Number)
        };
        let is_repeated = self.lead > 0 || ends.zip(starts).map(has_number).all_equal();
        let (first, end) = (starts[0], starts[starts.len() - 1] + 9);
        let spacers = end - first - 9 * starts.len();
        let ends_neatly = self.end == End::Open || self.end == End::Exact && end == self.rows.len();
        (
            is_repeated,
            if spacers >= REGULAR { spacers } else { 0 },
            first == self.lead && ends_neatly,
        )
    }

    /// The grids from row `lead` on, with `spacing` rows between them, if the rows allow that.
    fn evenly(&self, lead: usize, spacing: usize) -> Option<Vec<usize>> {
        let (rows, length) = (self.rows, self.rows.len());
        let is_filled = |row: &&GridRow| row.role != Role::Spacer;
        let empty = rows.iter().rev().take_while(|row| !is_filled(row)).count();
        let is_exact = self.end == End::Exact && (lead, spacing, length % 9) == (0, 0, 0);
        let last = length - if is_exact && empty <= MOST_EMPTY_ROWS { 0 } else { empty };
        let (mut starts, mut end) = (Vec::new(), 0);
        for start in (lead..last).step_by(9 + spacing).take_while(|start| start + 9 <= length) {
            let (spare, grid) = (&rows[end..start], &rows[start..start + 9]);
            let fits = spare.iter().all(GridRow::may_precede)
                && spare.iter().filter(is_filled).count() <= MOST_HEADINGS
                && (self.end != End::Unstored || grid.iter().any(|row| is_filled(&row)))
                && self.has_even_gaps(start)
                && other_size(grid).is_none();
            starts.push(fits.then_some(start)?);
            end = start + 9;
        }
        let ends_well = self.end == End::Open || rows[end..].iter().all(GridRow::may_follow);
        (end > 0 && ends_well).then_some(starts)
    }

    /// The gap above a row. The end of the run is as strong as any.
    pub(crate) fn gap(&self, row: usize) -> Gap {
        self.rows.get(row).map_or(Gap::Title, |row| row.gap)
    }

    /// The strongest gap inside these rows, and the weaker of the two round them.
    pub(crate) fn gaps(&self, start: usize, end: usize) -> (Gap, Gap) {
        let inside = (start + 1..end).map(|row| self.gap(row)).max().unwrap_or_default();
        (inside, self.gap(start).min(self.gap(end)))
    }

    /// Whether a grid's gaps part its bands or all its rows, or are weaker than those round it.
    pub(crate) fn has_even_gaps(&self, start: usize) -> bool {
        let ((inside, outside), gap) = (self.gaps(start, start + 9), |row| self.gap(start + row));
        let is_even = (1..9).all(|row| gap(row) == gap(if row % 3 == 0 { 3 } else { 1 }));
        inside < outside || is_even && gap(1) <= gap(3) && inside < Gap::Title
    }
}

/// The size of the Sudoku that these are rows of, if it is not nine.
pub(crate) fn other_size(rows: &[GridRow]) -> Option<usize> {
    let width = rows.iter().map(|row| row.nines[0].width).all_equal_value().ok()?;
    (Cause::SIZES.contains(&width) && rows.len() + 1 >= Cause::SIZES[0]).then_some(width)
}

/// The boards that stand side by side in nine rows. A damaged row counts as blanks.
pub(crate) fn boards(grid: &[GridRow]) -> impl Iterator<Item = Board> {
    let board = |at: usize| std::array::from_fn(|spot| grid[spot / 9].nines[at].spots[spot % 9]);
    (0..grid[0].nines.len()).map(board).map(Board::from)
}

/// The records for nine rows, each with its first column.
pub(crate) fn records(layout: &Layout, grid: &[GridRow]) -> impl Iterator<Item = (Record, usize)> {
    let (is_beside, is_written) = (layout.puzzle.len() > 1, layout.blank == Blanks::Written);
    boards(grid).enumerate().filter_map(move |(at, board)| {
        let filled = grid.iter().filter(|row| !row.nines[at].is_empty).count();
        let faults = grid.iter().filter_map(|row| Some((row.nines[at].fault.clone()?, row)));
        let board = match (faults.min_by_key(|fault| fault.0 != Cause::PencilMarks), filled) {
            (Some((cause, row)), _) => Err(Malformed::new(cause, &row.text).at("line", row.line)),
            (None, 0) if is_beside => return None,
            (None, ..9) if is_beside && is_written => Err(Malformed::new(Cause::Rows(filled), b"")),
            (None, _) => Ok(board),
        };
        let padded = grid.iter().filter(|row| row.nines[at].width < 9).count() as u8;
        let note = (padded > 0 && board.is_ok()).then_some(Note::Padded(padded));
        Some((Record { note, ..Record::new(grid[0].line, board) }, layout.puzzle[at]))
    })
}
