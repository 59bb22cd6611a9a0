//! Marking somebody's answers.

mod closest;
mod fault;
mod totals;

use itertools::Itertools;

pub(crate) use self::closest::MOST_TRIED;
use self::closest::{agreement, closest};
pub use self::fault::Fault;
pub use self::totals::Totals;
use crate::{Answer, Board, Outcome, Status, Threads};

/// How well a puzzle was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Score {
    /// [`Status::Correct`] for any board that solves the puzzle. Another is
    /// [`Status::Incorrect`] if it is full, and otherwise [`Status::Incomplete`].
    /// With no board, it is [`Status::Unreadable`] or [`Status::Missing`].
    pub status: Status,
    /// The board that was marked.
    pub answer: Option<Board>,
    /// How many of the puzzle's blanks it fills rightly.
    pub right: u32,
    /// How many blanks the puzzle has.
    pub blanks: u32,
    /// The first thing that is wrong with the answer.
    pub fault: Option<Fault>,
    /// What `right` was counted against.
    pub basis: Basis,
}

/// The solution that an answer is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Basis {
    /// The puzzle's only one.
    Only,
    /// Of several, the one that agrees with the answer at the most spots.
    Closest,
    /// Of too many to try them all, one that is close to the answer. Another may be closer.
    Close,
    /// The puzzle has none, so no digit is right.
    NoSolution,
}

impl Basis {
    /// What qualifies the count. The choice of a solution matters only to a board that `is_faulty`.
    pub(crate) const fn note(self, is_faulty: bool) -> Option<&'static str> {
        match self {
            Self::NoSolution => Some("the puzzle has no solution"),
            Self::Closest if is_faulty => Some("counted against the closest of several solutions"),
            Self::Close if is_faulty => {
                Some("counted against one of many solutions, which may not be the closest")
            }
            _ => None,
        }
    }
}

/// Marks an answer to a puzzle. Text becomes an [`Answer`] by [`From`], as a board does.
///
/// ```
/// use ninefold::Status;
///
/// # let puzzle: ninefold::Board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.".parse()?;
/// let reply = "I make it 489275136615983742732416589594762813128349657367851924841627395273598461956134279.";
/// let score = ninefold::score(&puzzle, &reply.into());
/// assert_eq!((score.status, score.right, score.blanks), (Status::Incorrect, 52, 53));
/// assert_eq!(score.note(), "9 repeats in row 9 at r9c1 and r9c9");
/// # Ok::<(), ninefold::ParseBoardError>(())
/// ```
pub fn score(puzzle: &Board, answer: &Answer) -> Score {
    Score::of(answer, puzzle, &crate::solve(puzzle))
}

/// [`score`] for each puzzle and its answer, in order.
pub fn score_many(pairs: &[(Board, Answer)], threads: Threads) -> Vec<Score> {
    threads.map(pairs, |pairs| {
        let puzzles = pairs.iter().map(|&(puzzle, _)| puzzle).collect_vec();
        let solved = pairs.iter().zip(crate::solve_many(&puzzles, Threads::ONE));
        solved.map(|((puzzle, answer), outcome)| Score::of(answer, puzzle, &outcome)).collect()
    })
}

impl Score {
    /// [`score`], given what [`solve`](crate::solve) made of the puzzle.
    pub fn of(answer: &Answer, puzzle: &Board, solved: &Outcome) -> Self {
        let (status, board, fault) = match answer {
            Answer::Board(board) if board.solves(puzzle) => (Status::Correct, Some(*board), None),
            Answer::Board(board) => {
                let status = if board.is_full() { Status::Incorrect } else { Status::Incomplete };
                (status, Some(*board), Fault::first(board, puzzle))
            }
            Answer::Unreadable(why) => {
                (Status::Unreadable, None, Some(Fault::Unreadable(why.clone())))
            }
            _ => (Status::Missing, None, None),
        };
        let marked = board.unwrap_or(Board::EMPTY);
        let (right, basis) = match solved {
            Outcome::Unique(solution) => (agreement(puzzle, &marked, solution), Basis::Only),
            Outcome::Multiple(_) => closest(puzzle, &marked),
            _ => (0, Basis::NoSolution),
        };
        let blanks = 81 - puzzle.as_array().iter().flatten().count() as u32;
        Self { status, answer: board, right, blanks, fault, basis }
    }

    /// The fault in words, and anything that qualifies the count. It may be empty.
    pub fn note(&self) -> String {
        let is_in_question = self.answer.is_some() && self.status != Status::Correct;
        let basis = self.basis.note(is_in_question);
        self.fault.iter().map(Fault::to_string).chain(basis.map(String::from)).join("; ")
    }
}
