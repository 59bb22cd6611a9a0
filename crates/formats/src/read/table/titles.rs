//! Telling a row whose puzzle is missing or ruined from a title.

use itertools::Itertools;
use ninefold_core::Board;

use super::{Place, Table};
use crate::read::Record;
use crate::read::fields::Split;
use crate::read::look::{Look, holds_puzzle, is_mostly_cells};
use crate::read::spelling::bare;

impl Table {
    /// Whether a line that holds no board is a row that should have.
    pub(super) fn is_row(&self, line: u64, text: &[u8], fields: &[&[u8]]) -> bool {
        let filled = fields.iter().positions(|field| !bare(field).is_empty()).collect_vec();
        let is_alike = fields.len() == self.width && filled.len() >= 2;
        holds_puzzle(text)
            || match &self.header {
                Some(header) if line < header.line => false,
                Some(_) => is_mostly_cells(text) || !self.is_lone_title(fields, &filled),
                None if is_alike && has_numbers(fields, &self.numeric) => true,
                None if line < self.body => is_mostly_cells(text) && !is_count_or_date(text),
                None => is_mostly_cells(text) || is_alike && self.split.is_delimited(),
            }
    }

    /// Whether a line that starts like a comment is a row with a name such as `#a1`.
    pub(super) fn is_named_with_hash(&self, record: &Record, fields: &[&[u8]]) -> bool {
        let [name, ..] = fields else { return false };
        let is_attempt = |field: &&[u8]| Look::of(field).is_attempt();
        matches!(bare(name), [b'#', next, ..] if !next.is_ascii_whitespace())
            && self.split.is_delimited()
            && (fields.len() == self.width || fields.len() == self.columns)
            && self.choice.puzzle > 0
            && self.choice.solution != Some(0)
            && (record.board.as_ref().is_ok_and(|board| *board != Board::EMPTY)
                || fields.get(self.choice.puzzle).is_some_and(is_attempt))
    }

    /// Under a header, a title is one piece of text that fits no column.
    fn is_lone_title(&self, fields: &[&[u8]], filled: &[usize]) -> bool {
        match *filled {
            [column] if column == self.choice.puzzle && self.place != Place::Cells => {
                // A footer such as `3 puzzles generated in 0.1 seconds` has no other columns.
                fields.len() == 1 && self.width > 2 && Split::Spaces.fields(fields[0]).count() > 3
            }
            [column] => {
                fields.len() < self.width
                    || self.numeric.contains(&column)
                    || self.place == Place::Cells
            }
            _ => filled.is_empty(),
        }
    }
}

/// Whether a field is an id, a rating, a date or the like.
pub(super) fn is_numeric(field: &[u8]) -> bool {
    let text = bare(field);
    text.len() < 25 && is_mostly_cells(text)
}

/// Whether there are such columns, and each holds a number.
pub(super) fn has_numbers(fields: &[&[u8]], columns: &[usize]) -> bool {
    let is_number = |&column: &usize| fields.get(column).is_some_and(|field| is_numeric(field));
    !columns.is_empty() && columns.iter().all(is_number)
}

/// Whether a line is a count of puzzles, a date, or a few short numbers.
fn is_count_or_date(text: &[u8]) -> bool {
    let words = Split::Words.fields(text).collect_vec();
    match words[..] {
        [[b'0']]
        | [[_, _, _, _, b'-', _, _, b'-', _, _] | [_, _, b'.', _, _, b'.', _, _, _, _], ..] => true,
        [count @ [b'1'..=b'9', ..]] => count.len() < 9 && count.iter().all(u8::is_ascii_digit),
        _ => words.len() > 1 && text.len() < 20 && !text.contains(&b','),
    }
}
