//! Grids that are positions: pencil marks, and saved or copied games.

use itertools::Itertools;
use ninefold_core::{Board, DigitSet, Spot};

use crate::position::{Flaw, Position, grid, moves};
use crate::read::model::{Cause, Malformed, Record};
use crate::read::parse::grid_row::GridRow;
use crate::read::spelling::words;
use crate::read::split::Row;

/// The record for nine rows, if they have pencil marks.
pub(crate) fn of_marks(rows: &[GridRow]) -> Option<Record> {
    rows.iter().any(GridRow::is_damaged).then_some(())?;
    let read = |row: &GridRow| match &row.nines[..] {
        [nine] if !row.is_damaged() => {
            Some(nine.spots.map(|spot| spot.map(|_| spot.into())).into())
        }
        _ => row.marks.as_deref().copied(),
    };
    let marks = rows.iter().map(read).collect_vec();
    grid::are_enough(marks.iter().flatten().map(grid::lists).sum()).then_some(())?;
    let first = &rows[0];
    if let Some(bad) = marks.iter().position(Option::is_none).map(|at| &rows[at]) {
        let malformed = Malformed::new(Cause::Position(Flaw::Row), &bad.text);
        return Some(Record::new(first.line, Err(malformed.at("line", bad.line))));
    }
    let position = grid::position(&marks.into_iter().flatten().collect_vec());
    Some(Record::of_position(first.line, Ok(position), &first.text))
}

/// Whether nine rows are sound pencil marks.
pub(crate) fn are_marks(rows: &[GridRow]) -> bool {
    of_marks(rows).is_some_and(|record| record.is_sound())
}

/// Whether a line is the title of a saved game's second grid.
pub(crate) fn starts_state(row: &Row) -> bool {
    let is_named = words(&row.text).exactly_one().is_ok_and(|it| it.eq_ignore_ascii_case(b"state"));
    is_named && row.text.contains(&b'[')
}

/// Makes one record of the grids of each game. The records at these places are `states`.
pub(crate) fn join_games(records: Vec<Record>, states: &[usize]) -> Vec<Record> {
    let mut joined = Vec::with_capacity(records.len());
    for (at, record) in records.into_iter().enumerate() {
        if let Some(puzzle) = joined.last_mut().filter(|_| states.binary_search(&at).is_ok()) {
            resume(puzzle, &record);
        } else {
            joined.push(record);
            join_copied(&mut joined);
        }
    }
    joined
}

/// Makes one record of a saved game's puzzle and its state.
fn resume(puzzle: &mut Record, state: &Record) {
    match (&puzzle.board, state.to_position()) {
        (Ok(givens), Ok(reached)) => {
            let game = Record::of_position(puzzle.line, Ok(reached.over(givens)), b"");
            *puzzle = Record { note: puzzle.note.or(state.note).or(game.note), ..game };
        }
        (Ok(_), Err(malformed)) => puzzle.board = Err(malformed),
        (Err(_), _) => {}
    }
}

/// Makes one record of the last two or three, if they are a game as Simple Sudoku and
/// `HoDoKu` copy it: its givens, its digits so far if it has more, and its pencil marks.
fn join_copied(records: &mut Vec<Record>) {
    let [before @ .., last] = &records[..] else { return };
    let Some(marks) = last.position.as_ref().and_then(|it| it.as_marks()) else { return };
    let plain = |record: &Record| {
        record.board.clone().ok().filter(|it| *it != Board::EMPTY && record.position.is_none())
    };
    let is_part_of =
        |part: &Board, whole: &Board| part.filled().all(|(spot, digit)| whole[spot] == Some(digit));
    let marked = Position::of_marks(*marks);
    let Some(state) = before.last().and_then(plain).filter(|it| is_part_of(it, marked.givens()))
    else {
        return;
    };
    let givens = before.iter().nth_back(1).and_then(plain).filter(|it| is_part_of(it, &state));
    // A lone candidate is not yet entered, unless the grid before has it.
    let mut game = Position::from(state).over(&givens.unwrap_or(state));
    for spot in Spot::ALL.into_iter().filter(|&spot| state[spot].is_none()) {
        (DigitSet::ALL - marks[spot.index()])
            .into_iter()
            .for_each(|digit| game.strike(spot, digit));
    }
    let first = before.len() - 1 - usize::from(givens.is_some());
    let game = Record::of_position(records[first].line, Ok(game), b"");
    let note = records.drain(first..).find_map(|record| record.note).or(game.note);
    records.push(Record { note, ..game });
}

/// Plays the move on a line of a saved game.
pub(crate) fn play(game: &mut Record, row: &Row) {
    let Ok(mut position) = game.to_position() else { return };
    let played = moves::play(&mut position, &row.text).map(|()| position);
    let mut next = Record::of_position(game.line, played, &row.text);
    next.board = next.board.map_err(|malformed| malformed.at("line", row.number));
    *game = Record { note: game.note.filter(|_| next.is_sound()).or(next.note), ..next };
}
