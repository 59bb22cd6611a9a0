//! Tables to the bytes of a file of results.

use super::columns::{NoSuchColumn, Origin, Selection};
use super::results::{Cells, Results, Row, Series};
use super::{Numbered, Only, Part, Summary, Terms};
use crate::Status;
use crate::read::{Layout, Solution, Solutions};
use crate::write::{Blank, Format, Table, Value};

/// Room for a row with a puzzle and its solution, so that most buffers never grow.
const USUAL_ROW_BYTES: usize = 200;

/// Values are gathered a column at a time, for as many rows as stay in the quickest cache.
const ROWS_A_BLOCK: usize = 64;

/// Puts the shared columns round a job's rows, and encodes those that are wanted.
#[derive(Clone, Debug)]
pub struct Printer {
    /// `None` for a job that gives prose.
    table: Option<Table>,
    origins: Vec<Origin>,
    /// The selected names that could be meant for an input's columns, but are ours.
    ambiguous: Vec<String>,
    only: Vec<Only>,
    dropped: &'static [Status],
}

/// The bytes of one table, and its share of the summary.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Printed {
    /// Whole rows, for a [`Writer`](crate::write::Writer).
    pub bytes: Vec<u8>,
    /// What came of its records, written or not.
    pub summary: Summary,
}

impl Part for Printed {
    fn bytes(&self) -> usize {
        self.bytes.capacity()
    }
}

impl Printer {
    /// A printer for a job with these `terms` and this [heading](super::Run::heading).
    /// With no `format`, it passes on the job's prose.
    ///
    /// # Errors
    ///
    /// If the selection names a column that there is not.
    pub fn new(
        terms: Terms,
        heading: &Results,
        selection: &Selection,
        format: Option<Format>,
        blank: Blank,
    ) -> Result<Self, NoSuchColumn> {
        let (names, origins): (Vec<_>, _) =
            selection.resolve(&heading.names())?.into_iter().unzip();
        // Prose is one column, with nothing round it.
        let origins = if format.is_some() { origins } else { vec![Origin::Job(0)] };
        let table = format.map(|format| Table::new(format, names).with_blank(blank));
        let ambiguous = selection.ambiguous(&heading.names());
        Ok(Self { table, origins, ambiguous, only: selection.only.clone(), dropped: terms.dropped })
    }

    /// What its [`Writer`](crate::write::Writer) is made from, unless it prints prose.
    pub const fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Prints the `results` for these records.
    pub fn print(&self, numbered: &Numbered, results: &Results) -> Printed {
        let mut summary = Summary::of(numbered, results);
        summary.shadowing.extend(
            self.ambiguous.iter().filter(|it| is_unread(&numbered.batch.layout, it)).cloned(),
        );
        let mut bytes = Vec::with_capacity(results.rows.len() * USUAL_ROW_BYTES);
        let width = self.origins.len();
        let mut block = vec![Value::Empty; ROWS_A_BLOCK.min(results.rows.len()) * width];
        for (first, rows) in (0..).step_by(ROWS_A_BLOCK).zip(results.rows.chunks(ROWS_A_BLOCK)) {
            for (column, origin) in self.origins.iter().enumerate() {
                let cells = Cells { first, values: &mut block[column..], stride: width };
                fill(cells, origin, numbered, results);
            }
            let mut wanted = Vec::with_capacity(rows.len());
            for (row, values) in rows.iter().zip(block.chunks_exact(width)) {
                match self.is_wanted(numbered, row) {
                    true => wanted.push(values),
                    false if self.only.is_empty() => summary.dropped += u64::from(row.is_first),
                    false => summary.left_out += u64::from(row.is_first),
                }
            }
            match (&self.table, results.columns.first()) {
                (Some(table), _) => table.encode_rows(&mut bytes, &wanted),
                (None, Some((_, Series::Prose { .. }))) => pass_on(&mut bytes, &wanted),
                // The caller tells of these rows in a way of its own.
                (None, _) => {}
            }
        }
        Printed { bytes, summary }
    }

    #[inline]
    fn is_wanted(&self, Numbered { batch, .. }: &Numbered, row: &Row) -> bool {
        if self.only.is_empty() {
            return self.dropped.is_empty() || !self.dropped.contains(&row.standing.status);
        }
        let lacks_solution = batch.layout.solutions.are_expected()
            && row.standing.status != Status::Malformed
            && batch.records[row.at].solution == Solution::Absent;
        self.only.iter().any(|&it| row.standing.is(it) || it == Only::MISSING && lacks_solution)
    }
}

fn pass_on(bytes: &mut Vec<u8>, rows: &[&[Value]]) {
    for row in rows {
        if let [Value::Text(prose)] = row {
            bytes.extend_from_slice(prose.as_bytes());
        }
    }
}

/// Whether the input has a column of this name, other than its puzzles and its solutions.
fn is_unread(layout: &Layout, name: &str) -> bool {
    let is_read = |at| layout.puzzle.contains(&at) || layout.solutions == Solutions::Column(at);
    layout.names.iter().position(|own| own == name).is_some_and(|at| !is_read(at))
}

fn fill<'a>(column: Cells<'_, 'a>, origin: &Origin, numbered: &'a Numbered, results: &'a Results) {
    let (rows, records) = (&results.rows, &numbered.batch.records);
    match origin {
        Origin::Job(own) => results.columns[*own].1.fill(column),
        Origin::File => column.fill(rows, |_| numbered.file.as_deref().map(Value::Text)),
        Origin::Index => {
            column.fill(rows, |row| Some(Value::Integer(numbered.first + row.at as u64)));
        }
        Origin::Line => column.fill(rows, |row| Some(Value::Integer(records[row.at].line))),
        Origin::Kept(places) => column.fill(rows, |row| {
            Some(Value::Text(records[row.at].columns.get(places[numbered.input]?)?))
        }),
    }
}
