use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

use super::{Basis, Score};
use crate::Status;
use crate::words::{count, counted};

/// The sums of some [`Score`]s. It prints as the share of puzzles and of spots.
///
/// ```
/// use ninefold::{Answer, Board, Totals};
///
/// let solution = *ninefold::solve(&Board::EMPTY).answer().unwrap();
/// let scores = [solution.into(), Answer::Missing].map(|it| ninefold::score(&Board::EMPTY, &it));
/// let totals: Totals = scores.iter().map(Totals::from).sum();
/// assert_eq!(totals.to_string(), "1 of 2 puzzles (50.0%) and 81 of 162 spots (50.0%) right");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Totals {
    /// How many puzzles there were, answered or not.
    pub puzzles: u64,
    /// How many were answered correctly.
    pub correct: u64,
    /// How many nobody could have, as they have no solution.
    pub unsolvable: u64,
    /// How many blanks they all have.
    pub blanks: u64,
    /// How many of those were filled rightly.
    pub right: u64,
}

impl From<&Score> for Totals {
    fn from(score: &Score) -> Self {
        Self {
            puzzles: 1,
            correct: (score.status == Status::Correct).into(),
            unsolvable: (score.basis == Basis::NoSolution).into(),
            blanks: score.blanks.into(),
            right: score.right.into(),
        }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.puzzles += other.puzzles;
        self.correct += other.correct;
        self.unsolvable += other.unsolvable;
        self.blanks += other.blanks;
        self.right += other.right;
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut all = Self::default();
        parts.for_each(|part| all += part);
        all
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzles = share(self.correct, self.puzzles, "puzzle");
        write!(f, "{puzzles} and {} right", share(self.right, self.blanks, "spot"))?;
        if self.unsolvable > 0 {
            write!(f, "; {} with no solution", counted(self.unsolvable, "puzzle"))?;
        }
        Ok(())
    }
}

/// Such as `2 of 3 puzzles (66.7%)`. Only none is 0%, and only all is 100%.
fn share(part: u64, whole: u64, noun: &str) -> String {
    let counts = format!("{} of {}", count(part), counted(whole, noun));
    let percent = match part {
        _ if whole == 0 => return counts,
        0 => 0.0,
        _ if part == whole => 100.0,
        _ => (100.0 * part as f64 / whole as f64).clamp(0.1, 99.9),
    };
    format!("{counts} ({percent:.1}%)")
}
