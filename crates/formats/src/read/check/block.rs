//! What the reader claims, and the lines that bear it out.

use std::ops::Range;

use ninefold_core::Board;

use super::lines::{Holds, Lines};
use crate::read::model::Record;

/// Where the reader says that a record lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// On these nine lines, from this column on.
    Grid([u64; 9], usize),
    /// From the first of these lines to the second. It is malformed.
    Ruin(u64, u64),
}

impl Place {
    const fn ends(&self) -> (u64, u64) {
        match *self {
            Self::Grid([first, .., last], _) | Self::Ruin(first, last) => (first, last),
        }
    }
}

/// The records that stand side by side on the same lines. Most blocks have one.
pub(super) struct Block<'a> {
    pub(super) first: u64,
    pub(super) last: u64,
    /// The line of each row. A ruin has none.
    pub(super) rows: &'a [u64],
    /// Which of all the records are its own.
    pub(super) own: Range<usize>,
    places: &'a [Place],
    records: &'a [Record],
}

pub(super) fn blocks<'a>(places: &'a [Place], records: &'a [Record]) -> Vec<Block<'a>> {
    let mut end = 0;
    let block = |places: &'a [Place]| {
        let own = end..end + places.len();
        end = own.end;
        let (first, last) = places[0].ends();
        let rows = if let Place::Grid(rows, _) = &places[0] { &rows[..] } else { &[] };
        Block { first, last, rows, records: &records[own.clone()], own, places }
    };
    places.chunk_by(|a, b| a.ends() == b.ends()).map(block).collect()
}

impl Block<'_> {
    /// The first column of each grid, and its board unless it is malformed.
    pub(super) fn grids(&self) -> impl Iterator<Item = (usize, Option<&Board>)> {
        self.places.iter().zip(self.records).filter_map(|(place, record)| match place {
            Place::Grid(_, column) => Some((*column, record.board.as_ref().ok())),
            Place::Ruin(..) => None,
        })
    }

    pub(super) fn boards(&self) -> impl Iterator<Item = &Board> {
        self.grids().filter_map(|(_, board)| board)
    }

    /// Whether each of its digits has a field to itself, just where it is said to be.
    /// In source code or a drawing it has not, and then columns mean nothing here.
    pub(super) fn has_columns(&self, lines: &Lines) -> bool {
        let is_there = |(start, board): (usize, &Board)| {
            self.rows.iter().zip(board.as_array().chunks(9)).all(|(&number, row)| {
                let line = lines.get(number);
                (start..).zip(row).all(|(column, spot)| {
                    spot.is_none_or(|it| line.at(column) == Some(Holds::Digit(it.get())))
                })
            })
        };
        self.grids().filter_map(|(start, board)| Some((start, board?))).all(is_there)
    }

    /// Whether one of its rows has nothing in it, and so could be a spare row.
    pub(super) fn has_empty_row(&self, lines: &Lines) -> bool {
        self.rows.iter().any(|&row| lines.get(row).is_empty_row())
    }
}
