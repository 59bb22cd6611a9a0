use std::error::Error;
use std::fmt;

use crate::{Board, Digit, Spot, Unit};

/// A board whose givens break no rule, made by [`Board::validate`].
///
/// Valid does not mean solvable: a puzzle may have no solution, or many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(Board);

impl Puzzle {
    /// The givens.
    #[inline]
    pub const fn givens(&self) -> &Board {
        &self.0
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Board {
    /// Checks that no unit repeats a digit. It never searches.
    ///
    /// # Errors
    ///
    /// Every conflict on the board, if there is one.
    ///
    /// ```
    /// let board: ninefold_core::Board = format!("{:.<81}", "7...7").parse()?;
    /// let invalid = board.validate().unwrap_err();
    /// assert_eq!(invalid.to_string(), "7 repeats in row 1 at r1c1 and r1c5");
    /// # Ok::<(), ninefold_core::ParseBoardError>(())
    /// ```
    pub fn validate(&self) -> Result<Puzzle, InvalidBoard> {
        // With no repeat, each given adds a new digit to all three of its units.
        let distinct: usize =
            self.digits_by_unit().as_flattened().iter().map(|unit| unit.len()).sum();
        // Unlike a count, a sum of bytes compiles to vector code.
        let givens: u8 = self.as_array().iter().map(|held| u8::from(held.is_some())).sum();
        if distinct == 3 * usize::from(givens) {
            return Ok(Puzzle(*self));
        }
        Err(InvalidBoard(Unit::ALL.into_iter().flat_map(|unit| self.conflicts_in(unit)).collect()))
    }

    fn conflicts_in(&self, unit: Unit) -> impl Iterator<Item = Conflict> {
        let members = unit.spots();
        let pairs = (0..9).flat_map(move |a| (a + 1..9).map(move |b| [members[a], members[b]]));
        pairs.filter_map(move |spots @ [first, second]| {
            let digit = self[first]?;
            (self[second] == Some(digit)).then_some(Conflict { digit, unit, spots })
        })
    }
}

/// Two spots of one unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Conflict {
    /// The repeated digit.
    pub digit: Digit,
    /// The unit that repeats it.
    pub unit: Unit,
    /// Both spots, in row order.
    pub spots: [Spot; 2],
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, unit, spots: [first, second] } = self;
        write!(f, "{digit} repeats in {unit} at {first} and {second}")
    }
}

/// Why a [`Board`] is not a [`Puzzle`]: one or more conflicts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct InvalidBoard(Vec<Conflict>);

impl InvalidBoard {
    /// Every conflict, in the order of [`Unit::ALL`]. Two spots that share two
    /// units conflict in both.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.0
    }
}

impl fmt::Display for InvalidBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let conflicts: Vec<String> = self.0.iter().map(Conflict::to_string).collect();
        f.write_str(&conflicts.join("; "))
    }
}

impl Error for InvalidBoard {}
