//! The pencil-mark grid, with a step marked on it.

use std::fmt;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use crate::{Board, Candidate, Candidates, Spot, Step};

/// What a candidate is to a step. Each has a sign too, so colour is never needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Pattern,
    Placed,
    Eliminated,
}

impl Role {
    fn look(self) -> (char, Style) {
        match self {
            Self::Pattern => ('*', AnsiColor::Yellow.on_default().bold()),
            Self::Placed => ('=', AnsiColor::Black.on(AnsiColor::Green)),
            Self::Eliminated => ('-', AnsiColor::BrightWhite.on(AnsiColor::Red).bold()),
        }
    }
}

/// Pencil marks: a line for each row, and each spot as wide as its column needs.
#[derive(Clone, Copy, Debug)]
pub struct PencilGrid<'a> {
    givens: &'a Board,
    candidates: &'a Candidates,
    step: Option<&'a Step>,
    has_colour: bool,
}

/// Text, and how many columns it takes once its colours are read.
#[derive(Default)]
struct Cell {
    text: String,
    width: usize,
}

impl<'a> PencilGrid<'a> {
    /// The marks in plain text.
    pub const fn new(candidates: &'a Candidates) -> Self {
        Self { givens: candidates.board(), candidates, step: None, has_colour: false }
    }

    /// Says which digits were given. Colour tells them from those that were found.
    pub const fn givens(self, givens: &'a Board) -> Self {
        Self { givens, ..self }
    }

    /// Marks a step that was found in these candidates, and adds a key to the signs.
    pub const fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Whether to use a terminal's colours.
    pub const fn colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }

    /// What each sign means.
    fn key(&self) -> String {
        let mut key = Cell::default();
        for (role, meaning) in
            [(Role::Pattern, "pattern"), (Role::Placed, "placed"), (Role::Eliminated, "eliminated")]
        {
            let (sign, style) = role.look();
            key.text.push_str("  ");
            self.paint(&mut key, style, &format!("{sign}{meaning}"));
        }
        format!("   [filled]{}", key.text)
    }

    fn paint(&self, cell: &mut Cell, style: Style, text: &str) {
        let style = if self.has_colour { style } else { Style::new() };
        cell.text.extend([style.to_string(), text.to_owned(), format!("{style:#}")]);
        cell.width += text.len();
    }

    fn cell(&self, spot: Spot, pattern: &[Candidate]) -> Cell {
        let mut cell = Cell::default();
        if let Some(digit) = self.candidates.board()[spot] {
            let is_given = self.givens[spot].is_some();
            let style = if is_given { Style::new() } else { AnsiColor::Cyan.on_default() };
            self.paint(&mut cell, style.bold(), &format!("[{digit}]"));
        }
        let roles = [
            (Role::Placed, self.step.map(Step::placements).unwrap_or_default()),
            (Role::Eliminated, self.step.map(Step::eliminations).unwrap_or_default()),
            (Role::Pattern, pattern),
        ];
        let role = |digit| {
            let has_it = |(_, members): &&(_, &[_])| members.contains(&Candidate { spot, digit });
            roles.iter().find(has_it).map(|&(role, _)| role)
        };
        // Unmarked digits come first, so that a sign can belong only to the digit after it.
        let digits = self.candidates.at(spot).into_iter();
        let (marked, plain): (Vec<_>, Vec<_>) = digits.partition(|&digit| role(digit).is_some());
        for digit in [plain, marked].concat() {
            match role(digit).map(Role::look) {
                Some((sign, style)) => self.paint(&mut cell, style, &format!("{sign}{digit}")),
                None => self.paint(&mut cell, Style::new().dimmed(), &digit.to_string()),
            }
        }
        cell
    }
}

impl fmt::Display for PencilGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern =
            self.step.map(|step| step.highlights(self.candidates).candidates).unwrap_or_default();
        let cells = Spot::ALL.map(|spot| self.cell(spot, &pattern));
        let widest = |column| {
            cells.iter().skip(column).step_by(9).map(|cell| cell.width).fold(3, usize::max)
        };
        let widths: [usize; 9] = std::array::from_fn(widest);
        let line = |label: &str, bar: char, cells: &[Cell]| {
            let pad = |(cell, width): (&Cell, usize)| {
                format!("{}{}", cell.text, " ".repeat(width - cell.width))
            };
            let thirds = cells
                .iter()
                .zip(widths)
                .map(pad)
                .tuples()
                .map(|(a, b, c)| format!(" {a} {b} {c} {bar}"));
            format!("{label:2} {bar}{}", thirds.format(""))
        };
        let rule =
            widths.chunks(3).map(|third| "-".repeat(third.iter().sum::<usize>() + 4)).join("+");

        let heads =
            (1..=9).map(|column| Cell { text: format!("c{column}"), width: 2 }).collect_vec();
        writeln!(f, "{}", line("", ' ', &heads).trim_end())?;
        for (row, cells) in cells.chunks(9).enumerate() {
            if row % 3 == 0 {
                writeln!(f, "   +{rule}+")?;
            }
            writeln!(f, "{}", line(&format!("r{}", row + 1), '|', cells))?;
        }
        writeln!(f, "   +{rule}+")?;
        if self.step.is_some() { writeln!(f, "{}", self.key()) } else { Ok(()) }
    }
}
