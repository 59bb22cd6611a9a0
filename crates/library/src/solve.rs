//! Solving boards, and checking other people's solutions.

use ninefold_formats::read::Solution;

use crate::{Board, InvalidBoard, Outcome, Position, Settings, Solver, Status, Threads};

/// Solves a board, and proves whether the solution is the only one. Of several
/// solutions it gives the greatest, read as an 81-digit number.
pub fn solve(board: &Board) -> Outcome {
    solve_many(&[*board], Threads::ONE).remove(0)
}

/// [`solve`] for each board, in order.
pub fn solve_many(boards: &[Board], threads: Threads) -> Vec<Outcome> {
    solve_with(boards, Solver::FAST, Settings::proof(), threads)
}

/// [`solve_many`] with another solver, or other settings.
///
/// ```
/// use ninefold::{Board, Outcome, Settings, Solver, Threads};
///
/// let few_trials = Settings::first_answer().max_trials(10);
/// let outcomes = ninefold::solve_with(&[Board::EMPTY], Solver::LEGACY, few_trials, Threads::ONE);
/// assert_eq!(outcomes, [Outcome::GaveUp]);
/// ```
pub fn solve_with(
    boards: &[Board],
    solver: Solver,
    settings: Settings,
    threads: Threads,
) -> Vec<Outcome> {
    threads.map(boards, |boards| solver.solve_all(boards, settings))
}

/// Whether a board is [`Status::Valid`] or [`Status::Complete`]. It never searches.
///
/// # Errors
///
/// If a row, column or box repeats a digit.
pub fn validate(board: &Board) -> Result<Status, InvalidBoard> {
    board.validate().map(|_| if board.is_full() { Status::Complete } else { Status::Valid })
}

/// How the solution that came with a puzzle fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Expected {
    /// It solves the puzzle, though ours may be another solution.
    Match,
    /// It does not.
    Mismatch,
    /// It is not a board.
    Unreadable,
}

impl Expected {
    /// Judges a record's own solution, if it has one, given our outcome for its `board`.
    #[inline]
    pub fn of(theirs: &Solution, board: &Board, ours: &Outcome) -> Option<Self> {
        Some(match (theirs, ours) {
            (Solution::Absent, _) => return None,
            (Solution::Unreadable, _) => Self::Unreadable,
            // Our own answer has been checked already, and comparing its text is quicker.
            (Solution::Board(theirs), Outcome::Unique(ours))
                if theirs.to_ascii() == ours.to_ascii() =>
            {
                Self::Match
            }
            (Solution::Board(theirs), _) if theirs.solves(board) => Self::Match,
            (Solution::Board(_), _) => Self::Mismatch,
        })
    }

    /// The same for a position, whose candidates their solution must keep to as well.
    pub fn at(theirs: &Solution, position: &Position) -> Option<Self> {
        Some(match theirs {
            Solution::Absent => return None,
            Solution::Unreadable => Self::Unreadable,
            Solution::Board(theirs) if position.is_solved_by(theirs) => Self::Match,
            Solution::Board(_) => Self::Mismatch,
        })
    }

    /// The status that the record gets besides its own, unless it matches.
    pub const fn fault(self) -> Option<Status> {
        match self {
            Self::Match => None,
            Self::Mismatch => Some(Status::Mismatch),
            Self::Unreadable => Some(Status::Unreadable),
        }
    }

    /// The name in an `expected` column.
    pub fn name(self) -> &'static str {
        self.fault().map_or("match", Status::name)
    }
}
