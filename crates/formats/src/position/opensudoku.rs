//! What the Open Sudoku app saves of a game, besides its givens.

use ninefold_core::{Board, Digit, DigitSet, Spot};

use super::{Flaw, Position};

/// The game of these `givens`, from the same number of `fields` for each spot, and whether
/// it has corner notes that say nothing sure.
///
/// A spot has its digit first, then its notes, and last whether it may be edited. A spot
/// with notes has just those candidates, and one with none has all. From version 4 there
/// are corner notes and then centre notes. Players put only some candidates in the corners,
/// so those count only beside centre notes.
pub(crate) fn game(
    givens: &Board,
    version: &str,
    fields: &[&str],
) -> Result<(Position, bool), Flaw> {
    let (mut position, mut has_corner_notes) = (Position::from(*givens), false);
    for (spot, fields) in Spot::ALL.into_iter().zip(fields.chunks(fields.len() / 81)) {
        let read =
            |field: &str| notes(field, version).ok_or_else(|| Flaw::Notes(spot, field.to_owned()));
        if let Some(digit) = fields[0].parse().ok().and_then(Digit::new) {
            position.enter(spot, digit);
            continue;
        }
        let (corner, centre) = match *fields {
            [_, corner, centre, _, ..] => (read(corner)?, read(centre)?),
            _ => (DigitSet::EMPTY, read(fields[1])?),
        };
        if centre.is_empty() {
            has_corner_notes |= !corner.is_empty();
        } else {
            (DigitSet::ALL - centre - corner)
                .into_iter()
                .for_each(|digit| position.strike(spot, digit));
        }
    }
    Ok((position, has_corner_notes))
}

/// Version 1 lists the digits, as in `1,2,`. Later ones have a bit for each, lowest first.
fn notes(field: &str, version: &str) -> Option<DigitSet> {
    if version == "1" || field == "-" {
        return field.chars().filter(|it| !",-".contains(*it)).map(Digit::from_char).collect();
    }
    let bits = field.parse::<u16>().ok().filter(|bits| bits >> 9 == 0)?;
    Some(Digit::ALL.into_iter().filter(|digit| bits >> digit.index() & 1 == 1).collect())
}
