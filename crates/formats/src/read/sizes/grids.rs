//! Grids. The rows between two gaps are counted together, so that one row too few or too many
//! makes them malformed, and shifts no board.

use super::Read;
use super::cells::{Cells, Fault, are_attempt, core, digits, fields};
use crate::read::model::{Batch, Cause, HELD_ROWS, Kind, Layout, SizedRecord, Solutions};
use crate::read::spelling::{has_real_word, trim};
use crate::read::split::Row;

/// What one line is.
pub(crate) enum Line<'a> {
    /// A row of a grid, sound or not.
    Cells(Cells<'a>),
    Rule,
    Gap,
    Words,
}

impl<'a> Line<'a> {
    pub(crate) fn of(layout: &Layout, kind: &Kind, row: &'a Row) -> Self {
        let (side, start) = (kind.size.side(), layout.puzzle[0]);
        let mut cells = fields(row, layout.delimiter);
        let is_margin = |cells: &[&[u8]]| cells.iter().all(|cell| core(cell).is_empty());
        if !layout.delimiter.makes_columns() {
            cells = kind.split(&row.text, side);
        } else if cells.len() == layout.width
            && is_margin(&cells[..start])
            && is_margin(&cells[start + side..])
        {
            cells = cells[start..start + side].to_vec();
        }
        let has_word = || cells.iter().any(|cell| has_real_word(cell) && cell != b"null");
        match digits(&kind.symbols, &cells, side) {
            Ok(_) => Self::Cells(cells),
            _ if trim(&row.text).is_empty() => Self::Gap,
            _ if row.is_silent() => Self::Rule,
            _ if row.is_comment() => Self::Words,
            _ if are_attempt(&kind.symbols, &cells, side) && !has_word() => Self::Cells(cells),
            _ => Self::Words,
        }
    }
}

struct GridRow {
    line: u64,
    digits: Result<Vec<u8>, Fault>,
    /// Whether it is only delimiters, as a spreadsheet saves the gap between two grids.
    is_empty: bool,
}

/// The rows that are still to be counted.
#[derive(Default)]
pub(crate) struct Grids {
    rows: Vec<GridRow>,
    /// How many of those came before the last gap.
    before_gap: usize,
    last_line: u64,
    /// A puzzle whose solution may be the next grid.
    waiting: Option<(u64, Read)>,
}

impl Grids {
    /// The first line that may yet be part of a record.
    pub(crate) fn first_waiting(&self) -> Option<u64> {
        self.rows.first().map(|row| row.line)
    }

    pub(crate) fn read(&mut self, layout: &Layout, kind: &Kind, row: &Row, batch: &mut Batch) {
        // A sheet stores no empty row.
        if std::mem::replace(&mut self.last_line, row.number) + 1 < row.number {
            self.gap(layout, kind, batch);
        }
        match Line::of(layout, kind, row) {
            Line::Cells(cells) => self.rows.push(GridRow {
                line: row.number,
                digits: digits(&kind.symbols, &cells, kind.size.side()),
                is_empty: cells.iter().all(|cell| core(cell).is_empty()),
            }),
            Line::Rule => {}
            Line::Gap => self.gap(layout, kind, batch),
            Line::Words => {
                self.count(layout, kind, false, batch);
                batch.skip(row.number, &row.text, row.is_comment());
            }
        }
        if self.rows.len() >= HELD_ROWS {
            self.count(layout, kind, true, batch);
        }
    }

    /// Gives the last records. If the text was `cut` short, so may its last grid be.
    pub(crate) fn finish(mut self, layout: &Layout, kind: &Kind, is_cut: bool, batch: &mut Batch) {
        self.count(layout, kind, is_cut, batch);
        self.waiting.into_iter().for_each(|(line, read)| batch.push_sized(kind, line, read));
    }

    /// A gap ends the grid, unless it comes after one band of boxes.
    fn gap(&mut self, layout: &Layout, kind: &Kind, batch: &mut Batch) {
        let band = self.rows.len() - std::mem::replace(&mut self.before_gap, self.rows.len());
        let is_band = [0, kind.size.box_rows(), kind.size.box_columns()].contains(&band);
        if !is_band || self.rows.len() >= kind.size.side() {
            self.count(layout, kind, false, batch);
        }
    }

    /// Makes grids of the rows. If more are `to_come`, it keeps those that are left over.
    fn count(&mut self, layout: &Layout, kind: &Kind, are_to_come: bool, batch: &mut Batch) {
        let (side, mut rows) = (kind.size.side(), std::mem::take(&mut self.rows));
        let is_spaced = rows.len() > side
            && rows[side..].iter().step_by(side + 1).all(|row| row.is_empty)
            && (are_to_come || [0, side].contains(&(rows.len() % (side + 1))));
        let step = side + usize::from(is_spaced);
        self.before_gap = 0;
        if are_to_come {
            self.rows = rows.split_off(rows.len() - rows.len() % step);
        }
        if is_spaced || rows.len().is_multiple_of(side) {
            for grid in rows.chunks(step) {
                self.give(layout, kind, grid[0].line, board(kind, &grid[..side]), batch);
            }
        } else if let [first, .., last] | [first @ last] = &rows[..] {
            let why = format!(
                "a {} grid has {side} rows, and there are {} up to line {}; put back or take out \
                 a row, and put an empty line between grids",
                kind.size,
                rows.len(),
                last.line
            );
            self.give(layout, kind, first.line, Err(Cause::Sized(why).into()), batch);
        }
    }

    /// Adds a grid as a record, or as the solution of the one before.
    fn give(&mut self, layout: &Layout, kind: &Kind, line: u64, read: Read, batch: &mut Batch) {
        match (self.waiting.take(), read) {
            (Some((line, Ok(mut before))), Ok(full))
                if full.puzzle.blanks() == 0 && before.puzzle.blanks() > 0 =>
            {
                before.solution = Some(Ok(full.puzzle));
                batch.push_sized(kind, line, Ok(before));
            }
            (before, read) if layout.solutions == Solutions::Next => {
                if let Some((line, read)) = before {
                    batch.push_sized(kind, line, read);
                }
                self.waiting = Some((line, read));
            }
            (_, read) => batch.push_sized(kind, line, read),
        }
    }
}

fn board(kind: &Kind, rows: &[GridRow]) -> Read {
    let (side, mut all) = (kind.size.side(), Vec::with_capacity(kind.size.spots()));
    for GridRow { line, digits, .. } in rows {
        let why = |fault: &Fault| match fault {
            Fault::Count(found) => format!("line {line}: a row has {side} cells, not {found}"),
            Fault::Stray(..) => fault.told(kind, all.len()),
        };
        all.extend_from_slice(digits.as_ref().map_err(|fault| Cause::Sized(why(fault)))?);
    }
    Ok(SizedRecord { puzzle: kind.board(all), solution: None })
}
