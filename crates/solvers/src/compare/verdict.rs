use std::fmt;

use super::figures::{count, counted};
use crate::Solver;

/// What a whole comparison comes to. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every solver finished every compared puzzle, and none was at fault.
    AllAgree {
        /// How many solvers.
        solvers: u64,
        /// How many puzzles were compared.
        puzzles: u64,
    },
    /// No solver was at fault, though some gave up on puzzles that others finished.
    FinishersAgree {
        /// How many puzzles at least two solvers finished.
        puzzles: u64,
    },
    /// Some solver was at fault where another was not.
    Disagree {
        /// On how many puzzles.
        puzzles: u64,
    },
    /// No puzzle was finished by two solvers, and no two made the same trials.
    NothingCompared,
    /// No solver was at fault, though some puzzles were compared only by their trials.
    AgreeWithinBudget {
        /// How many puzzles were compared.
        puzzles: u64,
        /// On how many of them two solvers made the same trials, but fewer than two finished.
        unfinished: u64,
    },
    /// A program failed, and no solver was otherwise at fault.
    Failed {
        /// The first solver that failed, in the comparison's order.
        solver: Solver,
        /// How many more did.
        others: u64,
        /// How many puzzles were compared all the same.
        puzzles: u64,
    },
    /// Some solver was at fault, but only where no other did better, as when it runs alone.
    WentWrong {
        /// The first solver that was found at fault.
        solver: Solver,
        /// How many more were.
        others: u64,
        /// On how many puzzles.
        puzzles: u64,
    },
}

impl Verdict {
    /// Whether something was compared, and no solver was at fault.
    pub const fn is_agreement(self) -> bool {
        matches!(
            self,
            Self::AllAgree { .. } | Self::FinishersAgree { .. } | Self::AgreeWithinBudget { .. }
        )
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AllAgree { solvers: 2, puzzles } => {
                write!(f, "Both solvers agree on {}.", counted(puzzles, "puzzle"))
            }
            Self::AllAgree { solvers, puzzles } => {
                write!(f, "All {solvers} solvers agree on {}.", counted(puzzles, "puzzle"))
            }
            Self::FinishersAgree { puzzles } => {
                write!(f, "The solvers that finished agree on {}.", counted(puzzles, "puzzle"))
            }
            Self::Disagree { puzzles } => {
                write!(f, "The solvers disagree on {}.", counted(puzzles, "puzzle"))
            }
            Self::WentWrong { solver, others, puzzles } => {
                write!(f, "{solver} ")?;
                if others > 0 {
                    write!(f, "and {} ", counted(others, "other solver"))?;
                }
                write!(f, "went wrong on {}.", counted(puzzles, "puzzle"))
            }
            Self::NothingCompared => {
                f.write_str("Nothing was compared: no puzzle was finished by two solvers.")
            }
            Self::AgreeWithinBudget { puzzles, unfinished } => {
                write!(f, "The solvers agree on {}, ", counted(puzzles, "puzzle"))?;
                if unfinished < puzzles {
                    write!(f, "on {} of them ", count(unfinished))?;
                }
                f.write_str("as far as the budget went.")
            }
            Self::Failed { solver, others, puzzles } => {
                match others {
                    0 => write!(f, "{solver} failed.")?,
                    _ => write!(f, "{solver} and {} failed.", counted(others, "other program"))?,
                }
                match puzzles {
                    0 => Ok(()),
                    _ => {
                        write!(f, " Otherwise the solvers agree on {}.", counted(puzzles, "puzzle"))
                    }
                }
            }
        }
    }
}
