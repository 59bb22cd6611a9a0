use crate::read::{Cause, Malformed};
use crate::{Board, Conflict, Digit, Spot};

/// What is wrong with an answer. It prints as a note.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Fault {
    /// It has another digit in place of a given.
    #[error("{spot} is given as {given}, but the answer has {found}")]
    #[non_exhaustive]
    ChangedGiven {
        /// Where the given is.
        spot: Spot,
        /// The puzzle's digit.
        given: Digit,
        /// The answer's.
        found: Digit,
    },
    /// It has a digit twice in a row, column or box.
    #[error("{0}")]
    Repeat(Conflict),
    /// It leaves this spot blank.
    #[error("{0} is blank")]
    Blank(Spot),
    /// It is not a board.
    #[error("{}", why_unreadable(.0))]
    Unreadable(Malformed),
}

impl Fault {
    /// A changed given if there is one, or else a repeat, or else a blank.
    pub(super) fn first(answer: &Board, puzzle: &Board) -> Option<Self> {
        let changed = |(spot, given)| {
            let found = answer[spot].filter(|&found| found != given)?;
            Some(Self::ChangedGiven { spot, given, found })
        };
        let repeat = || answer.validate().err()?.conflicts().first().copied().map(Self::Repeat);
        let blank = || Spot::ALL.into_iter().find(|&spot| answer[spot].is_none()).map(Self::Blank);
        puzzle.filled().find_map(changed).or_else(repeat).or_else(blank)
    }
}

/// The reader's cause, unless that would speak of a puzzle, or of its zeros.
fn why_unreadable(why: &Malformed) -> String {
    match why.kind() {
        Cause::NoGrid | Cause::Spelling | Cause::Missing => "the answer holds no grid".to_owned(),
        Cause::Length(cells) | Cause::LostZeros(cells) => {
            format!("the answer has {cells} cells, not 81")
        }
        Cause::Rows(rows) => format!("the answer has {rows} rows, not 9"),
        Cause::Destroyed => "a spreadsheet destroyed the answer by storing it as a number; \
                             go back to the original and import the column as text"
            .to_owned(),
        _ => format!("in the answer, {why}"),
    }
}
