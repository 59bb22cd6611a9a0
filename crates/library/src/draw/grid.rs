use std::fmt;

use anstyle::{AnsiColor, Style};

use crate::write::Blank;
use crate::{Board, Spot, sizes};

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

/// A board of another size, drawn as a [`Grid`] is. It is `spelled` with a character a spot.
pub fn sized_grid(
    board: &sizes::Board,
    givens: &sizes::Board,
    spelled: &[u8],
    has_colour: bool,
) -> String {
    let (side, rows, columns) =
        (board.size().side(), board.size().box_rows(), board.size().box_columns());
    let rule = format!("{}+\n", format!("+{}", "--".repeat(columns) + "-").repeat(rows));
    let spot = |(at, &character): (usize, &u8)| {
        let style = match (givens.digits()[at], board.digits()[at]) {
            (1.., _) if has_colour => GIVEN,
            (0, 1..) if has_colour => FOUND,
            _ => Style::new(),
        };
        let above = if at % (side * rows) == 0 { &rule } else { "" };
        let before = if at % columns == 0 { "| " } else { "" };
        let after = if at % side == side - 1 { " |\n" } else { " " };
        format!("{above}{before}{style}{}{style:#}{after}", char::from(character))
    };
    spelled.iter().enumerate().map(spot).collect::<String>() + &rule
}
