//! What the Open Sudoku app saves of a game, besides its givens.

use ninefold_core::{Board, Digit, DigitSet, Spot};

use super::{Flaw, Position};

/// A spot has its digit first, then one or two kinds of notes, and last whether
/// it may be edited. From version 5, its colour comes before that.
const MOST_NOTES: usize = 2;

/// The game of these `givens`, from the same number of `fields` for each spot.
/// A spot with notes has just those candidates, and one with none has all.
pub(crate) fn game(givens: &Board, version: &str, fields: &[&str]) -> Result<Position, Flaw> {
    let mut position = Position::from(*givens);
    for (spot, fields) in Spot::ALL.into_iter().zip(fields.chunks(fields.len() / 81)) {
        let [held, between @ .., _] = fields else { continue };
        if let Some(digit) = held.parse().ok().and_then(Digit::new) {
            position.enter(spot, digit);
            continue;
        }
        let mut noted = DigitSet::EMPTY;
        for &field in between.iter().take(MOST_NOTES) {
            noted |= notes(field, version).ok_or_else(|| Flaw::Notes(spot, field.to_owned()))?;
        }
        if !noted.is_empty() {
            (DigitSet::ALL - noted).into_iter().for_each(|digit| position.strike(spot, digit));
        }
    }
    Ok(position)
}

/// Version 1 lists the digits, as in `1,2,`. Later ones have a bit for each, lowest first.
fn notes(field: &str, version: &str) -> Option<DigitSet> {
    if version == "1" || field == "-" {
        return field.chars().filter(|it| !",-".contains(*it)).map(Digit::from_char).collect();
    }
    let bits = field.parse::<u16>().ok().filter(|bits| bits >> 9 == 0)?;
    Some(Digit::ALL.into_iter().filter(|digit| bits >> digit.index() & 1 == 1).collect())
}
