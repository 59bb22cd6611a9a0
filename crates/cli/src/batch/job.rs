//! What each batch command must provide.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroUsize;

use ninefold::read::{Options, Record};
use ninefold::write::{Value, printable};
use ninefold::{Board, Level, Position, Status};

use super::{Rows, Standing, Text};
use crate::input::Input;
use crate::output::Format;

/// A command that gives a result for each record. Its fields are its own flags.
///
/// A job sees only boards. A malformed record gets its row without the job's
/// help, in the columns named `puzzle`, `status` and `note`.
pub(crate) trait Job: clap::Args + Sync {
    /// What the job finds out about one board.
    type Finding: 'static;

    /// The formats on offer, the default first.
    const FORMATS: &[Format] = Format::ROWS;

    /// The default format for a single puzzle at a terminal, if it differs.
    const FORMAT_FOR_ONE: Option<Format> = None;

    /// The default number of threads, if not one for each core.
    const THREADS: Option<NonZeroUsize> = None;

    /// Every status that a record can get, in the order of the summary.
    const STATUSES: &[Status];

    /// The statuses that leave the exit code at 0.
    const WELL: &[Status];

    /// Those that do so too, unless `--strict` is given.
    const WELL_UNLESS_STRICT: &[Status] = &[];

    /// The statuses that are not written, unless `--only` picks them.
    const DROPPED: &[Status] = &[];

    /// The levels that a record can get.
    const LEVELS: &[Level] = &[];

    /// Whether a finding depends on those before it, so that [`Examine::relate`] is needed.
    const RELATES: bool = false;

    /// Whether it judges the input's own solutions.
    const CHECKS_SOLUTIONS: bool = false;

    /// Whether a record with no solution of its own has that for its status.
    fn has_missing_status() -> bool {
        Self::STATUSES.contains(&Status::Missing)
    }

    /// The columns after `index` and `line`.
    fn columns(&self) -> &[&str];

    /// Changes how the inputs are read.
    fn adjust(&self, _options: &mut Options) {}

    /// Further inputs, which are examined first and go to [`Examine::remember`].
    fn against(&self) -> &[Input] {
        &[]
    }

    /// The finding for a position, if the job can honour all of it. If not, the
    /// user is told, and the job gets just the givens, if there are any to tell apart.
    fn examine_position(&self, _position: &Position) -> Option<Self::Finding> {
        None
    }

    /// The status of a record that is a board.
    fn standing(&self, case: &Case<Self::Finding>) -> Standing;

    /// Adds the case's rows, any number of them, with a value for each of the columns.
    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows);

    /// Writes the case in one of the job's formats that hold no rows.
    fn text(&self, _case: &Case<Self::Finding>, _standing: Standing, _text: &mut Text) {}

    /// What to add to the summary.
    fn closing(&self) -> Option<String> {
        None
    }
}

/// A job that can take any chunk of boards by itself, and so runs in the pipeline.
pub(crate) trait Examine: Job {
    /// The fewest boards worth examining together.
    fn fewest_boards(&self) -> usize {
        1
    }

    /// A finding for each board of a chunk, in order.
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding>;

    /// Takes the findings for a chunk of [`Job::against`]. Chunks come one at a time, in order.
    fn remember<'a>(&self, _cases: impl Iterator<Item = (Place<'a>, &'a Self::Finding)>) {}

    /// Completes the findings for a chunk. Chunks come one at a time, in order.
    fn relate<'a>(&self, _cases: impl Iterator<Item = (Place<'a>, &'a mut Self::Finding)>) {}
}

/// A board, where it came from, and what was found out about it.
pub(crate) struct Case<'a, Finding> {
    pub(crate) place: Place<'a>,
    pub(crate) record: &'a Record,
    pub(crate) board: &'a Board,
    pub(crate) finding: &'a Finding,
}

impl<Finding> Case<'_, Finding> {
    /// The position, if the record is one and the finding is for all of it.
    #[inline]
    pub(crate) fn position(&self) -> Option<&Position> {
        self.record.position.as_deref()
    }

    /// The `puzzle` column: the board, unless pencil marks are all that the record has.
    #[inline]
    pub(crate) fn puzzle(&self) -> Value<'_> {
        self.position().and_then(Position::as_marks).map_or(Value::Board(self.board), Value::Marks)
    }

    /// The `note` column: the job's own note, and any from reading the record.
    #[inline]
    pub(crate) fn note<'a>(&self, own: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        match (own.into(), self.record.note) {
            (own, None) => own,
            (own, Some(read)) if own.is_empty() => read.to_string().into(),
            (own, Some(read)) => format!("{own}; {read}").into(),
        }
    }
}

/// Where a record is. It prints as a heading: `Puzzle 2 (a.csv, line 3)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    /// Which of the inputs it is in, counting from 0.
    pub(crate) input: usize,
    /// The input's name, if there are several.
    pub(crate) file: Option<&'a str>,
    pub(crate) index: u64,
    pub(crate) line: u64,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, line, .. } = self;
        match self.file {
            Some(file) => write!(f, "Puzzle {index} ({}, line {line})", printable(file)),
            None => write!(f, "Puzzle {index} (line {line})"),
        }
    }
}
