use std::iter;

use super::{finding, out_of_budget};
use crate::job::Tables;
use crate::job::sized::{Finding, Line, Shows, SizedCases};
use crate::sizes::{self, Board, Budget};
use crate::{Outcome, Status};

/// A list has them all, and a count all but the last.
const COLUMNS: &[Shows] = &[
    Shows::Puzzle,
    Shows::Status,
    Shows::Count("count"),
    Shows::Capped,
    Shows::Note,
    Shows::Board("solution"),
];

/// A list may have no end, so it comes in tables of this many rows.
const ROWS_A_TABLE: usize = 1024;

/// How to count the solutions of one chunk.
#[derive(Clone, Copy)]
pub(crate) struct Counter<'a> {
    pub(crate) cases: SizedCases<'a>,
    pub(crate) limit: u64,
    pub(crate) budget: Budget<'a>,
}

impl<'a> Counter<'a> {
    pub(crate) fn counts(self) -> Tables<'a> {
        let lines = self.cases.examine(&mut |record| self.count(&record.puzzle));
        self.cases.alone(lines, &COLUMNS[..COLUMNS.len() - 1])
    }

    pub(crate) fn lists(self) -> Tables<'a> {
        let mut lines = (0..self.cases.records.len()).flat_map(move |at| self.list(at));
        let parts =
            iter::repeat_with(move || lines.by_ref().take(ROWS_A_TABLE).collect::<Vec<_>>());
        let parts = parts.enumerate().take_while(|(number, it)| *number == 0 || !it.is_empty());
        Box::new(parts.map(move |(_, lines)| self.cases.table(lines, COLUMNS)))
    }

    fn count(self, puzzle: &Board) -> Finding {
        let (mut all, mut count) = (sizes::solutions(puzzle, self.budget), 0);
        let next = loop {
            match all.next() {
                Some(Ok(_)) if count < self.limit => count += 1,
                next => break next,
            }
        };
        let status = match (count, &next) {
            (0, None) => sizes::without_solution(puzzle),
            (1, None) => Status::Unique,
            (1, Some(Err(Status::GaveUp))) => Status::Solved,
            (0, &Some(Err(status))) | (_, &Some(Err(status @ Status::Wrong))) => status,
            _ => Status::Multiple,
        };
        let mut found =
            Finding { count, is_capped: next.is_some(), ..finding(status, puzzle, self.cases) };
        if status == Status::Multiple {
            found.note = self.why_capped(next.as_ref());
        }
        found
    }

    /// A line for each of a record's solutions, with the count so far; or else one line.
    fn list(self, at: usize) -> Box<dyn Iterator<Item = Line> + 'a> {
        let alone = |finding| Box::new(iter::once(Line { at, is_first: true, finding }));
        let Some(record) = &self.cases.records[at] else { return alone(self.cases.malformed(at)) };
        let status = match (Self { limit: 1, ..self }).count(&record.puzzle) {
            none @ Finding { count: 0, .. } => return alone(none),
            found => found.status,
        };
        let mut all = sizes::solutions(&record.puzzle, self.budget).peekable();
        Box::new((1..=self.limit).map_while(move |count| {
            let board = Some(all.next()?.ok()?);
            let left_out = all.peek().filter(|next| next.is_err() || count == self.limit);
            let (is_capped, note) = (left_out.is_some(), self.why_capped(left_out));
            let finding = Finding { board, count, is_capped, note, ..status.into() };
            Some(Line { at, is_first: count == 1, finding })
        }))
    }

    /// The note for a count that stopped at this `next` of the search.
    fn why_capped(self, next: Option<&Result<Board, Status>>) -> String {
        match next {
            Some(Ok(_)) => {
                format!("there are more solutions; raise {}", (self.cases.naming)("limit"))
            }
            Some(Err(_)) => out_of_budget(&Outcome::GaveUp),
            None => String::new(),
        }
    }
}
