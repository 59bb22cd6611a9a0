//! A table of results, as whole typed columns.

use super::Standing;
use crate::write::{Table, Value};
use crate::{Board, DigitSet};

/// Some rows of results. Every column has a value for each row.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// The record that each row tells of. It is empty for a table that tells of no records.
    pub(super) rows: Vec<Row>,
    pub(super) columns: Vec<(&'static str, Series)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// Its record's place in the chunk.
    pub(super) at: usize,
    /// Whether it is that record's first row.
    pub(super) is_first: bool,
    /// Whether the record is a position, and the job honoured all of it.
    pub(super) is_position: bool,
    pub(super) standing: Standing,
}

/// The values of one column. `None` is an empty cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "most hold what the `Value` of the same name does")]
pub enum Series {
    /// The records themselves.
    Puzzles(Vec<Shown>),
    Boards(Vec<Option<Board>>),
    Words(Vec<Option<&'static str>>),
    Texts(Vec<Option<String>>),
    /// Sentences. With nothing to say, a cell is an empty string.
    Notes(Vec<String>),
    Integers(Vec<Option<u64>>),
    Decimals(Vec<Option<f64>>),
    Flags(Vec<Option<bool>>),
    Lists(Vec<Option<Vec<String>>>),
    /// Text to be printed as it is, and where each row's part of it ends.
    Prose {
        text: String,
        ends: Vec<usize>,
    },
}

/// A record, as a `puzzle` column shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shown {
    /// Its digits.
    Board(Board),
    /// Its pencil marks, if they are all that it has.
    Marks(Box<[DigitSet; 81]>),
    /// What stood there, if it is malformed.
    Text(Box<str>),
}

impl Results {
    pub(super) fn of_rows(rows: Vec<Row>) -> Self {
        Self { rows, columns: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, series: Series) -> Self {
        self.columns.push((name, series));
        self
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.columns.first().map_or(self.rows.len(), |(_, series)| series.height())
    }

    /// Each column, with its name.
    pub fn columns(&self) -> &[(&'static str, Series)] {
        &self.columns
    }

    /// The column of this name.
    pub fn column(&self, name: &str) -> Option<&Series> {
        self.columns.iter().find(|(own, _)| *own == name).map(|(_, series)| series)
    }

    /// The names of the columns.
    pub fn names(&self) -> Vec<&'static str> {
        self.columns.iter().map(|&(name, _)| name).collect()
    }

    /// For each row, the place in its chunk of the record that it tells of.
    pub fn records(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.at)
    }

    /// Every row, for the writer of a `table` with just these columns.
    pub fn encode(&self, table: &Table) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in 0..self.height() {
            let values: Vec<_> = self.columns.iter().map(|(_, series)| series.get(row)).collect();
            table.encode(&mut bytes, &[&values]);
        }
        bytes
    }
}

impl Series {
    /// The value in a row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn get(&self, row: usize) -> Value<'_> {
        match self {
            Self::Puzzles(all) => Some(match &all[row] {
                Shown::Board(board) => Value::Board(board),
                Shown::Marks(marks) => Value::Marks(marks),
                Shown::Text(text) => Value::Text(text),
            }),
            Self::Boards(all) => all[row].as_ref().map(Value::Board),
            Self::Words(all) => all[row].map(Value::Word),
            Self::Texts(all) => all[row].as_deref().map(Value::Text),
            Self::Notes(all) => Some(Value::Text(&all[row])),
            Self::Integers(all) => all[row].map(Value::Integer),
            Self::Decimals(all) => all[row].map(Value::Decimal),
            Self::Flags(all) => all[row].map(Value::Flag),
            Self::Lists(all) => all[row].as_deref().map(Value::List),
            Self::Prose { text, ends } => {
                let start = row.checked_sub(1).map_or(0, |before| ends[before]);
                Some(Value::Text(&text[start..ends[row]]))
            }
        }
        .unwrap_or(Value::Empty)
    }

    const fn height(&self) -> usize {
        match self {
            Self::Puzzles(all) => all.len(),
            Self::Boards(all) => all.len(),
            Self::Words(all) => all.len(),
            Self::Texts(all) => all.len(),
            Self::Notes(all) => all.len(),
            Self::Integers(all) => all.len(),
            Self::Decimals(all) => all.len(),
            Self::Flags(all) => all.len(),
            Self::Lists(all) => all.len(),
            Self::Prose { ends, .. } => ends.len(),
        }
    }
}
