//! `read`.

use std::io::{self, Cursor, Read};
use std::sync::OnceLock;

use itertools::Itertools;
use ninefold::Record;
use ninefold::jobs::transcript;
use ninefold::read::{Column, ErrorKind, Options, Shape};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::names::named;
use crate::table::Table;

pyo3::import_exception!(ninefold._errors, ReadError);

/// The records that are read between two looks for Ctrl-C.
const BLOCK: usize = 4096;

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
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    file: (Py<PyAny>, String),
    layout: Option<&str>,
    column: Option<&str>,
    solution_column: Option<&str>,
    sheet: Option<String>,
    keep_columns: bool,
) -> PyResult<(Bound<'py, PyDict>, Kept)> {
    let column_named = |name: &str| name.parse::<Column>().unwrap_or_else(|never| match never {});
    let mut options = Options::default();
    options.layout = layout.map(|name| named("layout", name, Shape::ALL)).transpose()?;
    options.column = column.map(column_named);
    options.solution_column = solution_column.map(|name| column_named(name).into());
    (options.sheet, options.keep_columns) = (sheet, keep_columns);

    let (more, name) = file;
    let raised = &OnceLock::new();
    let bytes = File { more: &more, bytes: Cursor::default(), raised };
    let blame = |error| raised.get().map_or_else(|| blame(&error, &name), |it| it.clone_ref(py));
    let mut records = py.detach(|| ninefold::read_from(bytes, &options)).map_err(blame)?;
    let mut table = Table::new(false, None);
    let mut kept = records.columns().iter().map(|name| (name.clone(), Vec::new())).collect_vec();
    loop {
        let block: Vec<Record> =
            py.detach(|| records.by_ref().take(BLOCK).try_collect()).map_err(blame)?;
        py.check_signals()?;
        table.extend(py, &transcript(&block))?;
        if block.is_empty() {
            return Ok((table.finish(py)?, kept));
        }
        for record in block {
            kept.iter_mut().zip(record.columns).for_each(|((_, all), value)| all.push(value));
        }
    }
}

/// The error, with the input's name and the argument that would cure it.
fn blame(error: &ninefold::ReadError, name: &str) -> PyErr {
    use ErrorKind::{CrowdedLine, LooseGrid, TwoColumns, TwoStarts};
    let is_ambiguous = matches!(error, ninefold::ReadError::Format(it)
        if matches!(it.kind(), TwoColumns(..) | CrowdedLine(..) | TwoStarts(..) | LooseGrid(..)));
    ReadError::new_err(format!(
        "{name}: {error}{}",
        if is_ambiguous { " with column=" } else { "" }
    ))
}
