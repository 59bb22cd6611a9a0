use std::fmt;

use ninefold_core::{Board, Spot};
use ninefold_stages::Divergence;

use crate::{Fault, Solver};

/// One solver's fault on one board.
///
/// It prints as a sentence, then the answers on lines of their own, with a caret
/// under the first given that was overwritten, or else the first spot where they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disagreement {
    /// An answer breaks a rule or a given.
    Wrong {
        /// The solver at fault.
        solver: Solver,
        /// The board that it was given.
        givens: Board,
        /// What it answered.
        answer: Board,
        /// The first solver to answer rightly, if any did, and its solution.
        witness: Option<(Solver, Board)>,
    },
    /// A solver found no solution where there is one.
    Missed {
        /// The solver at fault.
        solver: Solver,
        /// The first solver to answer rightly, and its solution.
        witness: (Solver, Board),
    },
    /// A stage of the case study made other trials than the first stage compared,
    /// or a program printed other trials than those of `legacy`.
    Trials {
        /// The solver at fault.
        solver: Solver,
        /// The first differing trial.
        divergence: Divergence,
    },
    /// A program crashed, hung, or printed something other than one answer a puzzle.
    Failed {
        /// The solver at fault.
        solver: Solver,
        /// What it did.
        fault: Fault,
    },
}

impl Disagreement {
    /// The solver at fault.
    pub const fn solver(&self) -> Solver {
        match *self {
            Self::Wrong { solver, .. }
            | Self::Missed { solver, .. }
            | Self::Trials { solver, .. }
            | Self::Failed { solver, .. } => solver,
        }
    }

    /// Whether it is over an answer or a trial. A program that fails has said nothing to dispute.
    pub(super) const fn is_dispute(&self) -> bool {
        !matches!(self, Self::Failed { .. })
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { solver, givens, answer, witness } => {
                let (name, right) =
                    witness.map_or(("the puzzle", *givens), |(by, it)| (by.name, it));
                write!(f, "{solver} is wrong")?;
                wrong_answer(f, givens, (solver.name, answer), (name, &right))
            }
            Self::Missed { solver, witness: (by, solution) } => {
                write!(f, "{solver} finds no solution, but {by} finds one\n{by}  {solution}")
            }
            Self::Trials { divergence, .. } => divergence.fmt(f),
            Self::Failed { solver, fault } => write!(f, "{solver} {fault}"),
        }
    }
}

/// Prints a wrong answer above a right one, or above the givens.
fn wrong_answer(
    f: &mut fmt::Formatter<'_>,
    givens: &Board,
    (culprit, answer): (&str, &Board),
    (other, right): (&str, &Board),
) -> fmt::Result {
    let differs = |&(spot, digit): &(Spot, _)| answer[spot] != Some(digit);
    let difference = givens.filled().chain(right.filled()).find(differs);
    if let Some((spot, digit)) = difference {
        let found = answer[spot].map_or_else(|| "a blank".into(), |digit| digit.to_string());
        write!(f, ": it has {found} at {spot}, where {other} has {digit}")?;
        if givens[spot].is_some() {
            write!(f, ". That {digit} is a given, which it overwrote")?;
        }
    }
    let width = culprit.chars().count().max(other.chars().count());
    write!(f, "\n{culprit:width$}  {answer}\n{other:width$}  {right}")?;
    difference.map_or(Ok(()), |(spot, _)| {
        write!(f, "\n{:indent$}^", "", indent = width + 2 + spot.index())
    })
}
