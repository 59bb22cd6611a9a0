//! Tables to the bytes of a file of results.

use super::columns::{NoSuchColumn, Origin, Selection};
use super::results::{Results, Row};
use super::{Numbered, Only, Part, Summary, Terms};
use crate::Status;
use crate::read::Solution;
use crate::write::{Blank, Format, Table, Value};

/// Room for a row with a puzzle and its solution, so that most buffers never grow.
const USUAL_ROW_BYTES: usize = 200;

/// Puts the shared columns round a job's rows, and encodes those that are wanted.
#[derive(Clone, Debug)]
pub struct Printer {
    /// `None` for a job that gives prose.
    table: Option<Table>,
    origins: Vec<Origin>,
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
        let table = format.map(|format| Table::new(format, names).with_blank(blank));
        Ok(Self { table, origins, only: selection.only.clone(), dropped: terms.dropped })
    }

    /// What its [`Writer`](crate::write::Writer) is made from, unless it prints prose.
    pub const fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Prints the `results` for these records.
    pub fn print(&self, numbered: &Numbered, results: &Results) -> Printed {
        let mut summary = Summary::of(numbered, results);
        let mut bytes = Vec::with_capacity(results.rows.len() * USUAL_ROW_BYTES);
        let mut values = vec![Value::Empty; self.origins.len()];
        for (number, row) in results.rows.iter().enumerate() {
            if !self.is_wanted(numbered, row) {
                let count =
                    if self.only.is_empty() { &mut summary.dropped } else { &mut summary.left_out };
                *count += u64::from(row.is_first);
            } else if let Some(table) = &self.table {
                for (value, origin) in values.iter_mut().zip(&self.origins) {
                    *value = cell(origin, numbered, results, number);
                }
                table.encode(&mut bytes, &[&values]);
            } else if let Some(Value::Text(prose)) = results.column("text").map(|it| it.get(number))
            {
                bytes.extend_from_slice(prose.as_bytes());
            }
        }
        Printed { bytes, summary }
    }

    #[inline]
    fn is_wanted(&self, Numbered { batch, .. }: &Numbered, row: &Row) -> bool {
        if self.only.is_empty() {
            return !self.dropped.contains(&row.standing.status);
        }
        let lacks_solution = batch.layout.solutions.are_expected()
            && row.standing.status != Status::Malformed
            && batch.records[row.at].solution == Solution::Absent;
        self.only.iter().any(|&it| row.standing.is(it) || it == Only::MISSING && lacks_solution)
    }
}

#[inline]
fn cell<'a>(
    origin: &Origin,
    numbered: &'a Numbered,
    results: &'a Results,
    row: usize,
) -> Value<'a> {
    let at = results.rows[row].at;
    match origin {
        Origin::Job(column) => results.columns[*column].1.get(row),
        Origin::File => numbered.file.as_deref().map_or(Value::Empty, Value::Text),
        Origin::Index => Value::Integer(numbered.first + at as u64),
        Origin::Line => Value::Integer(numbered.batch.records[at].line),
        Origin::Kept(places) => places[numbered.input]
            .and_then(|own| numbered.batch.records[at].columns.get(own))
            .map_or(Value::Empty, |text| Value::Text(text)),
    }
}
