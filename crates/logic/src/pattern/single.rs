//! What is left of a spot's nine digits, or of a digit's nine places in a unit: one, or none.

use ninefold_core::{Digit, Spot, Unit};

use crate::Candidate;

/// The digit's last place in `unit`; or with no unit, the spot's last candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Single {
    pub(crate) candidate: Candidate,
    pub(crate) unit: Option<Unit>,
}

/// What a false assumption ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    NoCandidate(Spot),
    NoPlace(Digit, Unit),
}

impl Single {
    /// The nine candidates of which this is the last.
    pub(crate) fn options(self) -> [Candidate; 9] {
        let Candidate { spot, digit } = self.candidate;
        let otherwise = self.unit.map(|unit| Contradiction::NoPlace(digit, unit));
        otherwise.unwrap_or(Contradiction::NoCandidate(spot)).options()
    }
}

impl Contradiction {
    /// The nine candidates of which none is left.
    pub(crate) fn options(self) -> [Candidate; 9] {
        match self {
            Self::NoCandidate(spot) => Digit::ALL.map(|digit| Candidate { spot, digit }),
            Self::NoPlace(digit, unit) => unit.spots().map(|spot| Candidate { spot, digit }),
        }
    }
}
