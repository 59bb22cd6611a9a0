//! A puzzle among other words, which may differ in number from line to line.

use itertools::Itertools;

use super::Table;
use crate::read::cause::Cause;
use crate::read::fields::Split;
use crate::read::look::Look;
use crate::read::spelling::without_comment;
use crate::read::{Malformed, Record, Solution};

impl Table {
    pub(super) fn read_loose(&self, line: u64, text: &[u8], fields: &[&[u8]]) -> Record {
        let is_attempt = |at: usize| fields.get(at).is_some_and(|f| Look::of(f).is_attempt());
        let is_usual = fields.len() == self.width;
        let has_solutions = self.choice.solution.is_some();
        if is_usual
            && is_attempt(self.choice.puzzle)
            && self.choice.solution.is_some_and(is_attempt)
        {
            return self.read_column(line, fields);
        }

        let mut attempts = likeliest_first(text, has_solutions);
        let malformed = |cause| Record::new(line, Err(Malformed::new(&cause, b"")));
        // Spaces may be blanks, or may part the rows of one board, or be a slip in it.
        let whole = Record::spelled(line, text);
        let is_whole = whole.board.is_ok() || self.width == 1 && text.len() < 100;
        match (attempts.next(), attempts.next()) {
            (None, _) if is_usual && !is_whole => self.read_column(line, fields),
            (None, _) => whole,
            (Some((Look::Damaged | Look::Faint, _)), _) if is_whole => whole,
            (Some((Look::Partial(a), _)), Some((Look::Partial(b), _))) if a != b => {
                malformed(Cause::TwoPuzzles)
            }
            (Some((Look::Full(_), _)), None) if has_solutions => malformed(Cause::Missing),
            (Some((_, puzzle)), next) => {
                let solution = match next {
                    Some((Look::Full(board), _)) => Solution::Board(board),
                    Some((Look::Damaged, _)) if has_solutions => Solution::Unreadable,
                    _ => Solution::Absent,
                };
                Record { solution, ..Record::spelled(line, puzzle) }
            }
        }
    }
}

/// The words that may be boards, from the likeliest to be the puzzle.
fn likeliest_first(text: &[u8], has_solutions: bool) -> impl Iterator<Item = (Look, &[u8])> {
    let words = Split::Words.fields(without_comment(text)).map(|word| (Look::of(word), word));
    words.filter(|(look, _)| look.is_possible()).sorted_by_key(|(look, _)| match look {
        Look::Partial(_) => 0,
        Look::Damaged => 1,
        Look::Faint if has_solutions => 2,
        Look::Full(_) => 3,
        _ => 4,
    })
}
