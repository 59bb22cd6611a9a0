//! `explain`, `hint` and `nudge`, and the pictures that a notebook shows.

use ninefold::draw::Picture;
use ninefold::jobs::{ExplainForm, ExplainJob};
use ninefold::{Board, Notation, Played, Techniques};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::given::position_of;
use crate::names::invalid;

/// Also gives the text of `start`, so that a step can be found again to be drawn.
#[pyfunction]
pub(crate) fn explain<'py>(
    py: Python<'py>,
    puzzles: Py<PyAny>,
    techniques: Option<&str>,
    start: Option<Bound<'_, PyAny>>,
    is_hint: bool,
    threads: Option<usize>,
) -> PyResult<(Bound<'py, PyDict>, Option<String>)> {
    let mut job = job(techniques, start.as_ref())?;
    job.is_hint = is_hint;
    let start = if let Some(Played::Grid { position, .. }) = &job.from {
        Some(position.to_string())
    } else {
        None
    };
    Ok((Call::new(puzzles, threads).run(py, &job)?, start))
}

#[pyfunction]
pub(crate) fn nudge<'py>(
    py: Python<'py>,
    puzzles: Py<PyAny>,
    techniques: Option<&str>,
    start: Option<Bound<'_, PyAny>>,
    threads: Option<usize>,
) -> PyResult<Bound<'py, PyDict>> {
    let mut job = job(techniques, start.as_ref())?;
    job.form = ExplainForm::Nudges;
    Call::new(puzzles, threads).run(py, &job)
}

/// The SVG of a board.
#[pyfunction]
pub(crate) fn draw_board(board: &str) -> PyResult<String> {
    Ok(Picture::new(&board.parse::<Board>().map_err(invalid)?).to_string())
}

/// The SVG of an explanation's step with this number, from 1.
#[pyfunction]
pub(crate) fn draw_step(
    puzzle: Bound<'_, PyAny>,
    techniques: Option<&str>,
    start: Option<Bound<'_, PyAny>>,
    number: usize,
) -> PyResult<String> {
    let puzzle = position_of(&puzzle)?;
    let explanation = job(techniques, start.as_ref())?.of_position(&puzzle).map_err(invalid)?;
    let told = explanation.told(Notation::Words).into_iter().find(|told| told.number == number);
    let told = told.ok_or_else(|| invalid(format!("there is no step {number}")))?;
    Ok(Picture::of_step(told.step, &told.before).givens(puzzle.givens()).to_string())
}

fn job(techniques: Option<&str>, start: Option<&Bound<'_, PyAny>>) -> PyResult<ExplainJob> {
    let techniques =
        techniques.map_or_else(|| Ok(Techniques::all()), str::parse).map_err(invalid)?;
    let mut job = ExplainJob::new(techniques, ExplainForm::Records);
    job.from = start.map(position_of).transpose()?.map(Played::from);
    Ok(job)
}
