//! `audit` and `generate`.

use itertools::Itertools;
use ninefold::jobs::{Unaudited, Verdicts, generated};
use ninefold::{Generated, Level, Played, Position, Symmetry, Technique, Threads};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::given::{Given, MalformedError, position_of};
use crate::names::{invalid, named};
use crate::table::Table;
use crate::watch::watching;

pyo3::import_exception!(ninefold._errors, ImproperError);

/// Judges what was `played`, whose `text` is given if it is a string or a list of strings.
/// It gives whether that is sound, the summary, and a row for each move.
#[pyfunction]
pub(crate) fn audit<'py>(
    py: Python<'py>,
    puzzle: Bound<'_, PyAny>,
    played: Bound<'_, PyAny>,
    text: Option<&str>,
) -> PyResult<(bool, String, Bound<'py, PyDict>)> {
    let (puzzle, played) = (position_of(&puzzle)?, read_played(&played, text)?);
    let verdicts = watching(py, |stop| Verdicts::until(&puzzle, played, stop))?;
    let verdicts = verdicts.map_err(|why| match why {
        Unaudited::Puzzle(why) | Unaudited::Grid(why) => {
            ImproperError::new_err((why.status().name(), why.to_string()))
        }
        _ => MalformedError::new_err(why.to_string()),
    })?;
    Ok((verdicts.is_sound, verdicts.summary.clone(), Table::of(py, &verdicts.results())?))
}

/// Text is told to be a route or a grid as a file is. Cells in a list or an array are a grid.
fn read_played(played: &Bound<'_, PyAny>, text: Option<&str>) -> PyResult<Played> {
    let no_game = |why: String| {
        MalformedError::new_err(format!("no move such as r4c2=7 was found, and no grid: {why}"))
    };
    match (Given::of(played)?, text) {
        (Given::Board(board), _) => Ok(Position::from(board).into()),
        (_, Some(text)) => match Played::read(&mut text.as_bytes()) {
            Ok(Played::Grid { position, .. }) => Ok((*position).into()),
            route => route.map_err(|why| no_game(why.to_string())),
        },
        (given, None) => given
            .into_record()
            .to_position()
            .map(Played::from)
            .map_err(|why| no_game(why.to_string())),
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Wishes {
    level: Option<String>,
    symmetry: String,
    clues: Option<(usize, usize)>,
    technique: Option<String>,
}

#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    count: u64,
    seed: u64,
    wishes: Wishes,
    threads: Option<usize>,
) -> PyResult<Bound<'_, PyDict>> {
    let mut puzzles = ninefold::generate(count, seed)
        .level(wishes.level.map(|name| named("level", &name, Level::ALL)).transpose()?)
        .symmetry(named("symmetry", &wishes.symmetry, Symmetry::all())?)
        .clues(wishes.clues.map(|(fewest, most)| fewest..=most))
        .technique(
            wishes.technique.map(|name| named("technique", &name, Technique::all())).transpose()?,
        )
        .threads(threads.map_or_else(Threads::all, Threads::new));
    let made = watching(py, |stop| {
        puzzles.attempts().take_while(|_| !stop.is_due()).flatten_ok().try_collect()
    })?;
    let made: Vec<Generated> = made.map_err(invalid)?;
    Table::of(py, &generated(&made))
}
