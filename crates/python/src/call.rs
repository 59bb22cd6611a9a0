//! A column of puzzles through one of the library's jobs.

use std::time::Instant;

use ninefold::Threads;
use ninefold::compare::Stop;
use ninefold::job::{Job, Numbered, Part, Piece, Results, Run};
use ninefold::read::SizedTexts;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::given::Given;
use crate::sized::{self, Stated};
use crate::source::Source;
use crate::table::Table;
use crate::watch::{TICK, watched, watching};

/// Each chunk must wait for the GIL on its way in and out, so they are this much larger than usual.
const CHUNK_SCALE: u32 = 5;

/// Large boards are slow to read, and Ctrl-C waits for a chunk of them.
const MOST_SIZED: usize = 256;

/// The puzzles of one call, and how to run a job on them.
pub(crate) struct Call {
    /// A [`Source`]. Only a thread that holds the GIL may look inside it.
    puzzles: Py<PyAny>,
    beside: Option<Py<PyAny>>,
    threads: Threads,
    has_own_rows: bool,
    /// Set if the puzzles are not 9 × 9.
    sized: Option<SizedTexts>,
}

/// A table, and the place in the input of its chunk's first record, from 0.
struct Placed(u64, Results);

impl Part for Placed {
    fn bytes(&self) -> usize {
        self.1.bytes()
    }
}

impl Call {
    pub(crate) fn new(puzzles: Py<PyAny>, threads: Option<usize>) -> Self {
        let threads = threads.map_or_else(Threads::all, Threads::new);
        Self { puzzles, beside: None, threads, has_own_rows: false, sized: None }
    }

    /// Gives each puzzle the solution or the answer that stands beside it in another column.
    pub(crate) fn beside(self, beside: Option<Py<PyAny>>) -> Self {
        Self { beside, ..self }
    }

    /// Adds the columns `row` and `puzzle`, for a job whose rows do not line up with the input.
    pub(crate) fn with_own_rows(self) -> Self {
        Self { has_own_rows: true, ..self }
    }

    /// Takes puzzles of another size too. If it `has_answers` beside them, those may be replies.
    pub(crate) fn sized(
        self,
        py: Python<'_>,
        stated: &Stated,
        has_answers: bool,
    ) -> PyResult<Self> {
        Ok(Self { sized: stated.reader(self.puzzles.bind(py), has_answers)?, ..self })
    }

    /// The job's columns, by name.
    pub(crate) fn run<'py>(&self, py: Python<'py>, job: &dyn Job) -> PyResult<Bound<'py, PyDict>> {
        let puzzles = self.puzzles.bind(py);
        let has_arrays = puzzles.extract::<Source>()?.is_array() && self.sized.is_none();
        let mut table = Table::new(has_arrays, (!self.has_own_rows).then_some("puzzle"));
        let (run, rows) = (Run::new(job).scale(CHUNK_SCALE), puzzles.len()?);
        if rows == 0 {
            self.take(py, &Placed(0, run.heading()), &mut table)?;
        } else if rows == 1 {
            // Starting a thread takes longer than solving one board.
            watching(py, |stop| self.fill(run.until(stop), &mut table))??;
        } else {
            let run = run.threads(self.threads);
            watched(py, |stop: &Stop| self.fill(run.until(stop), &mut table))??;
        }
        table.finish(py)
    }

    fn fill(&self, run: Run, table: &mut Table) -> PyResult<()> {
        let mut next_row = 0;
        let place = |numbered: &Numbered, results| Placed(numbered.first - 1, results);
        let filled = run.over(
            &mut |size| Python::attach(|py| self.cut(py, &mut next_row, size)),
            &place,
            &mut |placed| Python::attach(|py| self.take(py, &placed, table)),
        );
        filled.map(drop)
    }

    /// The next `size` rows as records, or fewer if reading them would keep Ctrl-C waiting.
    fn cut(&self, py: Python<'_>, next_row: &mut usize, size: usize) -> PyResult<Option<Piece>> {
        if let Some(reader) = &self.sized {
            let (first, beside) = (*next_row, self.beside.as_ref().map(|it| it.bind(py)));
            let texts = sized::texts(self.puzzles.bind(py), beside, first, size.min(MOST_SIZED))?;
            *next_row += texts.len();
            return Ok(
                (!texts.is_empty()).then(|| Piece::of_batch(first as u64 + 1, reader.read(&texts)))
            );
        }
        let puzzles: Source = self.puzzles.extract(py)?;
        let beside: Option<Source> = self.beside.as_ref().map(|it| it.extract(py)).transpose()?;
        let (first, mut records) = (*next_row, Vec::with_capacity(size));
        let started = Instant::now();
        for row in first..first + size {
            let Some(given) = puzzles.get(row)? else { break };
            let answer = beside.as_ref().map(|answers| answers.beside(row)).transpose()?;
            let is_slow =
                matches!((&given, &answer), (Given::Text(_), _) | (_, Some(Given::Text(_))));
            let mut record = given.into_record();
            if let Some(answer) = answer {
                record.set_answer(answer.into_answer());
            }
            records.push(record);
            if is_slow && started.elapsed() > TICK {
                break;
            }
        }
        *next_row += records.len();
        Ok((!records.is_empty()).then(|| Piece::of_records(first as u64 + 1, records)))
    }

    fn take(
        &self,
        py: Python<'_>,
        Placed(first, results): &Placed,
        table: &mut Table,
    ) -> PyResult<()> {
        if self.has_own_rows {
            table.extend_integers(py, "row", results.records().map(|at| first + at as u64))?;
        }
        table.extend(py, results)?;
        py.check_signals()
    }
}
