//! The position that a route reaches.

use crate::{Candidate, Move, Position};

/// The position after these moves, right or wrong.
///
/// As in a workbook, a spot keeps the first digit that clashed with nothing. A
/// digit that did clash is entered only if no such one ever came, so that an
/// audit still names it.
pub fn after(start: &Position, moves: impl IntoIterator<Item = Move>) -> Position {
    let (mut position, mut accepted) = (start.clone(), start.board());
    for change in moves {
        match change {
            Move::Place(Candidate { spot, .. }) if accepted[spot].is_some() => {}
            Move::Place(Candidate { spot, digit }) => {
                position.enter(spot, digit);
                accepted[spot] = Some(digit).filter(|&it| accepted.free_digits(spot).contains(it));
            }
            Move::Eliminate(Candidate { spot, digit }) => position.strike(spot, digit),
        }
    }
    position
}
