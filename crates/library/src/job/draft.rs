//! From findings to a table: a job says what each column takes from them.
//!
//! A malformed record gets its row without the job's help: its text in `puzzle`, its
//! status, its cause in `note`, and nothing in the rest.

use std::{iter, mem};

use super::cases::Case;
use super::findings::{Findings, Found};
use super::results::{Results, Row, Series};
use super::{Standing, Tables};
use crate::{Board, Status};

impl<'a, T> Findings<'a, T> {
    /// A table with no column yet, whose records stand as `standing` says.
    pub(crate) fn table(self, standing: impl Fn(Case<'a>, &T) -> Standing) -> Draft<'a, T> {
        let row = |row @ &Found { case, is_first, .. }: &Found<'a>| Row {
            at: case.at,
            is_first,
            is_position: case.position.is_some(),
            standing: self.of(row).map_or(Status::Malformed.into(), |it| standing(case, it)),
        };
        Draft { results: Results::of_rows(self.rows.iter().map(row).collect()), findings: self }
    }
}

/// A table that is getting its columns.
pub(crate) struct Draft<'a, T> {
    findings: Findings<'a, T>,
    results: Results,
}

impl<'a, T> Draft<'a, T> {
    /// Adds a column of this `kind`, which is empty for a malformed record.
    pub(crate) fn column<V>(
        self,
        name: &'static str,
        kind: fn(Vec<Option<V>>) -> Series,
        value: impl Fn(Case<'a>, &T) -> Option<V>,
    ) -> Self {
        self.column_of_all(name, kind, |case, finding| value(case, finding?))
    }

    /// Adds a column that has something to say of a malformed record too, which has no finding.
    pub(crate) fn column_of_all<V>(
        self,
        name: &'static str,
        kind: fn(Vec<V>) -> Series,
        value: impl Fn(Case<'a>, Option<&T>) -> V,
    ) -> Self {
        let values =
            self.findings.rows.iter().map(|it| value(it.case, self.findings.of(it))).collect();
        Self { results: self.results.with(name, kind(values)), ..self }
    }

    /// Adds a column of boards. They are large, so each is copied straight into its place.
    pub(crate) fn boards(self, name: &'static str, board: impl Fn(&T) -> Option<&Board>) -> Self {
        let mut boards = vec![None; self.findings.rows.len()];
        for (place, row) in boards.iter_mut().zip(&self.findings.rows) {
            if let Some(board) = self.findings.of(row).and_then(&board) {
                *place = Some(*board);
            }
        }
        Self { results: self.results.with(name, Series::Boards(boards)), ..self }
    }

    /// Adds `more` columns, if they are wanted.
    pub(crate) fn only_if(self, is_wanted: bool, more: impl FnOnce(Self) -> Self) -> Self {
        if is_wanted { more(self) } else { self }
    }

    /// Adds `puzzle`, which shows each record.
    pub(crate) fn puzzle(mut self) -> Self {
        let puzzles = puzzles(&self.findings.rows, mem::take(&mut self.findings.boards));
        Self { results: self.results.with("puzzle", puzzles), ..self }
    }

    /// Adds `status`.
    pub(crate) fn status(self) -> Self {
        let names = self.results.rows.iter().map(|row| Some(row.standing.status.name())).collect();
        Self { results: self.results.with("status", Series::Words(names)), ..self }
    }

    /// Adds `note`: the job's `own`, and then the reader's.
    pub(crate) fn note(self, own: impl Fn(Case<'a>, &T) -> Option<String>) -> Self {
        let (mut said, height) = (Vec::new(), self.findings.rows.len());
        for (at, row @ &Found { case, .. }) in self.findings.rows.iter().enumerate() {
            let note = match self.findings.of(row).map(|finding| own(case, finding)) {
                Some(None) if case.is_bare => continue,
                Some(own) => case.noted(own),
                None => cause(case),
            };
            said.extend((!note.is_empty()).then_some((at, note)));
        }
        let said = said.into_iter().collect();
        Self { results: self.results.with("note", Series::Notes { said, height }), ..self }
    }

    /// Adds a column of sentences, which has the cause of a malformed record.
    pub(crate) fn sentences(
        self,
        name: &'static str,
        own: impl Fn(Case<'a>, &T) -> String,
    ) -> Self {
        self.column_of_all(name, Series::notes, |case, finding| match finding {
            Some(finding) => own(case, finding),
            None => cause(case),
        })
    }

    /// Makes it text for a person in place of columns. `write` gets a malformed record's cause.
    pub(crate) fn prose(self, write: impl Fn(Case<'a>, Result<&T, &str>, &mut String)) -> Self {
        let (mut text, mut parts) = (String::new(), Vec::with_capacity(self.findings.rows.len()));
        for row @ &Found { case, .. } in &self.findings.rows {
            let start = text.len();
            match self.findings.of(row) {
                Some(finding) => write(case, Ok(finding), &mut text),
                None => write(case, Err(&crate::write::printable(&cause(case))), &mut text),
            }
            parts.push(start..text.len());
        }
        Self { results: self.results.with("text", Series::Prose { text, parts }), ..self }
    }

    pub(crate) fn finish(self) -> Results {
        self.results
    }

    /// Finishes it, as the only table of its chunk.
    pub(crate) fn alone(self) -> Tables<'static> {
        Box::new(iter::once(self.results))
    }
}

/// If every row's record is among the `boards` that were examined, they are the column already.
fn puzzles(rows: &[Found], boards: Vec<Board>) -> Series {
    if boards.len() == rows.len() {
        return Series::PlainPuzzles(boards);
    }
    Series::Puzzles(rows.iter().map(|row| row.case.shown()).collect())
}

#[cold]
fn cause(case: Case) -> String {
    case.record().board.as_ref().err().map(ToString::to_string).unwrap_or_default()
}
