//! Proving that a puzzle has exactly one solution, and rating one that has.

use itertools::Itertools;

use crate::{Board, Digit, InvalidBoard, Move, Outcome, Puzzle, Rating, Spot, Status, Threads};

/// A puzzle that is proven to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Proper {
    puzzle: Puzzle,
    solution: Board,
}

impl Proper {
    /// The givens.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Their only solution.
    pub const fn solution(&self) -> &Board {
        &self.solution
    }

    /// How hard it is for a person.
    pub fn rate(&self) -> Rating {
        ninefold_logic::rate(&self.puzzle, &self.solution)
    }
}

/// Why a board is not a proper puzzle. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Improper {
    /// The givens repeat a digit.
    #[error(transparent)]
    Invalid(#[from] InvalidBoard),
    /// There are several solutions.
    #[error("it has more than one solution; {spot} is {} in one and {} in another", digits[0], digits[1])]
    #[non_exhaustive]
    Multiple {
        /// A spot where two of them differ.
        spot: Spot,
        /// What each has there.
        digits: [Digit; 2],
    },
    /// There is no solution, as the givens rule out all nine digits at this spot.
    #[error("the givens leave no digit for {0}")]
    NoDigitFor(Spot),
    /// There is no solution, for a reason that takes a search to find.
    #[error("the givens break no rule, but no solution keeps them all")]
    Unsolvable,
    /// A position has no solution, and its givens alone have several.
    #[error("no solution keeps all the digits and candidates of the position")]
    DeadEnd,
    /// A position has no solution, though its givens have one.
    #[error("{} {} wrong", mistakes.iter().format(", "), if mistakes.len() == 1 { "is" } else { "are" })]
    #[non_exhaustive]
    Mistaken {
        /// The wrong digits, and the true candidates that were struck out.
        mistakes: Vec<Move>,
        /// Whether a row, column or box now repeats a digit.
        repeats: bool,
    },
    /// A player's grid does not belong with the puzzle.
    #[error("the grid changes {changed} of the givens, so it must be of another puzzle")]
    #[non_exhaustive]
    OtherPuzzle {
        /// How many givens it has another digit for.
        changed: usize,
    },
}

impl Improper {
    /// [`Status::Invalid`], [`Status::Multiple`] or [`Status::Unsolvable`].
    pub const fn status(&self) -> Status {
        match self {
            Self::Invalid(_) | Self::OtherPuzzle { .. } | Self::Mistaken { repeats: true, .. } => {
                Status::Invalid
            }
            Self::Multiple { .. } => Status::Multiple,
            Self::NoDigitFor(_) | Self::Unsolvable | Self::DeadEnd | Self::Mistaken { .. } => {
                Status::Unsolvable
            }
        }
    }

    /// The reason and, if these `givens` have no solution, [which are at fault](crate::why_unsolvable).
    pub fn in_full(&self, givens: &Board) -> String {
        let is_of_givens = matches!(self, Self::NoDigitFor(_) | Self::Unsolvable);
        match is_of_givens.then(|| crate::why_unsolvable(givens)).flatten() {
            Some(contradiction) => format!("{self}. {contradiction}"),
            None => self.to_string(),
        }
    }
}

/// Proves that a board has exactly one solution.
///
/// # Errors
///
/// If it has none, or several.
pub fn prove(board: &Board) -> Result<Proper, Improper> {
    judge(board, &crate::solve(board))
}

/// [`prove`] for each board, in order.
pub fn prove_many(boards: &[Board], threads: Threads) -> Vec<Result<Proper, Improper>> {
    map_proper(boards, threads, |&proper| proper)
}

/// Rates how hard a puzzle is for a person.
///
/// # Errors
///
/// If it has no solution, or several.
pub fn rate(board: &Board) -> Result<Rating, Improper> {
    Ok(prove(board)?.rate())
}

/// [`rate`] for each board, in order.
pub fn rate_many(boards: &[Board], threads: Threads) -> Vec<Result<Rating, Improper>> {
    map_proper(boards, threads, Proper::rate)
}

/// Proves each board, and has `work` study those that are proper.
pub(crate) fn map_proper<T: Send>(
    boards: &[Board],
    threads: Threads,
    work: impl Fn(&Proper) -> T + Sync,
) -> Vec<Result<T, Improper>> {
    threads.map(boards, |boards| {
        let solved = boards.iter().zip(crate::solve_many(boards, Threads::ONE));
        solved.map(|(board, outcome)| judge(board, &outcome).map(|proper| work(&proper))).collect()
    })
}

fn judge(board: &Board, outcome: &Outcome) -> Result<Proper, Improper> {
    let puzzle = board.validate()?;
    match *outcome {
        Outcome::Unique(solution) => Ok(Proper { puzzle, solution }),
        Outcome::Multiple(solution) => Err(ambiguity(&solution, crate::solutions(board))),
        // To call this unsolvable would pass a fault of ours off as a fact about the puzzle.
        Outcome::Wrong(answer) => unreachable!("the engine answered {board} with {answer}"),
        _ => Err(dead_end(board)),
    }
}

/// Where one `solution` differs from another of `all`.
pub(crate) fn ambiguity(solution: &Board, mut all: impl Iterator<Item = Board>) -> Improper {
    let difference = |other: Board| {
        let mut pairs = solution.filled().zip(other.filled());
        let ((spot, one), (_, another)) = pairs.find(|(ours, theirs)| ours != theirs)?;
        Some(Improper::Multiple { spot, digits: [one, another] })
    };
    all.find_map(difference).expect("a second solution was proven")
}

fn dead_end(board: &Board) -> Improper {
    let has_no_digit = |&spot: &Spot| board[spot].is_none() && board.free_digits(spot).is_empty();
    Spot::ALL.into_iter().find(has_no_digit).map_or(Improper::Unsolvable, Improper::NoDigitFor)
}
