//! One puzzle a row: in a column, among words, or spread over 81 columns.

mod cells;
mod detect;
mod header;
mod keep;
mod loose;
mod row_names;
mod spread;
mod surplus;
mod titles;

use itertools::Itertools;

use self::header::Header;
use super::buffer::Text;
use super::cause::Cause;
use super::columns::Choice;
use super::fields::{Split, unwrapped};
use super::lines::{Line, Lines};
use super::look::{Look, is_comment, is_silent};
use super::spelling::{plain, seems_rounded};
use super::{Batch, Malformed, Record, Solution};

#[derive(Debug)]
pub(super) struct Table {
    split: Split,
    place: Place,
    choice: Choice,
    /// How many fields most rows have.
    width: usize,
    /// Fields past this many are surplus.
    columns: usize,
    /// The columns that hold a number in most rows.
    numeric: Vec<usize>,
    header: Option<Header>,
    /// The first line that holds a puzzle. Titles are likelier before it.
    body: u64,
    /// The columns in the order to read them, if their names number the cells otherwise.
    order: Option<Vec<usize>>,
    /// The one field that holds the solution, beside a puzzle's 81 cells.
    spelled_solution: Option<usize>,
    /// The names of the columns to keep.
    kept: Vec<String>,
}

/// What the chosen columns mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    /// The user named the column.
    Named,
    /// It was found by its content.
    Found,
    /// Words have no columns, so it is only where a puzzle usually is.
    Usual,
    /// It is the first of 81.
    Cells,
}

/// Puzzles among words, which is what a file that shows no layout may yet hold.
impl Default for Table {
    fn default() -> Self {
        Self {
            split: Split::Words,
            place: Place::Usual,
            choice: Choice::default(),
            width: 1,
            columns: 1,
            numeric: Vec::new(),
            header: None,
            body: 2,
            order: None,
            spelled_solution: None,
            kept: Vec::new(),
        }
    }
}

impl Table {
    pub(super) fn parse(&self, text: &Text) -> Batch {
        let boards = 1 + usize::from(self.choice.solution.is_some());
        let records = Vec::with_capacity(text.bytes.len() / (82 * boards) + 1);
        let mut batch = Batch { records, skipped: 0 };
        for line in Lines::new(&text.bytes, text.line).joined() {
            if self.parse_plain(line, &mut batch.records).is_none() {
                self.parse_any(line, &mut batch);
            }
        }
        batch
    }

    /// Reads a row that has nothing unusual about it, with no allocation.
    #[inline]
    fn parse_plain(&self, line: Line, records: &mut Vec<Record>) -> Option<()> {
        let (puzzle, solution) = self.plain_fields(line.text)?;
        let board = plain(puzzle).filter(|board| !board.is_full() && !seems_rounded(puzzle))?;
        let solution = match solution {
            [] => Solution::Absent,
            text => Solution::Board(plain(text)?),
        };
        records.push(Record { solution, ..Record::new(line.number, Ok(board)) });
        if !self.kept.is_empty() {
            self.keep(records.last_mut()?, &unwrapped(line.text));
        }
        Some(())
    }

    #[inline]
    fn plain_fields<'a>(&self, text: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let Choice { puzzle, solution } = self.choice;
        if text.len() == 81 && puzzle == 0 && self.place != Place::Cells {
            return Some((text, &[]));
        } else if self.place == Place::Cells || is_comment(text) {
            return None;
        }
        let mut fields = self.split.fields(text);
        let found = match solution {
            None => (fields.nth(puzzle)?, &[][..]),
            Some(later) if later > puzzle => (fields.nth(puzzle)?, fields.nth(later - puzzle - 1)?),
            Some(earlier) => {
                let solution = fields.nth(earlier)?;
                (fields.nth(puzzle - earlier - 1)?, solution)
            }
        };
        // Among words, or in surplus fields, there could be another board further on.
        let read = puzzle.max(solution.unwrap_or(0)) + 1;
        let is_alone = fields.unread() < 81
            || self.place != Place::Usual && read + fields.count() <= self.columns;
        is_alone.then_some(found)
    }

    /// Reads any line at all.
    pub(super) fn parse_any(&self, line: Line, batch: &mut Batch) {
        if self.header.as_ref().is_some_and(|header| header.line == line.number) {
            return;
        }
        let text = unwrapped(line.text);
        let fields = self.split.fields(&text).collect_vec();
        let mut record = match self.place {
            Place::Cells => self.read_cells(line.number, &fields),
            Place::Usual => self.read_loose(line.number, &text, &fields),
            Place::Named | Place::Found => self.read_column(line.number, &fields),
        };
        let is_board = record.board.is_ok() && !self.is_spacer(&fields);
        if !is_board && is_silent(&text) {
            return;
        }
        let is_header = self.header.as_ref().is_some_and(|header| header.is_repeated_by(&text));
        let is_comment = is_comment(&text) && !self.is_named_with_hash(&record, &fields);
        if is_comment || is_header || !is_board && !self.is_row(line.number, &text, &fields) {
            batch.skipped += 1;
            return;
        }
        self.keep(&mut record, &text);
        batch.records.push(record);
    }

    fn read_column(&self, line: u64, fields: &[&[u8]]) -> Record {
        let field = |column: usize| fields.get(column).copied().unwrap_or_default();
        let Choice { puzzle, solution } = self.choice;
        let mut record = Record::spelled(line, field(puzzle));
        record.solution = solution.map_or(Solution::Absent, |at| Solution::spelled(field(at)));

        // The columns may change places after the rows that they were chosen from.
        let is_doubtful = match Look::of(field(puzzle)) {
            Look::Partial(_) | Look::Damaged => false,
            Look::Full(_) => true,
            _ => fields.len() != self.width,
        };
        let is_partial = |field: &&[u8]| matches!(Look::of(field), Look::Partial(_));
        if self.place == Place::Found
            && is_doubtful
            && let Some(found) = fields.iter().position(is_partial)
        {
            let cause = Cause::Moved { found: found + 1, expected: puzzle + 1 };
            record.board = Err(Malformed::new(&cause, field(puzzle)));
            record.solution = Solution::Absent;
        } else if record.board.as_ref().is_ok_and(|&own| self.has_second_puzzle(fields, own)) {
            return Record::new(line, Err(Malformed::new(&Cause::TwoPuzzles, b"")));
        }
        record
    }
}
