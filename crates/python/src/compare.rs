//! `compare`, where a solver may be a Python function.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use itertools::Itertools;
use ninefold::compare::{Stop, Subject};
use ninefold::{Board, Puzzle, Solver, Threads};
use pyo3::prelude::*;

use crate::given::{Given, MalformedError};
use crate::names::{invalid, named};
use crate::source::Source;
use crate::watch::{watched, watching};

#[derive(FromPyObject)]
pub(crate) enum Entrant {
    Named(String),
    Function(String, Py<PyAny>),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Limits {
    max_trials: Option<u64>,
    sample: Option<usize>,
    seed: u64,
    time: Option<f64>,
    threads: usize,
}

/// A row of the input, which has no board if it is malformed.
struct Row(usize, Option<Board>);

impl Subject for Row {
    fn board(&self) -> Option<&Board> {
        self.1.as_ref()
    }

    fn label(&self, _: u64) -> String {
        format!("Row {}", self.0)
    }
}

/// What the Python functions of one comparison share.
#[derive(Default)]
struct Callbacks {
    functions: Vec<Option<Py<PyAny>>>,
    stop: OnceLock<Stop>,
    /// The first exception from one of them, which ends the comparison.
    error: OnceLock<PyErr>,
}

/// Gives the result as JSON, and as text.
#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    puzzles: Source<'_>,
    entrants: Vec<Entrant>,
    limits: Limits,
) -> PyResult<(String, String)> {
    let function = |entrant: &Entrant| match entrant {
        Entrant::Function(_, function) => Some(function.clone_ref(py)),
        Entrant::Named(_) => None,
    };
    let callbacks = Arc::new(Callbacks {
        functions: entrants.iter().map(function).collect(),
        ..Callbacks::default()
    });
    let solvers: Vec<Solver> = entrants
        .iter()
        .enumerate()
        .map(|(at, it)| solvers(it, at, &callbacks))
        .flatten_ok()
        .try_collect()?;
    if solvers.len() < 2 || !solvers.iter().map(|solver| solver.name()).all_unique() {
        return Err(invalid("give at least two solvers, each with a name of its own"));
    }
    let rows = rows(py, &puzzles)?;
    let comparison = limits.apply(ninefold::compare(&solvers).out_of(rows.len() as u64))?;
    let rows = rows.into_iter().map(Ok::<_, Infallible>);
    // Ctrl-C reaches Python code only on the main thread, so a function is called on this one.
    let Ok(compared) = if callbacks.functions.iter().any(Option::is_some) {
        watching(py, |stop| {
            let stop = callbacks.stop.get_or_init(|| stop.clone());
            comparison.threads(Threads::ONE).until(stop).records(rows)
        })?
    } else {
        watched(py, |stop| comparison.until(stop).records(rows))?
    };
    match callbacks.error.get() {
        Some(error) => Err(error.clone_ref(py)),
        None => Ok((serde_json::to_string(&compared).map_err(invalid)?, compared.to_string())),
    }
}

fn rows(py: Python<'_>, puzzles: &Source<'_>) -> PyResult<Vec<Row>> {
    let mut rows = Vec::new();
    while let Some(given) = puzzles.get(rows.len())? {
        rows.push(Row(rows.len(), given.into_board().ok()));
        py.check_signals()?;
    }
    Ok(rows)
}

fn solvers(entrant: &Entrant, place: usize, callbacks: &Arc<Callbacks>) -> PyResult<Vec<Solver>> {
    match entrant {
        Entrant::Named(name) => {
            Solver::group(name).map_or_else(|| Ok(vec![named("solver", name, Solver::all())?]), Ok)
        }
        Entrant::Function(name, _) => {
            // A solver is never freed, so it must not keep the function alive.
            let callbacks = Arc::downgrade(callbacks);
            Ok(vec![Solver::custom(name, move |puzzle| callbacks.upgrade()?.call(place, puzzle))])
        }
    }
}

impl Limits {
    fn apply(
        &self,
        comparison: ninefold::compare::Compare,
    ) -> PyResult<ninefold::compare::Compare> {
        let mut comparison = comparison.threads(Threads::new(self.threads));
        if let Some(most) = self.max_trials {
            comparison = comparison.max_trials(most);
        }
        if let Some(size) = self.sample {
            comparison = comparison.sample(size, self.seed);
        }
        if let Some(seconds) = self.time {
            comparison = comparison.time(Duration::try_from_secs_f64(seconds).map_err(|_| {
                invalid(format!("time must be a number of seconds, not {seconds}"))
            })?);
        }
        Ok(comparison)
    }
}

impl Callbacks {
    fn call(&self, place: usize, puzzle: &Puzzle) -> Option<Board> {
        let function = self.functions[place].as_ref()?;
        Python::attach(|py| ask(function.bind(py), puzzle)).unwrap_or_else(|error| {
            self.error.get_or_init(|| error);
            self.stop.get()?.request();
            None
        })
    }
}

/// The function's solution, or `None` if it says that there is none.
fn ask(function: &Bound<'_, PyAny>, puzzle: &Puzzle) -> PyResult<Option<Board>> {
    let answer = function.call1((puzzle.to_string(),))?;
    if answer.is_none() {
        return Ok(None);
    }
    Given::of(&answer)?.into_board().map(Some).map_err(|cause| {
        MalformedError::new_err(format!("a solver's answer to {puzzle} is not a board: {cause}"))
    })
}
