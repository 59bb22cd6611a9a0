use ninefold_core::Board;

use super::cause::Cause;
use super::record::{Malformed, Record, Solution};

/// What somebody, such as a model or a pupil, gave for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Answer {
    /// Nothing.
    Missing,
    /// This board, which may have blanks or break the rules.
    Board(Board),
    /// Something that is not a board, for this reason.
    Unreadable(Malformed),
}

impl From<Board> for Answer {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl Record {
    /// The record's solution as an answer. See
    /// [`SolutionColumn::Answers`](crate::read::SolutionColumn::Answers).
    pub fn answer(&self) -> Answer {
        match (&self.unread_answer, self.solution) {
            (Some(why), _) => Answer::Unreadable(Malformed::clone(why)),
            (None, Solution::Board(board)) => Answer::Board(board),
            (None, Solution::Absent) => Answer::Missing,
            (None, Solution::Unreadable) => Answer::Unreadable(Malformed::new(Cause::NoGrid, b"")),
        }
    }

    /// Gives the record this answer, in place of any solution.
    pub fn set_answer(&mut self, answer: Answer) {
        (self.solution, self.unread_answer) = match answer {
            Answer::Missing => (Solution::Absent, None),
            Answer::Board(board) => (Solution::Board(board), None),
            Answer::Unreadable(why) => (Solution::Unreadable, Some(Box::new(why))),
        };
    }
}
