//! `read`.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use itertools::Itertools;
use ninefold::Record;
use ninefold::jobs::transcript;
use ninefold::read::{Column, ErrorKind, Options, Shape};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::names::named;
use crate::table::Table;

pyo3::import_exception!(ninefold._errors, ReadError);

/// The records that are read between two looks for Ctrl-C.
const BLOCK: usize = 4096;

#[derive(FromPyObject)]
pub(crate) enum Input<'py> {
    Bytes(Bound<'py, PyBytes>),
    Path(PathBuf),
}

/// The name of each of the input's own columns, and its values.
type Kept = Vec<(String, Vec<String>)>;

#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    input: Input<'py>,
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

    let (bytes, name) = open(input)?;
    let blame = |error| blame(&error, &name);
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

/// The input's bytes, and what to call it in an error.
fn open(input: Input<'_>) -> PyResult<(Box<dyn Read + Send>, String)> {
    let path = match input {
        Input::Bytes(bytes) => {
            return Ok((Box::new(Cursor::new(bytes.as_bytes().to_vec())), "the bytes".into()));
        }
        Input::Path(path) => path,
    };
    let name = path.display().to_string();
    // With its number, Python makes this a `FileNotFoundError` or the like.
    let os_error = |error: io::Error| {
        let cause = error.to_string().split(" (os error").take(1).join("");
        PyOSError::new_err((error.raw_os_error(), cause, name.clone()))
    };
    Ok((Box::new(File::open(path).map_err(os_error)?), name))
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
