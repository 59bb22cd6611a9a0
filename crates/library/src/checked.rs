//! Where a position goes wrong. A grid does not show the order of its moves, so
//! each is only right or wrong.

use std::fmt;

use itertools::Itertools;

use crate::words::counted;
use crate::{Board, Candidate, Digit, InvalidBoard, Move, Position, Spot};

/// A player's position, checked against the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Checked {
    /// Each entered digit, and then each true candidate that was struck out, in row order.
    pub moves: Vec<CheckedMove>,
    /// The givens and the correct digits.
    pub board: Board,
}

/// One thing that the player wrote. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CheckedMove {
    /// The digit that was entered, or the candidate that was struck out.
    pub change: Move,
    /// Whether it agrees with the solution.
    pub is_correct: bool,
    /// Why it does not. This never tells what belongs in place of a wrong digit.
    pub note: String,
}

impl Checked {
    /// See [`Game::audit`](crate::position::Game::audit).
    pub(crate) fn of(position: &Position, solution: &Board) -> Self {
        let is_true = |&(spot, digit): &(Spot, Digit)| solution[spot] == Some(digit);
        let entered = position.entered().filled().map(|entry @ (spot, digit)| CheckedMove {
            change: Move::Place(Candidate { spot, digit }),
            is_correct: is_true(&entry),
            note: if is_true(&entry) { String::new() } else { why_not(position, spot) },
        });
        let struck = position.struck().filter(is_true).map(|(spot, digit)| CheckedMove {
            change: Move::Eliminate(Candidate { spot, digit }),
            is_correct: false,
            note: "It strikes out a candidate that nothing rules out.".to_owned(),
        });
        let mut board = *position.givens();
        for (spot, digit) in position.entered().filled().filter(is_true) {
            board[spot] = Some(digit);
        }
        Self { moves: entered.chain(struck).collect(), board }
    }

    /// The wrong digits, and the true candidates that were struck out.
    pub fn mistakes(&self) -> impl Iterator<Item = &CheckedMove> {
        self.moves.iter().filter(|checked| !checked.is_correct)
    }

    /// Whether the position still leads to the solution.
    pub fn is_sound(&self) -> bool {
        self.mistakes().next().is_none()
    }

    /// One line, such as `3 digits: 2 correct, 1 wrong; 51 spots left`.
    pub fn summary(&self) -> String {
        let (digits, struck): (Vec<_>, Vec<_>) =
            self.moves.iter().partition(|checked| matches!(checked.change, Move::Place(_)));
        let correct = digits.iter().filter(|digit| digit.is_correct).count();
        let counts = [(correct, "correct"), (digits.len() - correct, "wrong")];
        let verdicts = counts
            .iter()
            .filter(|it| it.0 > 0)
            .map(|(count, name)| format!("{count} {name}"))
            .join(", ");
        let mut parts = vec![match digits.len() as u64 {
            0 => "no digit entered".to_owned(),
            all => format!("{}: {verdicts}", counted(all, "digit")),
        }];
        if !struck.is_empty() {
            parts.push(format!("{} struck out", counted(struck.len() as u64, "true candidate")));
        }
        parts.push(match 81 - self.board.filled().count() as u64 {
            0 => "solved".to_owned(),
            blanks => format!("{} left", counted(blanks, "spot")),
        });
        parts.join("; ")
    }
}

/// Why the digit that was entered at a spot is wrong. A repeat is told as `validate` tells it.
fn why_not(position: &Position, spot: Spot) -> String {
    let invalid = position.board().validate().err();
    let conflicts = invalid.iter().flat_map(InvalidBoard::conflicts);
    let repeats = conflicts.filter(|conflict| conflict.spots.contains(&spot)).join("; ");
    match position.givens()[spot] {
        Some(given) => format!("{spot} holds a given {given}."),
        None if repeats.is_empty() => "It breaks no rule yet, but leaves no solution.".to_owned(),
        None => format!("{repeats}."),
    }
}

impl CheckedMove {
    /// `correct` or `wrong`.
    pub const fn verdict(&self) -> &'static str {
        if self.is_correct { "correct" } else { "wrong" }
    }
}

impl fmt::Display for CheckedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}.", self.change, self.verdict())?;
        if self.is_correct { Ok(()) } else { write!(f, " {}", self.note) }
    }
}
