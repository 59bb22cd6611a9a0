//! The least help that a player can be given: where to look, and for what.

use std::fmt;

use itertools::Itertools;
use ninefold_core::UnitKind;

use crate::words::listed;
use crate::{
    Board, Candidates, Digit, Explanation, Improper, Spot, Step, Technique, Techniques, Unit,
};

/// Where to look and by what technique, but not for which digit. It prints as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nudge {
    /// What to look for.
    pub technique: Technique,
    /// The units to look in, if the pattern rests on any.
    pub units: Vec<Unit>,
    /// Or else the spots to look at. Of a chain, it is the spot to start from.
    pub spots: Vec<Spot>,
    /// Whether it takes pencil marks to see.
    pub needs_marks: bool,
}

/// Says where to look in a puzzle. A full board gives `None`.
///
/// ```
/// let board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";
/// let nudge = ninefold::nudge(&board.parse()?)?.unwrap();
/// assert_eq!((nudge.technique.title(), nudge.needs_marks), ("Hidden single", false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle has no solution, or several.
pub fn nudge(board: &Board) -> Result<Option<Nudge>, Improper> {
    Ok(crate::hint(board)?.nudge(&Techniques::all()))
}

impl Explanation {
    /// Where to look at its start, if it has any step. A single that the digits alone show is
    /// preferred to its first step, if that is among the `techniques` that it was made with.
    pub fn nudge(&self, techniques: &Techniques) -> Option<Nudge> {
        let first = self.steps.first()?;
        let plain = Nudge::plain(self.start.board(), techniques);
        Some(plain.unwrap_or_else(|| Nudge::toward(first, &self.start)))
    }
}

impl Nudge {
    /// The single that is easiest to see without marks. Scanning a unit for a digit is
    /// easier than ruling eight digits out of a spot.
    fn plain(board: &Board, techniques: &Techniques) -> Option<Self> {
        let blanks = |unit: Unit| unit.spots().into_iter().filter(|&spot| board[spot].is_none());
        let has_hidden_single = |&unit: &Unit| {
            let places =
                |digit| blanks(unit).filter(move |&it| board.free_digits(it).contains(digit));
            Digit::ALL.into_iter().any(|digit| places(digit).count() == 1)
        };
        // A unit's last blank comes first, then boxes before lines, and the fuller first.
        let effort = |&unit: &Unit| {
            let left = blanks(unit).count();
            (left > 1, unit.kind() != UnitKind::Box, left)
        };
        let is_naked = |&spot: &Spot| board[spot].is_none() && board.free_digits(spot).len() == 1;

        let nudge = |technique, units, spots| Self { technique, units, spots, needs_marks: false };
        let hidden = Unit::ALL.into_iter().filter(has_hidden_single).min_by_key(effort);
        let hidden = hidden.map(|unit| nudge(Technique::HiddenSingle, vec![unit], Vec::new()));
        let naked = Spot::ALL.into_iter().find(is_naked);
        let naked = naked.map(|spot| nudge(Technique::NakedSingle, Vec::new(), vec![spot]));
        hidden.into_iter().chain(naked).find(|it| techniques.contains(it.technique))
    }

    /// Points at the pattern of a step that was found in these `marks`.
    fn toward(step: &Step, marks: &Candidates) -> Self {
        let shown = step.highlights(marks);
        let spots = shown.candidates.iter().map(|candidate| candidate.spot);
        let (units, spots) = match (shown.is_chain, shown.units.is_empty()) {
            (true, _) => (Vec::new(), spots.take(1).collect()),
            (false, true) => (Vec::new(), spots.unique().sorted().collect()),
            (false, false) => (shown.units, Vec::new()),
        };
        Self { technique: step.technique(), units, spots, needs_marks: true }
    }

    /// Where to look, such as `box 1` or `row 2 and row 7`.
    pub fn place(&self) -> String {
        let units = self.units.iter().map(ToString::to_string);
        let names = units.chain(self.spots.iter().map(ToString::to_string)).collect_vec();
        listed(&names.iter().map(String::as_str).collect_vec())
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, place) = (self.technique.title(), self.place());
        let what = match self.technique {
            Technique::NakedSingle => ", where only one digit fits",
            Technique::HiddenSingle => ", where a digit has only one place left",
            Technique::XChain | Technique::XyChain | Technique::Aic | Technique::ForcingChain => {
                ", where the chain starts"
            }
            Technique::Guess => ", which has the fewest candidates; no technique in use applies",
            _ => "",
        };
        let marks = if self.needs_marks { "It takes" } else { "You need no" };
        write!(f, "{title}: Look at {place}{what}. {marks} pencil marks.")
    }
}
