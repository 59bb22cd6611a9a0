//! The lines under the grid of a game that Simple Sudoku saved, a move on each.

use ninefold_core::{Digit, Spot};

use super::{Flaw, Position};

/// Whether a line has the form of a move: `I` and three figures, or `E` and five.
pub(crate) fn is_move(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    matches!(line, [b'I', _, _, _] | [b'E', _, _, _, _, _])
        && line[1..].iter().all(u8::is_ascii_digit)
}

/// Plays one. Two figures give the spot, counting from 0. `I033` enters 3 at spot 03,
/// `I030` rubs it out, and `E10005` strikes 5 from spot 10.
pub(crate) fn play(game: &mut Position, line: &[u8]) -> Result<(), Flaw> {
    let line = line.trim_ascii();
    let index = usize::from(line[1] - b'0') * 10 + usize::from(line[2] - b'0');
    let spot =
        *Spot::ALL.get(index).ok_or_else(|| Flaw::Move(String::from_utf8_lossy(line).into()))?;
    let mut digits = line[3..].iter().filter_map(|&byte| Digit::from_char(byte.into()));
    if line[0] == b'E' {
        digits.for_each(|digit| game.strike(spot, digit));
    } else if let Some(digit) = digits.next() {
        game.enter(spot, digit);
    } else {
        game.erase(spot);
    }
    Ok(())
}
