use std::fmt;

use super::figures::counted;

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
    /// Some solver was at fault.
    Disagree {
        /// On how many puzzles.
        puzzles: u64,
    },
    /// No puzzle was finished by two solvers.
    NothingCompared,
}

impl Verdict {
    /// Whether something was compared, and no solver was at fault.
    pub const fn is_agreement(self) -> bool {
        matches!(self, Self::AllAgree { .. } | Self::FinishersAgree { .. })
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
            Self::NothingCompared => {
                f.write_str("Nothing was compared: no puzzle was finished by two solvers.")
            }
        }
    }
}
