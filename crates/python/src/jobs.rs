//! A function for each of the library's jobs.

use ninefold::jobs::{CanonicalJob, CountJob, DedupeJob, RateJob, ScoreJob};
use ninefold::jobs::{ShuffleJob, SolveJob, ValidateJob};
use ninefold::{SameBy, Settings, Solver};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::names::named;
use crate::sized::Stated;

/// A list, or an array of shape (n, 9, 9).
type Column = Py<PyAny>;
type Columns<'py> = PyResult<Bound<'py, PyDict>>;

#[pyfunction]
pub(crate) fn validate(
    py: Python<'_>,
    puzzles: Column,
    size: Stated,
    threads: Option<usize>,
) -> Columns<'_> {
    Call::new(puzzles, threads).sized(py, &size, false)?.run(py, &ValidateJob)
}

#[pyfunction]
pub(crate) fn solve(
    py: Python<'_>,
    puzzles: Column,
    solutions: Option<Column>,
    size: Stated,
    threads: Option<usize>,
) -> Columns<'_> {
    Call::new(puzzles, threads)
        .beside(solutions)
        .sized(py, &size, false)?
        .run(py, &SolveJob::new(Solver::FAST, Settings::proof()))
}

#[pyfunction]
pub(crate) fn count(
    py: Python<'_>,
    puzzles: Column,
    limit: u64,
    size: Stated,
    threads: Option<usize>,
) -> Columns<'_> {
    Call::new(puzzles, threads).sized(py, &size, false)?.run(py, &CountJob::new(limit))
}

#[pyfunction]
pub(crate) fn rate(
    py: Python<'_>,
    puzzles: Column,
    details: bool,
    threads: Option<usize>,
) -> Columns<'_> {
    Call::new(puzzles, threads).run(py, &RateJob::default().details(details))
}

#[pyfunction]
pub(crate) fn canonical(py: Python<'_>, puzzles: Column, threads: Option<usize>) -> Columns<'_> {
    Call::new(puzzles, threads).run(py, &CanonicalJob)
}

/// Gives the table of `against`, and then that of the `puzzles`.
#[pyfunction]
pub(crate) fn dedupe<'py>(
    py: Python<'py>,
    puzzles: Column,
    against: Column,
    by: &str,
    threads: Option<usize>,
) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyDict>)> {
    let job = DedupeJob::new(named("way to compare", by, SameBy::ALL.iter().copied())?);
    let against = Call::new(against, threads).run(py, &job.against())?;
    Ok((against, Call::new(puzzles, threads).run(py, &job)?))
}

#[pyfunction]
pub(crate) fn shuffle(
    py: Python<'_>,
    puzzles: Column,
    solutions: Option<Column>,
    copies: u64,
    seed: u64,
    first_row: u64,
) -> Columns<'_> {
    // A copy costs less than the Python string that holds it, so threads would gain nothing.
    let call = Call::new(puzzles, Some(1)).beside(solutions).with_own_rows();
    call.run(py, &ShuffleJob::new(copies, seed).first_row(first_row))
}

#[pyfunction]
pub(crate) fn score(
    py: Python<'_>,
    puzzles: Column,
    answers: Column,
    size: Stated,
    threads: Option<usize>,
) -> Columns<'_> {
    Call::new(puzzles, threads)
        .beside(Some(answers))
        .sized(py, &size, true)?
        .run(py, &ScoreJob::default())
}
