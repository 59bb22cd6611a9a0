//! Putting back the empty cells at the right of a sheet, which it does not store.

use itertools::Itertools;
use ninefold_core::Board;

use super::cell::{Cell, count_up};
use super::error::Fault;

/// How many rows are looked at.
const SAMPLE: usize = 32;

/// What the first rows of a sheet say of its width.
#[derive(Default)]
pub(super) struct Edges {
    /// The rows from the first one of cells on, with the empty ones.
    rows: Vec<Vec<Cell>>,
    /// The width of the widest header above them.
    headed: usize,
}

impl Edges {
    /// Takes the next row that holds anything, which follows some `empty_rows`.
    pub(super) fn push(&mut self, empty_rows: usize, texts: &[String]) {
        if !self.rows.is_empty() {
            self.rows.resize(SAMPLE.min(self.rows.len() + empty_rows), Vec::new());
        }
        if self.rows.len() < SAMPLE {
            let row = texts.iter().map(|text| Cell::of(text.as_bytes())).collect_vec();
            if !self.rows.is_empty() || holds_cells(&row) {
                self.rows.push(row);
            } else {
                self.headed = self.headed.max(row.len());
            }
        }
    }

    /// How wide the sheet is meant to be, if its widest row has `stored` cells.
    pub(super) fn width(&self, stored: usize) -> Result<usize, Fault> {
        let (span, rows) = match stored {
            // Cells that would have been written out are lost, not empty.
            _ if self.writes_blanks() => return Ok(stored),
            7..=9 => (9, &self.rows[..self.rows.len().min(9)]),
            70..=81 => (81, &self.rows[..]),
            _ => return Ok(stored),
        };
        let sound = |start| count_sound(rows, start, span);
        let filled = || self.rows.iter().filter(|row| holds_cells(row));
        let of_spots = rows.iter().filter(|row| row.iter().all(|cell| cell.is_spot()));
        let margins = filled()
            .chain(of_spots)
            .filter_map(|row| row.iter().position(|cell| *cell != Cell::Empty));
        let margin = margins.min().unwrap_or(0);

        // Cells that are a column out nearly always repeat a digit in a box.
        if span == 9 && margin > 0 && filled().count() >= 5 && sound(0) <= sound(margin) {
            return Err(Fault::LooseGrid(1, margin + 1));
        }
        let has_labels = self.headed < stored && starts_with_labels(rows) && sound(1) > sound(0);
        Ok(span + usize::from(has_labels))
    }

    fn writes_blanks(&self) -> bool {
        let rows = || self.rows.iter().filter(|row| holds_cells(row));
        let count = |is_it: fn(&Cell) -> bool| rows().filter(|r| r[1..].iter().any(is_it)).count();
        count(|cell| matches!(cell, Cell::Blank(_))) > count(|cell| *cell == Cell::Empty)
    }
}

/// Whether a row is spots with a digit among them, but for its first cell.
fn holds_cells(row: &[Cell]) -> bool {
    let cells = || row.iter().skip(1);
    cells().all(|cell| cell.is_spot()) && cells().any(|cell| matches!(cell, Cell::Digit(_)))
}

/// Whether the first column could name the rows, or count them.
fn starts_with_labels(rows: &[Vec<Cell>]) -> bool {
    let column = rows.iter().filter_map(|row| row.first().copied()).collect_vec();
    column.iter().filter(|cell| !cell.is_spot()).count() * 2 > column.len()
        || count_up(&column)
        || column.len() >= 3 && column.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// How many boards break no rule, if each row has `span` cells from `start` on.
fn count_sound(rows: &[Vec<Cell>], start: usize, span: usize) -> usize {
    let board = |rows: &[Vec<Cell>]| {
        let mut spots = [None; 81];
        for (spots, row) in spots.chunks_mut(span).zip(rows) {
            for (spot, cell) in spots.iter_mut().zip(row.iter().skip(start)) {
                *spot = cell.spot()?;
            }
        }
        Some(Board::from(spots))
    };
    let boards = rows.chunks(81 / span).filter_map(board);
    boards.filter(|board| *board != Board::EMPTY && board.validate().is_ok()).count()
}
