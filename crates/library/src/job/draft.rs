//! From a chunk to its table: examine the records, then say what each column takes from that.
//!
//! A job sees only boards and positions. A malformed record gets its row without the job's
//! help: its text in `puzzle`, its status, its cause in `note`, and nothing in the rest.

use std::iter;

use itertools::Either;

use super::cases::{Case, Cases};
use super::results::{Results, Row, Series};
use super::{Standing, Tables};
use crate::{Board, Position, Status};

/// The most rows in one table, where a record may give any number.
const ROWS_A_TABLE: usize = 1024;

/// What each row of a table is to be made from.
pub(crate) struct Findings<'a, T>(Vec<Found<'a, T>>);

struct Found<'a, T> {
    case: Case<'a>,
    /// Whether it is its record's first row.
    is_first: bool,
    /// `None` for a malformed record.
    finding: Option<T>,
}

impl<'a> Cases<'a> {
    /// Has `of_boards` give a finding for each board. Of a position it gets just the givens.
    pub(crate) fn examine<T>(&self, of_boards: impl FnOnce(&[Board]) -> Vec<T>) -> Findings<'a, T> {
        self.examine_with_positions(of_boards, |_| None)
    }

    /// The same, but a position goes to `of_position`, unless that cannot honour all of it.
    pub(crate) fn examine_with_positions<T>(
        &self,
        of_boards: impl FnOnce(&[Board]) -> Vec<T>,
        of_position: impl Fn(&Position) -> Option<T>,
    ) -> Findings<'a, T> {
        let (numbered, records) = (self.numbered, &self.numbered.batch.records);
        let (mut rows, mut boards) =
            (Vec::with_capacity(records.len()), Vec::with_capacity(records.len()));
        for (at, record) in records.iter().enumerate() {
            let position = record.position.as_deref().filter(|_| !self.is_stopped());
            let finding = position.and_then(&of_position);
            if let (None, Ok(board)) = (&finding, &record.board) {
                boards.push(*board);
            }
            let position = position.filter(|_| finding.is_some());
            rows.push(Found { case: Case { numbered, at, position }, is_first: true, finding });
        }
        let waiting =
            rows.iter_mut().filter(|it| it.finding.is_none() && it.case.record().board.is_ok());
        for (row, finding) in waiting.zip(of_boards(&boards)) {
            row.finding = Some(finding);
        }
        Findings(rows)
    }
}

impl<'a, T> Findings<'a, T> {
    /// Each case that is not malformed, and its finding.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Case<'a>, &mut T)> {
        self.0.iter_mut().filter_map(|it| Some((it.case, it.finding.as_mut()?)))
    }

    /// Makes a finding of each that needs its record too.
    pub(crate) fn map<U>(self, further: impl Fn(Case<'a>, T) -> Option<U>) -> Findings<'a, U> {
        let next = |Found { case, is_first, finding }: Found<'a, T>| Found {
            case,
            is_first,
            finding: finding.and_then(|it| further(case, it)),
        };
        Findings(self.0.into_iter().map(next).collect())
    }

    /// Gives each finding one or more `rows`. There may be no end to them, so `table` gets
    /// a part at a time.
    pub(crate) fn expand<U: 'a, Rows: Iterator<Item = U> + 'a>(
        self,
        rows: impl Fn(Case<'a>, T) -> Rows + 'a,
        table: impl Fn(Findings<'a, U>) -> Results + 'a,
    ) -> Tables<'a>
    where
        T: 'a,
    {
        let mut all = self.0.into_iter().flat_map(move |Found { case, finding, .. }| {
            let own = match finding {
                Some(finding) => Either::Left(rows(case, finding).map(Some)),
                None => Either::Right(iter::once(None)),
            };
            own.enumerate().map(move |(row, finding)| Found { case, is_first: row == 0, finding })
        });
        let parts = iter::repeat_with(move || all.by_ref().take(ROWS_A_TABLE).collect::<Vec<_>>());
        let parts = parts.enumerate().take_while(|(number, part)| *number == 0 || !part.is_empty());
        Box::new(parts.map(move |(_, part)| table(Findings(part))))
    }

    /// A table with no column yet, whose records stand as `standing` says.
    pub(crate) fn table(self, standing: impl Fn(Case<'a>, &T) -> Standing) -> Draft<'a, T> {
        let row = |&Found { case, is_first, ref finding }: &Found<'a, T>| Row {
            at: case.at,
            is_first,
            is_position: case.position.is_some(),
            standing: finding.as_ref().map_or(Status::Malformed.into(), |it| standing(case, it)),
        };
        Draft { results: Results::of_rows(self.0.iter().map(row).collect()), findings: self }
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
        let values = self.findings.0.iter().map(|it| value(it.case, it.finding.as_ref())).collect();
        Self { results: self.results.with(name, kind(values)), ..self }
    }

    /// Adds `more` columns, if they are wanted.
    pub(crate) fn only_if(self, is_wanted: bool, more: impl FnOnce(Self) -> Self) -> Self {
        if is_wanted { more(self) } else { self }
    }

    /// Adds `puzzle`, which shows each record.
    pub(crate) fn puzzle(self) -> Self {
        self.column_of_all("puzzle", Series::Puzzles, |case, _| case.shown())
    }

    /// Adds `status`.
    pub(crate) fn status(self) -> Self {
        let names = self.results.rows.iter().map(|row| Some(row.standing.status.name())).collect();
        Self { results: self.results.with("status", Series::Words(names)), ..self }
    }

    /// Adds `note`: the job's `own`, and then the reader's.
    pub(crate) fn note(self, own: impl Fn(Case<'a>, &T) -> Option<String>) -> Self {
        self.sentences("note", |case, finding| case.noted(own(case, finding)))
    }

    /// Adds a column of sentences, which has the cause of a malformed record.
    pub(crate) fn sentences(
        self,
        name: &'static str,
        own: impl Fn(Case<'a>, &T) -> String,
    ) -> Self {
        self.column_of_all(name, Series::Notes, |case, finding| match finding {
            Some(finding) => own(case, finding),
            None => cause(case),
        })
    }

    /// Makes it text for a person in place of columns. `write` gets a malformed record's cause.
    pub(crate) fn prose(self, write: impl Fn(Case<'a>, Result<&T, &str>, &mut String)) -> Self {
        let (mut text, mut ends) = (String::new(), Vec::with_capacity(self.findings.0.len()));
        for &Found { case, ref finding, .. } in &self.findings.0 {
            match finding {
                Some(finding) => write(case, Ok(finding), &mut text),
                None => write(case, Err(&crate::write::printable(&cause(case))), &mut text),
            }
            ends.push(text.len());
        }
        Self { results: self.results.with("text", Series::Prose { text, ends }), ..self }
    }

    pub(crate) fn finish(self) -> Results {
        self.results
    }

    /// Finishes it, as the only table of its chunk.
    pub(crate) fn alone(self) -> Tables<'static> {
        Box::new(iter::once(self.results))
    }
}

#[cold]
fn cause(case: Case) -> String {
    case.record().board.as_ref().err().map(ToString::to_string).unwrap_or_default()
}
