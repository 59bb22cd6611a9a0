//! The tables that only list what they are given.

use itertools::Itertools;

use super::shuffle::UNREADABLE;
use super::validate::{repeats, standing};
use crate::job::{Results, Series};
use crate::read::{Batch, SizedRecord, Solution, Symbols};
use crate::{Generated, Record, Status, sizes, validate};

/// New puzzles, as `puzzle`, `solution`, `clues` and `level`.
pub fn generated(made: &[Generated]) -> Results {
    let clues = |it: &Generated| Some(it.puzzle.givens().filled().count() as u64);
    Results::default()
        .with("puzzle", Series::Boards(made.iter().map(|it| Some(*it.puzzle.givens())).collect()))
        .with("solution", Series::Boards(made.iter().map(|it| Some(it.solution)).collect()))
        .with("clues", Series::Integers(made.iter().map(clues).collect()))
        .with("level", Series::Words(made.iter().map(|it| Some(it.level.name())).collect()))
}

/// What a file holds, as `line`, `puzzle`, `status`, `solution` and `note`. A position is
/// spelled whole, the status is that of [`validate`], and the solution is the file's own.
pub fn transcript(batch: &Batch) -> Results {
    let records = &batch.records;
    if let Some(kind) = &batch.layout.kind {
        return sized_transcript(batch, &kind.symbols);
    }
    let (puzzles, statuses, notes) = records.iter().map(transcribed).multiunzip();
    let solution =
        |it: &Record| if let Solution::Board(it) = it.solution { Some(it) } else { None };
    Results::default()
        .with("line", Series::Integers(records.iter().map(|it| Some(it.line)).collect()))
        .with("puzzle", Series::notes(puzzles))
        .with("status", Series::Words(statuses))
        .with("solution", Series::Boards(records.iter().map(solution).collect()))
        .with("note", Series::notes(notes))
}

fn sized_transcript(batch: &Batch, symbols: &Symbols) -> Results {
    let row = |(record, sized): (&Record, &Option<SizedRecord>)| {
        let (text, malformed, cause) = transcribed(record);
        let Some(SizedRecord { puzzle, solution, .. }) = sized else {
            return (text, malformed, None, cause);
        };
        let unreadable = matches!(solution, Some(Err(_))).then(|| UNREADABLE.to_owned());
        let others = [record.note.map(|it| it.to_string()), unreadable].into_iter().flatten();
        let notes = super::sized::repeats(puzzle, symbols).chain(others).join("; ");
        let solution = solution.clone().and_then(Result::ok).map(Ok);
        (text, Some(sizes::validate(puzzle).name()), solution, notes)
    };
    let (puzzles, statuses, solutions, notes) =
        batch.records.iter().zip(&batch.sized).map(row).multiunzip();
    Results::default()
        .with("line", Series::Integers(batch.records.iter().map(|it| Some(it.line)).collect()))
        .with("puzzle", Series::notes(puzzles))
        .with("status", Series::Words(statuses))
        .with("solution", Series::Sized(symbols.clone(), solutions))
        .with("note", Series::notes(notes))
}

/// A record's text, its status and its note.
fn transcribed(record: &Record) -> (String, Option<&'static str>, String) {
    let (text, board, note) = match (&record.position, &record.board) {
        (Some(position), _) => (position.to_string(), Some(position.board()), None),
        (None, Ok(board)) => {
            (board.to_string(), Some(*board), record.note.map(|it| it.to_string()))
        }
        (None, Err(why)) => (why.text().to_owned(), None, Some(why.to_string())),
    };
    let validity = board.as_ref().map_or(Ok(Status::Malformed), validate);
    let unreadable = (record.solution == Solution::Unreadable).then(|| UNREADABLE.to_owned());
    let notes = [repeats(&validity), note, unreadable].into_iter().flatten().join("; ");
    (text, Some(standing(&validity).status.name()), notes)
}
