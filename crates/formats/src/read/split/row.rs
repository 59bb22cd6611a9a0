//! A line of text and a row of a sheet, made alike.

use std::borrow::Cow;

use itertools::{Either, Itertools};

use super::fields::{DELIMITERS, has_many_cells, unwrapped};
use super::lines::{Joins, Line, Text};
use crate::read::decode::StoredRow;
use crate::read::model::{COLUMNS, Delimiter, Options};
use crate::read::spelling::{
    COUNT_DIGITS, ERRORS, Look, among_words, is_cell, trim, without_comment, words,
};

/// Some whole rows of an input.
#[derive(Debug)]
pub(crate) enum Piece {
    Text(Text),
    /// A sheet stores no empty cells, so its rows are filled out to a width.
    Sheet(Vec<StoredRow>, usize),
}

impl Piece {
    /// The start of a text.
    pub(crate) fn of(lines: &[u8], options: &Options) -> Self {
        let joins = Joins::in_table(options.has_answers());
        Self::Text(Text { line: 1, bytes: lines.to_vec(), joins })
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        match self {
            Self::Text(text) => Either::Left(text.lines().map(Row::from)),
            Self::Sheet(rows, width) => Either::Right(rows.iter().map(|row| Row::new(row, *width))),
        }
    }
}

/// The columns that a sheet uses, but for strays more than a board's width to the right.
pub(crate) fn stored_width(rows: &[StoredRow]) -> usize {
    let mut is_used = [false; COLUMNS + 81];
    for (column, _) in rows.iter().flat_map(StoredRow::cells) {
        is_used[column.min(COLUMNS + 81 - 1)] = true;
    }
    let used = is_used.into_iter().positions(|is_used| is_used);
    let last = used.reduce(|last, next| if next - last > 81 { last } else { next });
    last.map_or(0, |last| COLUMNS.min(last + 1))
}

pub(crate) struct Row<'a> {
    pub(crate) number: u64,
    /// The line, or the texts of the cells with spaces between them.
    pub(crate) text: Cow<'a, [u8]>,
    pub(crate) cells: Option<Vec<&'a [u8]>>,
}

impl<'a> From<Line<'a>> for Row<'a> {
    fn from(line: Line<'a>) -> Self {
        Self { number: line.number, text: unwrapped(line.text), cells: None }
    }
}

impl<'a> Row<'a> {
    fn new(stored: &'a StoredRow, width: usize) -> Self {
        let mut cells = vec![&b""[..]; width];
        for (column, text) in stored.cells() {
            match cells.get_mut(column).filter(|_| column < width) {
                Some(cell) => *cell = text.as_bytes(),
                None => cells.push(text.as_bytes()),
            }
        }
        let text = &stored.text.as_bytes()[..stored.text.len() - 1];
        // A sheet of one column is text that was pasted into it.
        Self { number: stored.number, text: text.into(), cells: (width > 1).then_some(cells) }
    }

    pub(crate) fn fields(&self, delimiter: Delimiter) -> Vec<&[u8]> {
        match &self.cells {
            Some(cells) if delimiter.makes_columns() => cells.clone(),
            _ if delimiter.makes_columns() => delimiter.fields(&self.text).collect(),
            _ => delimiter.fields(without_comment(&self.text)).collect(),
        }
    }

    /// The fields as text to keep. Among words, a comment is one value.
    pub(crate) fn values(&self, delimiter: Delimiter) -> Vec<Cow<'_, [u8]>> {
        if let Some(cells) = &self.cells {
            return cells.iter().map(|&cell| cell.into()).collect();
        }
        let body = if delimiter.makes_columns() { &self.text } else { without_comment(&self.text) };
        let comment = Some(&self.text[body.len()..]).filter(|comment| !comment.is_empty());
        delimiter.values(body).chain(comment.map(Cow::from)).collect_vec()
    }

    pub(crate) fn without_comment(&self) -> Row<'_> {
        Row { text: without_comment(&self.text).into(), cells: self.cells.clone(), ..*self }
    }

    /// The delimiters that it may have.
    pub(crate) const fn delimiters(&self) -> &'static [Delimiter] {
        if self.cells.is_some() { &[Delimiter::Sheet] } else { &DELIMITERS }
    }

    /// Whether a whole puzzle, sound or not, is on this one row.
    pub(crate) fn holds_puzzle(&self) -> bool {
        let has_attempt = |&delimiter: &Delimiter| {
            let fields = self.fields(delimiter);
            fields.iter().any(|field| Look::of(field).is_attempt()) || has_many_cells(&fields)
        };
        let text = without_comment(&self.text);
        self.delimiters().iter().any(has_attempt)
            || words(text).any(|word| Look::of(word).is_possible())
            || !among_words(text).is_empty()
    }

    /// The tuples of a line such as `(1,'…'),(2,'…')`, if several hold a puzzle.
    pub(crate) fn tuples(&self) -> Option<Vec<Row<'_>>> {
        let tuples = self.text.split(|&byte| byte == b')').collect_vec();
        let follows = |tuple: &&[u8]| matches!(tuple, [b',', b'(', ..] | [b',', b' ', b'(', ..]);
        tuples.iter().any(follows).then_some(())?;
        let rows = tuples.into_iter().map(|text| Row::from(Line { number: self.number, text }));
        Some(rows.collect_vec())
            .filter(|rows| rows.iter().filter(|row| row.holds_puzzle()).count() > 1)
    }

    /// Whether this is a comment or a code fence. A spreadsheet's error value is
    /// not, and nor is a puzzle's number, as in `#12`.
    pub(crate) fn is_comment(&self) -> bool {
        let text = self.text.trim_ascii_start();
        let text = text.strip_prefix(b"\"").unwrap_or(text);
        let Some(rest) = text.strip_prefix(b"#") else { return starts_comment(&self.text) };
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_numbered = COUNT_DIGITS.contains(&digits)
            && !rest.get(digits).copied().is_some_and(is_cell)
            && Row::from(Line { number: 0, text: &rest[digits..] }).holds_puzzle();
        !is_numbered && !ERRORS.iter().any(|error| text.starts_with(error.as_bytes()))
    }

    /// Whether this says nothing: it is empty, only delimiters, or a rule.
    pub(crate) fn is_silent(&self) -> bool {
        trim(&self.text).iter().all(|byte| b" \t,;\"|-=+*_~:[](){}`\0".contains(byte))
    }
}

/// Whether a line starts as a comment does.
#[inline]
pub(crate) fn starts_comment(line: &[u8]) -> bool {
    matches!(
        line.trim_ascii_start(),
        [b'#', ..] | [b'"', b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]
    )
}
