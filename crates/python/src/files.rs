//! `read`.

use std::io::{self, Cursor, Read};
use std::sync::OnceLock;

use itertools::Itertools;
use ninefold::jobs::transcript;
use ninefold::read::{Column, Options, Shape};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::names::named;
use crate::sized::{Stated, argument};
use crate::table::Table;

pyo3::import_exception!(ninefold._errors, ReadError);

/// A file that Python reads. It waits for a pipe without the GIL, and stops waiting on Ctrl-C.
struct File<'a> {
    /// Gives the next bytes, or none at the end.
    more: &'a Py<PyAny>,
    bytes: Cursor<Vec<u8>>,
    /// Keeps an exception, which the library would turn into a message.
    raised: &'a OnceLock<PyErr>,
}

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.position() == self.bytes.get_ref().len() as u64 {
            let bytes = Python::attach(|py| self.more.call0(py)?.extract(py));
            let keep = |error| io::Error::other(self.raised.get_or_init(|| error).to_string());
            self.bytes = Cursor::new(bytes.map_err(keep)?);
        }
        self.bytes.read(buffer)
    }
}

/// The name of each of the input's own columns, and its values.
type Kept = Vec<(String, Vec<String>)>;

/// The `file` is a function that gives its next bytes, and what to call it in an error.
/// The `columns` are those of the puzzles and of the solutions.
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    file: (Py<PyAny>, String),
    layout: Option<&str>,
    columns: (Option<String>, Option<String>),
    sheet: Option<String>,
    keep_columns: bool,
    size: Stated,
) -> PyResult<(Bound<'py, PyDict>, Kept)> {
    let column_named = |name: &str| name.parse::<Column>().unwrap_or_else(|never| match never {});
    let mut options = Options::default();
    options.layout = layout.map(|name| named("layout", name, Shape::ALL)).transpose()?;
    options.column = columns.0.as_deref().map(column_named);
    options.solution_column = columns.1.as_deref().map(|name| column_named(name).into());
    (options.sheet, options.keep_columns) = (sheet, keep_columns);
    options.sizing = Some(size.sizing()?);

    let (more, name) = file;
    let raised = &OnceLock::new();
    let bytes = File { more: &more, bytes: Cursor::default(), raised };
    let blame = |error| raised.get().map_or_else(|| blame(&error, &name), |it| it.clone_ref(py));
    let records = py.detach(|| ninefold::read_from(bytes, &options)).map_err(blame)?;
    let mut table = Table::new(false, None);
    let mut kept = records.columns().iter().map(|name| (name.clone(), Vec::new())).collect_vec();
    let mut batches = records.batches();
    while let Some(batch) = py.detach(|| batches.next()).transpose().map_err(blame)? {
        py.check_signals()?;
        table.extend(py, &transcript(&batch))?;
        for record in batch.records {
            kept.iter_mut().zip(record.columns).for_each(|((_, all), value)| all.push(value));
        }
    }
    Ok((table.finish(py)?, kept))
}

/// The error, with the input's name and the argument that would cure it.
fn blame(error: &ninefold::ReadError, name: &str) -> PyErr {
    let cure = match error {
        ninefold::ReadError::Format(error) => ninefold::read::cure(error, argument),
        _ => String::new(),
    };
    ReadError::new_err(format!("{name}: {error}{cure}"))
}
