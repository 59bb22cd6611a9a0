//! The library's tables, joined into Python columns.

use ninefold::job::{Results, Series};
use ninefold::write::Value;
use ninefold::{Board, Digit};
use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

pub(crate) struct Table {
    /// Whether a column of boards is an array, as the puzzles were.
    has_arrays: bool,
    /// A column to leave out.
    without: Option<&'static str>,
    columns: Vec<(&'static str, Column)>,
    /// Each word so far, so that a million statuses are one string.
    words: Vec<(&'static str, Py<PyAny>)>,
}

/// Only one of the two is filled.
#[derive(Default)]
struct Column {
    values: Vec<Py<PyAny>>,
    /// 81 digits for each row. With no board they are zeros.
    digits: Option<Vec<u8>>,
}

impl Table {
    pub(crate) const fn new(has_arrays: bool, without: Option<&'static str>) -> Self {
        Self { has_arrays, without, columns: Vec::new(), words: Vec::new() }
    }

    /// The columns of one table of the library's, as lists.
    pub(crate) fn of<'py>(py: Python<'py>, results: &Results) -> PyResult<Bound<'py, PyDict>> {
        let mut table = Self::new(false, None);
        table.extend(py, results)?;
        table.finish(py)
    }

    /// Adds the rows of the next table.
    pub(crate) fn extend(&mut self, py: Python<'_>, results: &Results) -> PyResult<()> {
        for (name, series) in results.columns().iter().filter(|it| Some(it.0) != self.without) {
            let column = column(&mut self.columns, name);
            // A column of boards holds nothing else, so a malformed puzzle's text is left out.
            let has_boards =
                matches!(series, Series::Boards(_) | Series::Puzzles(_) | Series::PlainPuzzles(_));
            let is_shown = |value: &Value| !has_boards || matches!(value, Value::Board(_));
            let values =
                series.values().into_iter().map(|it| if is_shown(&it) { it } else { Value::Empty });
            if self.has_arrays && has_boards {
                let all = column.digits.get_or_insert_default();
                values.for_each(|value| all.extend_from_slice(&digits(value)));
            } else {
                for value in values {
                    column.values.push(object(py, value, &mut self.words)?);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn extend_integers(
        &mut self,
        py: Python<'_>,
        name: &'static str,
        integers: impl Iterator<Item = u64>,
    ) -> PyResult<()> {
        let column = column(&mut self.columns, name);
        for integer in integers {
            column.values.push(integer.into_py_any(py)?);
        }
        Ok(())
    }

    /// Each column by its name. An array is flat, for Python to shape.
    pub(crate) fn finish(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let table = PyDict::new(py);
        for (name, Column { values, digits }) in self.columns {
            match digits {
                Some(digits) => table.set_item(name, digits.into_pyarray(py))?,
                None => table.set_item(name, PyList::new(py, values)?)?,
            }
        }
        Ok(table)
    }
}

fn column<'a>(columns: &'a mut Vec<(&'static str, Column)>, name: &'static str) -> &'a mut Column {
    let place = columns.iter().position(|&(own, _)| own == name).unwrap_or_else(|| {
        columns.push((name, Column::default()));
        columns.len() - 1
    });
    &mut columns[place].1
}

#[inline]
fn digits(value: Value<'_>) -> [u8; 81] {
    let spots = if let Value::Board(board) = value { board } else { &Board::EMPTY }.as_array();
    std::array::from_fn(|spot| spots[spot].map_or(0, Digit::get))
}

#[inline]
fn object(
    py: Python<'_>,
    value: Value<'_>,
    words: &mut Vec<(&'static str, Py<PyAny>)>,
) -> PyResult<Py<PyAny>> {
    match value {
        Value::Board(board) => PyString::from_bytes(py, &board.to_ascii())?.into_py_any(py),
        Value::Sized(board, symbols) => symbols.spell(board).into_py_any(py),
        Value::Word(word) => {
            let place = words.iter().position(|&(known, _)| known == word).unwrap_or_else(|| {
                words.push((word, PyString::new(py, word).into_any().unbind()));
                words.len() - 1
            });
            Ok(words[place].1.clone_ref(py))
        }
        Value::Text(text) => text.into_py_any(py),
        Value::Integer(integer) => integer.into_py_any(py),
        Value::Decimal(decimal) => decimal.into_py_any(py),
        Value::Flag(flag) => flag.into_py_any(py),
        Value::List(words) => words.into_py_any(py),
        _ => Ok(py.None()),
    }
}
