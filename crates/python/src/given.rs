//! One Python value that should be a board.

use itertools::Itertools;
use ninefold::position::Position;
use ninefold::read::{self, Cause, Record, Solution};
use ninefold::{Answer, Board, Digit, Spot};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PySequence, PyString};

pyo3::import_exception!(ninefold._errors, MalformedError);

const NUMBER: &str = "this is a number, and one of 81 digits loses its leading zeros or its \
                      last digits; read the column again with dtype=str";

/// What a value turned out to be.
pub(crate) enum Given {
    Board(Board),
    /// Text that takes the whole reader to understand.
    Text(String),
    /// `None`, or a data library's mark for it.
    Missing,
    /// Nothing like a board, for this reason.
    Fault(String),
}

impl Given {
    pub(crate) fn of(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        // Nearly every value is a string, which needs no converting.
        let value =
            &if value.is_instance_of::<PyString>() { value.clone() } else { as_builtin(value)? };
        Ok(if let Ok(text) = value.cast::<PyString>() {
            text.to_str().map_or_else(|_| Self::of_text(&text.to_string_lossy()), Self::of_text)
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Self::of_text(&String::from_utf8_lossy(bytes.as_bytes()))
        } else if let Some(items) = items(value)? {
            Self::of_items(&items)?
        } else if is_missing(value)? {
            Self::Missing
        } else if is_number(value) {
            Self::Fault(NUMBER.to_owned())
        } else {
            let kind = value.get_type().name()?;
            Self::Fault(format!("a board is a string, nested lists or an array, not {kind}"))
        })
    }

    #[inline]
    fn of_text(text: &str) -> Self {
        match read::board(text) {
            Some(board) => Self::Board(board),
            None if text.trim().is_empty() => Self::Missing,
            None => Self::Text(text.to_owned()),
        }
    }

    /// Reads 81 cells, or nine rows of nine.
    fn of_items(items: &[Bound<'_, PyAny>]) -> PyResult<Self> {
        let rows: Vec<_> = items.iter().map(cells_of_row).try_collect()?;
        if rows.iter().all(Option::is_none) {
            return Self::of_cells(items);
        }
        let rows = rows.into_iter().map(Option::unwrap_or_default).collect_vec();
        match rows.iter().map(Vec::len).find_position(|&width| width != 9) {
            _ if rows.len() != 9 => {
                Ok(Self::Fault(format!("a grid has 9 rows, not {}", rows.len())))
            }
            Some((at, width)) => {
                Ok(Self::Fault(format!("row {}: {}", at + 1, Cause::RowLength(width))))
            }
            None => Self::of_cells(&rows.concat()),
        }
    }

    fn of_cells(cells: &[Bound<'_, PyAny>]) -> PyResult<Self> {
        if cells.len() != 81 {
            return Ok(Self::Fault(Cause::Length(cells.len()).to_string()));
        }
        let mut board = Board::EMPTY;
        for (spot, cell) in Spot::ALL.into_iter().zip(cells) {
            match digit_of(cell) {
                Some(number) => board[spot] = Digit::new(number),
                None => return Ok(Self::stray(spot, &cell.str()?.to_string_lossy())),
            }
        }
        Ok(Self::Board(board))
    }

    /// The fault of a board that has this at a spot.
    pub(crate) fn stray(spot: Spot, cell: &str) -> Self {
        const SHOWN: usize = 20;
        Self::Fault(Cause::Cell(spot, cell.chars().take(SHOWN).collect()).to_string())
    }

    /// The value as a record, which stands on no line and has no solution of its own.
    #[inline]
    pub(crate) fn into_record(self) -> Record {
        let cause = match self {
            Self::Board(board) => return Record::new(0, Ok(board)),
            Self::Missing => Cause::Missing,
            Self::Fault(cause) => Cause::Other(cause),
            Self::Text(text) => match read::one(&text) {
                Ok(mut record) => {
                    (record.line, record.solution) = (0, Solution::Absent);
                    return record;
                }
                Err(error) => Cause::Other(error.to_string()),
            },
        };
        Record::new(0, Err(cause.into()))
    }

    /// The value as a board, unless that would leave out part of a position.
    pub(crate) fn into_board(self) -> Result<Board, String> {
        let record = self.into_record();
        if record.position.is_some_and(|position| position.has_progress()) {
            return Err("this is a position, and not just a board".into());
        }
        record.board.map_err(|why| why.to_string())
    }

    /// The value as somebody's answer, or as the solution that came with a puzzle.
    pub(crate) fn into_answer(self) -> Answer {
        match self {
            Self::Board(board) => board.into(),
            Self::Text(text) => text.as_str().into(),
            Self::Missing => Answer::Missing,
            Self::Fault(cause) => Answer::Unreadable(Cause::Other(cause).into()),
        }
    }
}

/// A value as a position, or the start of a puzzle. Anything else is a `MalformedError`.
pub(crate) fn position_of(value: &Bound<'_, PyAny>) -> PyResult<Position> {
    let position = Given::of(value)?.into_record().to_position();
    position.map_err(|why| MalformedError::new_err(why.to_string()))
}

/// A value as it would stand in a field of a file, with lists in brackets.
pub(crate) fn text_of(value: &Bound<'_, PyAny>) -> PyResult<String> {
    /// A board is a list of rows. The limit also ends a list that holds itself.
    const DEPTH: usize = 2;
    fn spell(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<String> {
        let value = &as_builtin(value)?;
        Ok(if let Ok(text) = value.cast::<PyString>() {
            text.to_string_lossy().into_owned()
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            String::from_utf8_lossy(bytes.as_bytes()).into_owned()
        } else if let Some(items) = items(value)?.filter(|_| depth < DEPTH) {
            let cell =
                |item| spell(item, depth + 1).map(|it| if it.is_empty() { ".".into() } else { it });
            format!("[{}]", items.iter().map(cell).process_results(|mut all| all.join(","))?)
        } else if is_missing(value)? {
            String::new()
        } else if is_number(value) && depth > 0 {
            value.str()?.to_string()
        } else {
            format!("<{}>", value.get_type().name()?)
        })
    }
    spell(value, 0)
}

/// An array as lists, and a scalar of a data library as Python's own.
fn as_builtin<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    let is_builtin = value.is_instance_of::<PyList>() || value.is_none() || is_number(value);
    if is_builtin {
        return Ok(value.clone());
    }
    for method in [intern!(py, "tolist"), intern!(py, "to_list"), intern!(py, "as_py")] {
        if value.hasattr(method)? {
            return value.call_method0(method);
        }
    }
    if value.hasattr(intern!(py, "__array__"))? {
        return value.call_method0(intern!(py, "__array__"))?.call_method0(intern!(py, "tolist"));
    }
    Ok(value.clone())
}

fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    value.cast::<PySequence>().ok().map(|items| items.try_iter()?.collect()).transpose()
}

/// The cells of a list, or of a string that is longer than a cell.
fn cells_of_row<'py>(row: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    const LONGEST_CELL: usize = "300".len();
    if row.is_instance_of::<PyString>() {
        return (row.len()? > LONGEST_CELL).then(|| row.try_iter()?.collect()).transpose();
    }
    if is_number(row) { Ok(None) } else { items(&as_builtin(row)?) }
}

/// The digit in a cell, or 0 for a blank.
fn digit_of(cell: &Bound<'_, PyAny>) -> Option<u8> {
    if let Ok(text) = cell.cast::<PyString>() {
        return match *text.to_str().ok()?.trim().as_bytes() {
            [] => Some(0),
            [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => Some(digit - b'0'),
            [blank] => read::BLANKS.as_bytes().contains(&blank).then_some(0),
            _ => None,
        };
    }
    if !cell.is_instance_of::<PyInt>() && is_missing(&as_builtin(cell).ok()?).ok()? {
        return Some(0);
    }
    let number = cell.extract::<f64>().ok().filter(|_| !cell.is_instance_of::<PyBool>())?;
    (0..=9).find(|&digit| (f64::from(digit) - number).abs() == 0.0)
}

fn is_number(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>()
}

fn is_missing(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_nan = value.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan());
    Ok(value.is_none() || is_nan || value.get_type().name()? == "NAType")
}
