//! Half-solved puzzles, and puzzles made of pencil marks.
//!
//! A [`Position`] is givens, entered digits and remaining candidates. The
//! functions here are twins of those for a board, and honour all three. A
//! [`Game`] finds a player's mistakes, and goes on from where they are stuck.
//!
//! ```
//! use ninefold::Techniques;
//! use ninefold::position::{self, Game};
//!
//! # let givens = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";
//! let puzzle = position::parse(givens)?;
//! let grid = position::parse(&givens.replacen(".8.27..3.", "98.275.36", 1))?;
//! let game = Game::new(&puzzle)?.at(&grid)?;
//! assert_eq!(game.audit().summary(), "3 digits: 2 correct, 1 wrong; 51 spots left");
//!
//! let hint = game.hint(&Techniques::all());
//! assert_eq!(hint.mistakes[0].change.to_string(), "r1c1=9");
//! assert_eq!(hint.steps[0].to_string(), "Every digit but 1 is ruled out at r1c7.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For many positions at once, use [`Threads::map`](crate::Threads::map).

mod game;

pub use ninefold_formats::position::{Flaw, Position};

pub use self::game::Game;
pub use crate::checked::{Checked, CheckedMove};
pub use crate::route::after;
use crate::{Board, Count, Explanation, Improper, InvalidBoard, Outcome, Rating, ReadError};
use crate::{Settings, Solver, Status, Techniques, Threads};

/// The one position or puzzle in a text, in any layout.
///
/// # Errors
///
/// If the text holds none, or several, or a malformed one.
pub fn parse(text: &str) -> Result<Position, ReadError> {
    let record = crate::read::one(text)?;
    record.to_position().map_err(|why| ReadError::Malformed(record.line, why))
}

/// Solves a position, and proves whether the solution is the only one.
#[expect(clippy::missing_panics_doc, reason = "the fast solver takes any position")]
pub fn solve(position: &Position) -> Outcome {
    solve_with(position, Solver::FAST, Settings::proof()).expect("it takes candidates")
}

/// [`solve`] with another solver, or other settings. Only [`Solver::FAST`] takes
/// candidates, so the others give `None` if any is struck out.
pub fn solve_with(position: &Position, solver: Solver, settings: Settings) -> Option<Outcome> {
    solve_until(position, solver, settings, &|| false)
}

/// [`solve_with`], but a search within marks gives up soon after `is_stopped` turns true.
pub(crate) fn solve_until(
    position: &Position,
    solver: Solver,
    settings: Settings,
    is_stopped: &dyn Fn() -> bool,
) -> Option<Outcome> {
    let (board, allowed) = (position.board(), position.allowed());
    if position.struck().next().is_none() && !allowed.iter().any(|digits| digits.is_empty()) {
        return crate::solve_with(&[board], solver, settings, Threads::ONE).pop();
    }
    solver.solve_within_until(&board, &allowed, settings, is_stopped)
}

/// Whether the givens and the entered digits are [`Status::Valid`] or
/// [`Status::Complete`]. It never searches.
///
/// # Errors
///
/// If a row, column or box repeats a digit.
pub fn validate(position: &Position) -> Result<Status, InvalidBoard> {
    crate::validate(&position.board())
}

/// Counts a position's solutions, up to a `limit` of at least 1.
///
/// # Errors
///
/// If its digits repeat.
pub fn count(position: &Position, limit: u64) -> Result<Count, InvalidBoard> {
    position.board().validate()?;
    Ok(Count::of(solutions(position), limit))
}

/// Lists a position's solutions as they are asked for, each once, in an order
/// that depends on the position alone.
pub fn solutions(position: &Position) -> impl Iterator<Item = Board> + use<> {
    ninefold_fast::marks::solutions(&position.allowed())
}

/// Rates what is left to do.
///
/// # Errors
///
/// If the position has no solution, as after a mistake, or several.
pub fn rate(position: &Position) -> Result<Rating, Improper> {
    Game::new(position)?.rate()
}

/// [`Game::explain`], with every technique.
///
/// # Errors
///
/// As for [`Game::new`].
pub fn explain(position: &Position) -> Result<Explanation, Improper> {
    Ok(Game::new(position)?.explain(&Techniques::all()))
}

/// [`Game::hint`], with every technique.
///
/// # Errors
///
/// As for [`Game::new`].
pub fn hint(position: &Position) -> Result<Explanation, Improper> {
    Ok(Game::new(position)?.hint(&Techniques::all()))
}

/// [`Game::audit`] of a player's `grid`, beside its `puzzle`.
///
/// # Errors
///
/// As for [`Game::new`] and [`Game::at`].
pub fn audit(puzzle: &Position, grid: &Position) -> Result<Checked, Improper> {
    Ok(Game::new(puzzle)?.at(grid)?.audit())
}
