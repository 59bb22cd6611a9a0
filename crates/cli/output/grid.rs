use std::fmt;

use clap::builder::styling::{AnsiColor, Style};
use ninefold_core::{Board, Spot};
use ninefold_formats::write::Blank;

const RULE: &str = "+-------+-------+-------+";
const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();

/// A board drawn as nine rows, with rules between its boxes.
pub(crate) struct Grid<'a> {
    pub(crate) board: &'a Board,
    /// Colour tells these from the digits that were found.
    pub(crate) givens: &'a Board,
    pub(crate) blank: Blank,
    pub(crate) has_colour: bool,
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (spot, character) in Spot::ALL.into_iter().zip(self.blank.spell(self.board)) {
            if spot.index() % 27 == 0 {
                writeln!(f, "{RULE}")?;
            }
            let style = match (self.givens[spot], self.board[spot]) {
                (Some(_), _) if self.has_colour => GIVEN,
                (None, Some(_)) if self.has_colour => FOUND,
                _ => Style::new(),
            };
            let before = if spot.column() % 3 == 0 { "| " } else { "" };
            let after = if spot.column() == 8 { " |\n" } else { " " };
            write!(f, "{before}{style}{}{style:#}{after}", char::from(character))?;
        }
        writeln!(f, "{RULE}")
    }
}
