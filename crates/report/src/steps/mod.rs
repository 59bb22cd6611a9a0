//! The steps page: a pencil-mark grid to step through, beside the steps in words.

mod chain;
mod geometry;
mod view;

use std::fmt;

use ninefold_core::{Board, Puzzle};
use ninefold_logic::{Candidates, Notation, Step};

use self::view::View;

/// The steps through a puzzle, as one HTML file that needs no other. `source`
/// says where the puzzle comes from, and `closing` how the steps end.
pub fn steps_page(source: &str, puzzle: &Puzzle, steps: &[Step], closing: &str) -> String {
    StepsPage::new(source, &Candidates::new(puzzle), steps, closing).to_string()
}

/// [`steps_page`] from any pencil marks, and with choices. It prints as the HTML.
#[derive(Clone, Copy, Debug)]
pub struct StepsPage<'a> {
    source: &'a str,
    start: &'a Candidates,
    steps: &'a [Step],
    closing: &'a str,
    givens: &'a Board,
    notation: Notation,
    corrections: &'a [String],
}

impl<'a> StepsPage<'a> {
    /// The steps that were taken from `start`, in words.
    pub const fn new(
        source: &'a str,
        start: &'a Candidates,
        steps: &'a [Step],
        closing: &'a str,
    ) -> Self {
        let (givens, notation) = (start.board(), Notation::Words);
        Self { source, start, steps, closing, givens, notation, corrections: &[] }
    }

    /// Says which digits were given, to tell them from those that a player entered.
    pub const fn givens(self, givens: &'a Board) -> Self {
        Self { givens, ..self }
    }

    /// Puts these sentences on a player's mistakes above the steps.
    pub const fn corrections(self, corrections: &'a [String]) -> Self {
        Self { corrections, ..self }
    }

    /// Writes the steps this way.
    pub const fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

impl fmt::Display for StepsPage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        View::new(self).fmt(f)
    }
}
