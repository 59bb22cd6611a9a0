//! A table of solutions, written back into the text that its records came from.

use std::collections::BTreeMap;

use super::{Naming, Numbered, Printed, Results, Series, Standing, Summary};
use crate::Status;
use crate::read::{Batch, Error, Filler, NoRoom, Note, Record, Solution};
use crate::words::{count, counted};
use crate::write::Value;

/// Takes the place of a [`Printer`](super::Printer), for the rows of a
/// [`SolveJob`](crate::jobs::SolveJob) whose reader [keeps its text](crate::read::Options::keeps_text).
#[derive(Clone, Copy, Debug)]
pub struct Filling {
    filler: Filler,
    takes_first: bool,
    naming: Naming,
}

impl Filling {
    /// Fills in each solution that is proven to be the only one.
    pub fn new(filler: Filler) -> Self {
        Self { filler, takes_first: false, naming: str::to_owned }
    }

    /// Whether a solution will do that was only the first to be found.
    pub const fn takes_first(self, takes_first: bool) -> Self {
        Self { takes_first, ..self }
    }

    /// Has a reason name the caller's settings this way.
    pub const fn naming(self, naming: Naming) -> Self {
        Self { naming, ..self }
    }

    /// The text of these records, with their `results` in it. The summary has those left alone.
    ///
    /// # Errors
    ///
    /// If the text could not be given back as it came.
    pub fn print(&self, numbered: &Numbered, results: &Results) -> Result<Printed, Error> {
        let (records, mut left) = (&numbered.batch.records, BTreeMap::new());
        let answers = results.column("solution").map(Series::values).unwrap_or_default();
        let choose = |(row, (record, answer))| match self.wants(record, results, row) {
            Ok(true) => answer,
            Ok(false) => Value::Empty,
            Err(reason) => {
                left.insert(row, reason);
                Value::Empty
            }
        };
        let chosen: Vec<_> = records.iter().zip(answers).enumerate().map(choose).collect();
        let mut filled = chosen.iter().filter(|it| !matches!(it, Value::Empty)).count() as u64;
        let bytes = self.fill(&numbered.batch, &chosen, &mut |row, why| {
            left.insert(row, why.to_string());
            filled -= 1;
        })?;
        let left = left.into_iter().map(|(row, reason)| (records[row].line, reason));
        let mut summary = Summary::of(numbered, results);
        summary.fills = Some(Fills::new(filled, left));
        Ok(Printed { bytes, summary })
    }

    /// The batch's text, with each of the `chosen` that is a board written in.
    fn fill(
        &self,
        batch: &Batch,
        chosen: &[Value],
        refuse: &mut dyn FnMut(usize, NoRoom),
    ) -> Result<Vec<u8>, Error> {
        if let Some(kind) = &batch.layout.kind {
            let boards = chosen
                .iter()
                .map(|it| if let Value::Sized(board, _) = *it { Some(board) } else { None });
            return self.filler.fill_sized(batch, kind, &boards.collect::<Vec<_>>(), refuse);
        }
        let boards =
            chosen.iter().map(|it| if let Value::Board(board) = *it { Some(board) } else { None });
        self.filler.fill(batch, &boards.collect::<Vec<_>>(), refuse)
    }

    /// Whether a record is to get its solution, as it has none, or why it is left alone.
    #[inline]
    fn wants(&self, record: &Record, results: &Results, row: usize) -> Result<bool, String> {
        let Standing { status, remark, .. } = results.rows[row].standing;
        if status == Status::Solved && !self.takes_first {
            return Err(format!(
                "it is not proven unique; {} would fill it in",
                (self.naming)("first")
            ));
        } else if !matches!(status, Status::Unique | Status::Solved) {
            return Err(match results.column("note").map(|it| it.get(row)) {
                Some(Value::Text(note)) if !note.is_empty() => format!("{status}: {note}"),
                _ => status.to_string(),
            });
        }
        let doubt = record.note.filter(|&note| note != Note::GivensOnly);
        match (remark, doubt) {
            (Some(fault), _) => Err(format!(
                "{fault}: what stands as its solution does not solve it; clear that first"
            )),
            _ if !matches!(record.solution, Solution::Absent) => Ok(false),
            (_, Some(doubt)) => Err(doubt.to_string()),
            (None, None) => Ok(true),
        }
    }
}

/// How many records were filled in, and which were left alone.
#[derive(Clone, Debug, Default)]
pub(super) struct Fills {
    filled: u64,
    left: u64,
    /// The line and the reason of the first of those.
    named: Vec<(u64, String)>,
}

impl Fills {
    const MOST_NAMED: usize = 20;

    fn new(filled: u64, left: impl ExactSizeIterator<Item = (u64, String)>) -> Self {
        Self { filled, left: left.len() as u64, named: left.take(Self::MOST_NAMED).collect() }
    }

    pub(super) fn add(&mut self, next: Self) {
        (self.filled, self.left) = (self.filled + next.filled, self.left + next.left);
        self.named.extend(next.named);
        self.named.truncate(Self::MOST_NAMED);
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let more = self.left - self.named.len() as u64;
        let rest = format!(
            "{} left alone; solving without filling gives each a row",
            counted(more, "more record")
        );
        let named =
            self.named.iter().map(|(line, why)| format!("line {line} was left alone: {why}"));
        named.chain((more > 0).then_some(rest))
    }

    pub(super) fn clause(&self) -> String {
        let left = if self.left > 0 {
            format!(", {} left alone", count(self.left))
        } else {
            String::new()
        };
        format!("{} filled in{left}", count(self.filled))
    }
}
