//! Solving as a person would, and saying how.

use std::fmt;

use itertools::Itertools;
use ninefold_logic::{Solution, Walk};

use crate::checked::CheckedMove;
use crate::proper::map_proper;
use crate::words::counted;
use crate::{
    Board, Candidates, Improper, Notation, Proper, Status, Step, Technique, Techniques, Threads,
};

/// The steps through a puzzle, and where they end. It prints as a numbered list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Explanation {
    /// What was wrong with a player's position. The steps begin with these taken back.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub mistakes: Vec<CheckedMove>,
    /// The pencil marks before the first step.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub start: Candidates,
    /// Each is the simplest that applies after those before it.
    pub steps: Vec<Step>,
    /// Why there are no more.
    pub end: End,
}

/// Why an [`Explanation`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum End {
    /// The board is full.
    Solved,
    /// Only a hint was asked for.
    Paused,
    /// The chosen techniques go no further.
    #[non_exhaustive]
    Stuck {
        /// How far they got.
        board: Board,
        /// The simplest technique that would go on.
        next: Technique,
    },
}

/// Solves a puzzle as a person would, by the simplest step each time.
///
/// # Errors
///
/// If it has no solution, or several.
pub fn explain(board: &Board) -> Result<Explanation, Improper> {
    Ok(crate::prove(board)?.explain(&Techniques::all()))
}

/// [`explain`] for each board, in order.
pub fn explain_many(boards: &[Board], threads: Threads) -> Vec<Result<Explanation, Improper>> {
    let all = Techniques::all();
    map_proper(boards, threads, |proper| proper.explain(&all))
}

/// Only the first step of [`explain`].
///
/// # Errors
///
/// If the puzzle has no solution, or several.
pub fn hint(board: &Board) -> Result<Explanation, Improper> {
    Ok(crate::prove(board)?.hint(&Techniques::all()))
}

impl Proper {
    /// The steps that these techniques can take.
    pub fn explain(&self, techniques: &Techniques) -> Explanation {
        Explanation::of(self.walk(), techniques, |_| false)
    }

    /// The first of them.
    pub fn hint(&self, techniques: &Techniques) -> Explanation {
        Explanation::of(self.walk(), techniques, |_| true)
    }

    fn walk(&self) -> Walk {
        Walk::new(self.puzzle(), Solution::Unique(*self.solution()))
    }
}

impl Explanation {
    /// The steps of a walk, as far as one that `is_enough`.
    pub(crate) fn of(
        mut walk: Walk,
        techniques: &Techniques,
        is_enough: fn(&Step) -> bool,
    ) -> Self {
        let start = walk.candidates().clone();
        let next = || walk.next_using(|technique| techniques.contains(technique));
        let steps =
            std::iter::from_fn(next).take_while_inclusive(|it| !is_enough(it)).collect_vec();
        let board = *walk.candidates().board();
        let end = if steps.last().is_some_and(is_enough) {
            End::Paused
        } else {
            walk.next().map_or(End::Solved, |next| End::Stuck { board, next: next.technique() })
        };
        Self { mistakes: Vec::new(), start, steps, end }
    }

    /// [`Status::Unique`], or [`Status::Unsolvable`] for a position with a mistake.
    pub const fn status(&self) -> Status {
        if self.mistakes.is_empty() { Status::Unique } else { Status::Unsolvable }
    }

    /// A line for each of the mistakes, to come before the steps.
    pub fn corrections(&self) -> impl Iterator<Item = String> {
        self.mistakes.iter().map(|mistake| format!("Mistake: {mistake} Take it back."))
    }

    /// A sentence on how it ends. A hint has none.
    pub fn closing(&self) -> Option<String> {
        let steps = counted(self.steps.len() as u64, "step");
        let hardest = self.steps.iter().map(Step::technique).max();
        match (self.end, hardest) {
            (End::Paused, _) => None,
            (End::Solved, None) => Some("The board is already full.".to_owned()),
            (End::Solved, Some(hardest)) => {
                Some(format!("Solved in {steps}. The hardest: {}.", hardest.title()))
            }
            (End::Stuck { board, .. }, _) => {
                let blanks = counted(81 - board.filled().count() as u64, "spot");
                Some(format!("Stuck after {steps}, with {blanks} blank: {board}."))
            }
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.corrections()
            .chain(self.lines(Notation::Words))
            .chain(self.closing())
            .format("\n")
            .fmt(f)
    }
}
