//! The work that any thread may do: rows to records, and then the cause of each that failed.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::rows::read_row;
use super::{documents, sized};
use crate::read::diagnose::field;
use crate::read::model::{
    Answer, Batch, Cause, Layout, Malformed, Record, Shape, Solution, Solutions,
};
use crate::read::parse::{answer, table};
use crate::read::split::{Line, Piece, Text};

/// A run of whole records, not yet parsed. It can be sent to another thread.
#[derive(Debug)]
pub struct Chunk {
    pub(super) work: Work,
    pub(super) layout: Arc<Layout>,
    /// The line of a header after which the layout no longer holds.
    pub(super) second_header: Option<u64>,
    /// Where the layout's kept columns are among all that a workbook has, if it has several sheets.
    pub(super) places: Option<(Vec<usize>, usize)>,
    /// The text that its records stand in, if that is kept.
    pub(super) text: Option<Text>,
}

#[derive(Debug)]
pub(super) enum Work {
    Rows(Piece),
    /// In some layouts only parsing can tell where a record ends.
    Done(Batch),
}

impl Chunk {
    pub(super) fn new(work: Work, layout: &Arc<Layout>) -> Self {
        Self { work, layout: Arc::clone(layout), second_header: None, places: None, text: None }
    }

    /// Parses the records. There may be none.
    pub fn parse(self) -> Batch {
        let mut batch = self.work.parse(&self.layout);
        if let Some(text) = self.text {
            (batch.text, batch.first_line) = (text.bytes, text.line);
        }
        for record in &mut batch.records {
            if let Some(header) = self.second_header.filter(|&header| record.line > header) {
                record.board = Err(Malformed::new(Cause::SecondHeader(header), b""));
            }
            if let Err(malformed) = &mut record.board {
                if self.layout.kind.is_none() || !matches!(malformed.kind(), Cause::Size(_)) {
                    field::explain(malformed);
                }
                if let Some(sheet) = self.layout.sheet.as_ref().filter(|_| self.places.is_some()) {
                    *malformed = malformed.clone().at("sheet", sheet);
                }
                record.columns.resize(self.layout.kept.len(), String::new());
            }
            if let Some(unread) = &mut record.unread_answer {
                field::explain(unread);
            }
            if self.layout.solutions == Solutions::Ignored {
                record.solution = Solution::Absent;
            }
            if let Some((places, count)) = &self.places {
                let own = std::mem::replace(&mut record.columns, vec![String::new(); *count]);
                places.iter().zip(own).for_each(|(&place, value)| record.columns[place] = value);
            }
        }
        batch
    }
}

/// Reads a board, a nested list, or the last grid in a longer reply.
///
/// ```
/// use ninefold_formats::read::Answer;
///
/// let (draft, last) = ("1".repeat(81), "2".repeat(81));
/// let reply = format!("It is {draft}. No, wait: **{last}**");
/// assert_eq!(Answer::from(&*reply), Answer::Board(last.parse()?));
/// # Ok::<(), ninefold_core::ParseBoardError>(())
/// ```
impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        let mut answer = answer::of_text(text.as_bytes());
        if let Self::Unreadable(unread) = &mut answer {
            field::explain(unread);
        }
        answer
    }
}

impl Work {
    pub(super) fn parse(self, layout: &Arc<Layout>) -> Batch {
        let mut batch = Batch::of(layout);
        if let (Self::Rows(piece), Some(kind)) = (&self, &layout.kind) {
            sized::read(layout, kind, piece, &mut batch);
            return batch;
        }
        match self {
            Self::Done(done) => return Batch { layout: Arc::clone(layout), ..done },
            Self::Rows(Piece::Text(text)) if layout.shape == Shape::Json => {
                documents::read_json_lines(layout, &text, &mut batch);
            }
            Self::Rows(Piece::Text(text)) => {
                let boards = 1 + usize::from(matches!(layout.solutions, Solutions::Column(_)));
                batch.records.reserve_exact(text.bytes.len() / ((81 + 1) * boards) + 1);
                dispatch!(Level::new(), _ => for line in text.lines() {
                    read_line(layout, line, &mut batch);
                });
            }
            Self::Rows(sheet) => sheet.rows().for_each(|row| read_row(layout, &row, &mut batch)),
        }
        batch
    }
}

#[inline(always)]
fn read_line(layout: &Layout, line: Line, batch: &mut Batch) {
    let Some((board, solution)) = table::read_plain(layout, line) else {
        return read_unusual(layout, line, batch);
    };
    batch.records.push(Record { solution, ..Record::new(line.number, Ok(board)) });
    if !layout.kept.is_empty() {
        keep_last(layout, line, batch);
    }
}

fn read_unusual(layout: &Layout, line: Line, batch: &mut Batch) {
    let Some(marks) = table::read_marks(layout, line) else {
        return read_row(layout, &line.into(), batch);
    };
    batch.records.push(marks);
    keep_last(layout, line, batch);
}

/// Gives the last record the columns of its `line`.
fn keep_last(layout: &Layout, line: Line, batch: &mut Batch) {
    let kept = batch.records.pop().map(|record| table::keep(layout, &line.into(), record));
    batch.records.extend(kept);
}
