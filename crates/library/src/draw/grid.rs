use std::fmt;

use anstyle::{AnsiColor, Style};

use crate::write::Blank;
use crate::{Board, Spot};

const RULE: &str = "+-------+-------+-------+";
const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();

/// A board drawn as nine rows, with rules between its boxes.
///
/// ```
/// let board = format!("{:.<81}", "53..7").parse()?;
/// let grid = ninefold::draw::Grid::new(&board).to_string();
/// assert_eq!(grid.lines().nth(1), Some("| 5 3 . | . 7 . | . . . |"));
/// # Ok::<(), ninefold::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    board: &'a Board,
    givens: &'a Board,
    blank: Blank,
    has_colour: bool,
}

impl<'a> Grid<'a> {
    /// The board in plain text, with dots for blanks.
    pub fn new(board: &'a Board) -> Self {
        Self { board, givens: board, blank: Blank::default(), has_colour: false }
    }

    /// Says which digits were given. Colour tells them from those that were found.
    pub const fn givens(self, givens: &'a Board) -> Self {
        Self { givens, ..self }
    }

    /// Spells the blanks this way.
    pub const fn blank(self, blank: Blank) -> Self {
        Self { blank, ..self }
    }

    /// Whether to use a terminal's colours.
    pub const fn colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }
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
