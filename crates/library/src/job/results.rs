//! A table of results, as whole typed columns.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Standing;
use crate::read::Symbols;
use crate::write::{Table, Value};
use crate::{Board, DigitSet, Position, sizes};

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
    /// The same, where every one is a board.
    PlainPuzzles(Vec<Board>),
    Boards(Vec<Option<Board>>),
    Words(Vec<Option<&'static str>>),
    Texts(Vec<Option<String>>),
    /// Sentences, by row. Most rows have nothing to say, and their cells are empty strings.
    Notes {
        said: BTreeMap<usize, String>,
        height: usize,
    },
    Integers(Vec<Option<u64>>),
    Decimals(Vec<Option<f64>>),
    Flags(Vec<Option<bool>>),
    Lists(Vec<Option<Vec<String>>>),
    /// Text to be printed as it is, and each row's part of it.
    Prose {
        text: String,
        parts: Vec<Range<usize>>,
    },
    /// Boards of another size. In place of a puzzle that is malformed, it has what stood there.
    Sized(Symbols, Vec<Option<Result<sizes::Board, Box<str>>>>),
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

impl Shown {
    #[cold]
    pub(super) fn of(position: &Position) -> Self {
        position
            .as_marks()
            .map_or_else(|| Self::Board(position.board()), |it| Self::Marks(Box::new(*it)))
    }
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
    /// A note for each row.
    pub(crate) fn notes(all: Vec<String>) -> Self {
        let height = all.len();
        let said = all.into_iter().enumerate().filter(|(_, note)| !note.is_empty()).collect();
        Self::Notes { said, height }
    }

    /// The value in a row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    pub fn get(&self, row: usize) -> Value<'_> {
        assert!(row < self.height(), "there is no row {row}");
        let mut value = [Value::Empty];
        self.fill(Cells { first: row, values: &mut value, stride: 1 });
        value[0]
    }

    /// Gives a `column` its values. The kind is looked at once, and not for each of them.
    pub(super) fn fill<'a>(&'a self, column: Cells<'_, 'a>) {
        match self {
            Self::Puzzles(all) => column.fill(all, |shown| match shown {
                Shown::Board(board) => Some(Value::Board(board)),
                Shown::Marks(marks) => Some(Value::Marks(marks)),
                Shown::Text(text) => Some(Value::Text(text)),
            }),
            Self::PlainPuzzles(all) => column.fill(all, |it| Some(Value::Board(it))),
            Self::Boards(all) => column.fill(all, |it| it.as_ref().map(Value::Board)),
            Self::Sized(symbols, all) => column.fill(all, |it| match it.as_ref()? {
                Ok(board) => Some(Value::Sized(board, symbols)),
                Err(text) => Some(Value::Text(text)),
            }),
            Self::Words(all) => column.fill(all, |it| it.map(Value::Word)),
            Self::Texts(all) => column.fill(all, |it| it.as_deref().map(Value::Text)),
            Self::Notes { said, height } => {
                let mut later = said.range(column.first..).peekable();
                for (row, cell) in (column.first..*height).zip(column.places()) {
                    *cell = Value::Text(later.next_if(|it| *it.0 == row).map_or("", |it| it.1));
                }
            }
            Self::Integers(all) => column.fill(all, |it| it.map(Value::Integer)),
            Self::Decimals(all) => column.fill(all, |it| it.map(Value::Decimal)),
            Self::Flags(all) => column.fill(all, |it| it.map(Value::Flag)),
            Self::Lists(all) => column.fill(all, |it| it.as_deref().map(Value::List)),
            Self::Prose { text, parts } => {
                column.fill(parts, |it| Some(Value::Text(&text[it.clone()])));
            }
        }
    }

    /// Every value, in order.
    pub fn values(&self) -> Vec<Value<'_>> {
        let mut values = vec![Value::Empty; self.height()];
        self.fill(Cells { first: 0, values: &mut values, stride: 1 });
        values
    }

    const fn height(&self) -> usize {
        match self {
            Self::Puzzles(all) => all.len(),
            Self::PlainPuzzles(all) => all.len(),
            Self::Boards(all) => all.len(),
            Self::Sized(_, all) => all.len(),
            Self::Words(all) => all.len(),
            Self::Texts(all) => all.len(),
            Self::Notes { height, .. } => *height,
            Self::Integers(all) => all.len(),
            Self::Decimals(all) => all.len(),
            Self::Flags(all) => all.len(),
            Self::Lists(all) => all.len(),
            Self::Prose { parts, .. } => parts.len(),
        }
    }
}

/// One column's places among some rows of values that stand one after another.
pub(super) struct Cells<'c, 'a> {
    /// The number of the first of those rows.
    pub(super) first: usize,
    /// They start with this column's place in that row.
    pub(super) values: &'c mut [Value<'a>],
    pub(super) stride: usize,
}

impl<'c, 'a> Cells<'c, 'a> {
    fn places(self) -> impl Iterator<Item = &'c mut Value<'a>> {
        self.values.iter_mut().step_by(self.stride)
    }

    #[inline]
    pub(super) fn fill<T>(self, all: &'a [T], value: impl Fn(&'a T) -> Option<Value<'a>>) {
        for (item, cell) in all[self.first..].iter().zip(self.places()) {
            *cell = value(item).unwrap_or(Value::Empty);
        }
    }
}
