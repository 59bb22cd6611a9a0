//! From findings to a table, for records of another size. Every job's finding is of one type, so
//! that this is compiled once.

use std::iter;

use super::cases::{Case, Cases};
use super::results::{Results, Row, Series};
use super::{Naming, Place, Standing, Tables};
use crate::read::{Kind, SizedRecord};
use crate::sizes::{Board, Budget};
use crate::{Expected, Status};

/// What one row tells. A job fills in what its columns show.
pub(crate) struct Finding {
    pub(crate) status: Status,
    pub(crate) board: Option<Board>,
    pub(crate) expected: Option<Expected>,
    pub(crate) count: u64,
    pub(crate) is_capped: bool,
    pub(crate) note: String,
}

impl From<Status> for Finding {
    fn from(status: Status) -> Self {
        Self {
            status,
            board: None,
            expected: None,
            count: 0,
            is_capped: false,
            note: String::new(),
        }
    }
}

/// A column, and the part of a finding or of its record that it shows.
#[derive(Clone, Copy)]
pub(crate) enum Shows {
    Puzzle,
    Status,
    Board(&'static str),
    Expected,
    Count(&'static str),
    Capped,
    Blanks,
    Note,
}

/// A finding, and the place of its record.
pub(crate) struct Line {
    pub(crate) at: usize,
    pub(crate) is_first: bool,
    pub(crate) finding: Finding,
}

/// A chunk of records of another size, as a job sees it.
#[derive(Clone, Copy)]
pub(crate) struct SizedCases<'a> {
    cases: &'a Cases<'a>,
    pub(crate) kind: &'a Kind,
    pub(crate) records: &'a [Option<SizedRecord>],
    pub(crate) naming: Naming,
}

impl Cases<'_> {
    /// The same records, if they are of another size.
    pub(crate) fn sized(&self) -> Option<SizedCases<'_>> {
        let batch = &self.numbered.batch;
        let kind = batch.layout.kind.as_ref()?;
        Some(SizedCases { cases: self, kind, records: &batch.sized, naming: self.naming })
    }
}

impl<'a> SizedCases<'a> {
    /// So many guesses, or fewer if the run is stopped.
    pub(crate) fn budget(self, guesses: u64) -> Budget<'a> {
        Budget::of(guesses).until(self.cases.halt)
    }

    /// A line for each record. A malformed one gets it without the job's help.
    pub(crate) fn examine(self, examine: &mut dyn FnMut(&SizedRecord) -> Finding) -> Vec<Line> {
        let line = |(at, record): (usize, &Option<SizedRecord>)| {
            let finding = record.as_ref().map_or_else(|| self.malformed(at), &mut *examine);
            Line { at, is_first: true, finding }
        };
        self.records.iter().enumerate().map(line).collect()
    }

    pub(crate) fn malformed(self, at: usize) -> Finding {
        let cause = self.case(at).record().board.as_ref().err().map(ToString::to_string);
        Finding { note: cause.unwrap_or_default(), ..Status::Malformed.into() }
    }

    /// The only table of the chunk.
    pub(crate) fn alone(self, lines: Vec<Line>, columns: &[Shows]) -> Tables<'static> {
        Box::new(iter::once(self.table(lines, columns)))
    }

    pub(crate) fn table(self, mut lines: Vec<Line>, columns: &[Shows]) -> Results {
        let mut results = rows(&lines);
        for &column in columns {
            let (name, series) = self.column(column, &mut lines);
            results = results.with(name, series);
        }
        results
    }

    /// Makes it text for a person in place of columns. `write` gets a malformed record's finding too.
    pub(crate) fn prose(
        self,
        lines: &[Line],
        write: &dyn Fn(Place, Option<&Board>, &Finding) -> String,
    ) -> Tables<'static> {
        let (mut text, mut parts) = (String::new(), Vec::new());
        for Line { at, finding, .. } in lines {
            let start = text.len();
            text += &write(self.case(*at).place(), self.puzzle(*at), finding);
            parts.push(start..text.len());
        }
        Box::new(iter::once(rows(lines).with("text", Series::Prose { text, parts })))
    }

    fn column(self, column: Shows, lines: &mut [Line]) -> (&'static str, Series) {
        let boards = |all| Series::Sized(self.kind.symbols.clone(), all);
        let is_sound = |line: &Line| line.finding.status != Status::Malformed;
        let lines = lines.iter_mut();
        match column {
            Shows::Puzzle => ("puzzle", boards(lines.map(|it| self.shown(it.at)).collect())),
            Shows::Status => {
                ("status", Series::Words(lines.map(|it| Some(it.finding.status.name())).collect()))
            }
            Shows::Board(name) => {
                (name, boards(lines.map(|it| it.finding.board.take().map(Ok)).collect()))
            }
            Shows::Expected => (
                "expected",
                Series::Words(lines.map(|it| it.finding.expected.map(Expected::name)).collect()),
            ),
            Shows::Count(name) => (
                name,
                Series::Integers(
                    lines.map(|it| is_sound(it).then_some(it.finding.count)).collect(),
                ),
            ),
            Shows::Capped => (
                "capped",
                Series::Flags(
                    lines.map(|it| is_sound(it).then_some(it.finding.is_capped)).collect(),
                ),
            ),
            Shows::Blanks => (
                "blanks",
                Series::Integers(
                    lines.map(|it| Some(self.puzzle(it.at)?.blanks() as u64)).collect(),
                ),
            ),
            Shows::Note => {
                let note = |it: &mut Line| {
                    self.case(it.at).noted(Some(std::mem::take(&mut it.finding.note)))
                };
                ("note", Series::notes(lines.map(note).collect()))
            }
        }
    }

    fn case(self, at: usize) -> Case<'a> {
        Case::new(self.cases.numbered, at, None)
    }

    fn puzzle(self, at: usize) -> Option<&'a Board> {
        self.records[at].as_ref().map(|record| &record.puzzle)
    }

    /// The puzzle, or what stood in its place.
    fn shown(self, at: usize) -> Option<Result<Board, Box<str>>> {
        let text = || Some(Err(self.case(at).record().board.as_ref().err()?.text().into()));
        self.puzzle(at).map(|puzzle| Ok(puzzle.clone())).or_else(text)
    }
}

/// A table with these rows, and no column yet.
fn rows(lines: &[Line]) -> Results {
    let row = |&Line { at, is_first, ref finding }: &Line| {
        let remark = finding.expected.and_then(Expected::fault);
        Row {
            at,
            is_first,
            is_position: false,
            standing: Standing { remark, ..finding.status.into() },
        }
    };
    Results::of_rows(lines.iter().map(row).collect())
}
