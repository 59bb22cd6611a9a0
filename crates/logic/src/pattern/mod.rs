//! The evidence for a step: all that is needed to word it and to mark it on a grid.

mod forcing_chain;
mod single;

use ninefold_core::{Digit, DigitSet, Spot, Unit};

pub(crate) use self::forcing_chain::{ForcingChain, Loss};
pub(crate) use self::single::{Contradiction, Single};
use crate::Candidate;
use crate::sets::{CandidateSet, SpotSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Single(Single),
    /// In `base`, the digit can go only where `cover` crosses it.
    Locked {
        digit: Digit,
        base: Unit,
        cover: Unit,
    },
    /// The spots can hold only the digits, and are as many.
    NakedSubset(Group),
    /// The digits can go only in the spots, and are as many.
    HiddenSubset(Group),
    /// In the base lines, the digit can go only in the cover lines or at a fin.
    Fish {
        digit: Digit,
        base: Vec<Unit>,
        cover: Vec<Unit>,
        fins: SpotSet,
    },
    /// In `home`, the digit can go only `inside`, which is within the two `arms`.
    /// The link's near end lies in the first arm.
    EmptyRectangle {
        digit: Digit,
        home: Unit,
        inside: SpotSet,
        arms: [Unit; 2],
        link: StrongLink,
    },
    /// Each pincer is `digit` unless it is its own, which the pivot can be too.
    Wing {
        digit: Digit,
        pivot: Spot,
        pivot_digits: DigitSet,
        pincers: [Candidate; 2],
    },
    /// Each pincer is `digit` or `linked`, and sees one end of the link on `linked`.
    WWing {
        digit: Digit,
        linked: Digit,
        pincers: [Spot; 2],
        link: StrongLink,
    },
    /// The corners can't all hold just `pair`.
    Rectangle {
        pair: DigitSet,
        floor: SpotSet,
        roof: SpotSet,
        way_out: WayOut,
    },
    /// Without this candidate, every one left would come in twos.
    Bug(Candidate),
    /// Each link's outcome excludes the next link's premise.
    Chain(Vec<Link>),
    /// Each set has one digit too many, and at most one of them holds each `link`.
    AlmostLocked {
        sets: [Group; 2],
        links: DigitSet,
        /// The marks of the whole board, which tell where in a set each digit can go.
        marks: Box<CandidateSet>,
    },
    Forcing(ForcingChain),
    /// The spot, with the candidates that there were to choose from.
    Guess(Spot, DigitSet),
}

/// Some spots of a unit, and some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) unit: Unit,
    pub(crate) spots: SpotSet,
    pub(crate) digits: DigitSet,
}

/// A digit's only two places in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrongLink {
    pub(crate) unit: Unit,
    pub(crate) near: Spot,
    pub(crate) far: Spot,
}

/// If `unless` is false, `then` is a single.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) unless: Candidate,
    pub(crate) then: Single,
}

/// How the roof of a unique rectangle avoids holding just the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayOut {
    /// Only this corner has other candidates.
    LoneCorner(Spot),
    /// This is the roof's only other candidate.
    SharedExtra(Digit),
    /// The roof's other candidates act as one more spot of a naked subset.
    Subset { extras: DigitSet, subset: Group },
    /// The roof must hold this digit of the pair, so it can't hold the other.
    Locked(Digit, Unit),
}
