//! One puzzle a row: in a column, among words, or spread over 81 columns.

use itertools::Itertools;
use ninefold_core::Board;

use super::{answer, field};
use crate::position::line::{MARKS, find, may_surround_a_board, plain_marks};
use crate::read::model::{Cause, Delimiter, Layout, Malformed, Record, Shape, Solution, Solutions};
use crate::read::spelling::{Cell, LARGER_BOARDS, Look, bare, board_of, plain, seems_rounded};
use crate::read::split::{Line, Row, starts_comment};

/// The puzzle and the solution in a line that has nothing unusual about it.
#[inline(always)]
pub(crate) fn read_plain(layout: &Layout, line: Line) -> Option<(Board, Solution)> {
    let (puzzle, solution) = plain_fields(layout, line.text)?;
    let board = plain(puzzle)?;
    // Counting has no branch to mispredict, unlike looking for a blank and a given.
    let givens: u8 = board.as_array().iter().map(|held| u8::from(held.is_some())).sum();
    if matches!(givens, 0 | 81) || seems_rounded(puzzle) {
        return None;
    }
    Some((board, plain_solution(solution)?))
}

/// Reads plain pencil marks that have a column or a line to themselves.
pub(crate) fn read_marks(layout: &Layout, line: Line) -> Option<Record> {
    let (puzzle, solution) = plain_fields(layout, Some(line.text).filter(|it| it.len() >= MARKS)?)?;
    let is_alone = layout.delimiter.makes_columns() || puzzle.len() == line.text.len();
    let marks = plain_marks(puzzle).filter(|_| is_alone)?;
    let record = Record::of_position(line.number, Ok(marks), puzzle);
    Some(Record { solution: plain_solution(solution)?, ..record })
}

#[inline(always)]
fn plain_solution(field: &[u8]) -> Option<Solution> {
    if field.is_empty() { Some(Solution::Absent) } else { plain(field).map(Solution::Board) }
}

#[inline(always)]
fn plain_fields<'a>(layout: &Layout, text: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let puzzle = *layout.puzzle.first().filter(|_| layout.shape == Shape::Rows)?;
    if matches!(text.len(), 81 | MARKS) && puzzle == 0 {
        return Some((text, &[]));
    }
    split_plain(layout, text, puzzle)
}

fn split_plain<'a>(layout: &Layout, text: &'a [u8], puzzle: usize) -> Option<(&'a [u8], &'a [u8])> {
    if starts_comment(text)
        || layout.variant.is_some()
        || layout.delimiter == Delimiter::Words && may_surround_a_board(text)
    {
        return None;
    }
    let mut fields = layout.delimiter.fields(text);
    let (found, last) = match layout.solutions {
        Solutions::Column(later) if later > puzzle => {
            ((fields.nth(puzzle)?, fields.nth(later - puzzle - 1)?), later)
        }
        Solutions::Column(earlier) => {
            let solution = fields.nth(earlier)?;
            ((fields.nth(puzzle.checked_sub(earlier + 1)?)?, solution), puzzle)
        }
        _ => ((fields.nth(puzzle)?, &[][..]), puzzle),
    };
    // Among words, or in surplus fields, there could be another board further on.
    let is_alone =
        fields.unread() < 81 || has_columns(layout) && last + 1 + fields.count() <= layout.columns;
    is_alone.then_some(found)
}

/// Whether the puzzle has a column of its own, and not just a usual place among words.
const fn has_columns(layout: &Layout) -> bool {
    layout.delimiter.makes_columns() || layout.is_chosen || layout.has_answers
}

/// Reads any row as if it were meant as a puzzle.
pub(crate) fn read(layout: &Layout, row: &Row) -> Record {
    let fields = row.fields(layout.delimiter);
    let field = |at: usize| fields.get(at).copied().unwrap_or_default();
    let puzzle = layout.puzzle.first().copied().unwrap_or(0);
    let solution = if let Solutions::Column(at) = layout.solutions { Some(at) } else { None };
    let is_attempt = |at| Look::of(field(at)).is_attempt();
    let is_in_place =
        fields.len() == layout.width && is_attempt(puzzle) && solution.is_some_and(is_attempt);
    let mut record = match layout.shape {
        // A position's colons and spaces do not part columns.
        _ if !layout.delimiter.makes_columns() && find(&row.text).is_some() => {
            return field::puzzle(row.number, &row.text, true);
        }
        Shape::Cells => read_cells(layout, row.number, &fields, puzzle),
        _ if has_columns(layout) || is_in_place => read_column(layout, row.number, &fields, puzzle),
        _ if solution.is_some() && Look::of(&row.text).is_full() => {
            Record::malformed(row.number, Cause::Missing, b"")
        }
        _ => return field::puzzle(row.number, &row.text, solution.is_none()),
    };
    if let Some(at) = solution.filter(|_| record.is_sound()) {
        if layout.has_answers {
            record.set_answer(answer::of_text(field(at)));
        } else {
            record.solution = field::solution(field(at));
        }
    }
    field::note_variant(&mut record, layout.variant.map(field).unwrap_or_default());
    record
}

fn read_column(layout: &Layout, line: u64, fields: &[&[u8]], column: usize) -> Record {
    let text = fields.get(column).copied().unwrap_or_default();
    let record = field::puzzle(line, text, !layout.solutions.are_expected());
    // The columns may change places after the rows that they were chosen from.
    let is_in_doubt = match &record.board {
        Ok(board) => board.is_full(),
        Err(_) => fields.len() != layout.width && !Look::of(text).is_attempt(),
    };
    let is_puzzle = |&at: &usize| Look::of(fields[at]).is_partial() && !layout.has_answers_at(at);
    if is_in_doubt
        && !layout.is_chosen
        && let Some(found) = (0..fields.len()).find(is_puzzle)
    {
        return Record::malformed(
            line,
            Cause::Moved { found: found + 1, expected: column + 1 },
            text,
        );
    }
    // Joining a file that has no final line end to another makes one row of two.
    let is_other =
        |text: &[u8]| matches!(Look::of(text), Look::Partial(board) if record.board != Ok(board));
    let is_second = |(at, field): (usize, &&[u8])| {
        let is_surplus = at >= layout.columns || !layout.is_chosen;
        let joined = bare(field).split_last_chunk::<81>().filter(|(before, _)| !before.is_empty());
        at != column
            && (is_surplus && is_other(field) || joined.is_some_and(|(_, end)| is_other(end)))
    };
    let mut last_fields = fields.iter().enumerate().skip(layout.columns.saturating_sub(1));
    if record.board.is_ok() && fields.len() > layout.columns && last_fields.any(is_second) {
        return Record::malformed(line, Cause::SeveralPuzzles, b"");
    }
    record
}

fn read_cells(layout: &Layout, line: u64, fields: &[&[u8]], start: usize) -> Record {
    let mut fields = match layout.order.as_ref().filter(|order| order.len() == fields.len()) {
        Some(order) => order.iter().map(|&at| fields[at]).collect(),
        None => fields.to_vec(),
    };
    // In source code, the first field may be `board = [[5`.
    if let Some(first) = fields.get_mut(start).filter(|it| it.iter().any(|b| b"[{(".contains(b))) {
        *first = first.rsplit(|&byte| byte == b'=').next().unwrap_or_default();
    }
    let board = |start: usize| board_of(fields.get(start..start + 81).unwrap_or_default());
    // A spreadsheet's empty row is not the empty board, even with a title in it.
    let is_spacer = fields.iter().all(|field| matches!(Cell::of(field), Cell::Empty | Cell::Word));
    // One field too few or too many would shift every cell after it.
    let puzzle = match (fields.len(), layout.width) {
        _ if is_spacer => Err(Cause::Missing),
        (found, expected @ 82..) if found != expected => Err(Cause::Width { found, expected }),
        (found, expected) if found == expected && found >= start + 81 => board(start),
        (found, 82..) if found < LARGER_BOARDS[0] => Err(Cause::Spread(found)),
        (found, _) => Err(Cause::of_count(found)),
    };
    let solution = match layout.solutions {
        Solutions::Cells(at) if board(at) == Ok(Board::EMPTY) => Solution::Absent,
        Solutions::Cells(at) => board(at).map_or(Solution::Unreadable, Solution::Board),
        _ => Solution::Absent,
    };
    let puzzle = puzzle.map_err(|cause| Malformed::new(cause, &fields.join(&b',')));
    Record { solution, ..Record::new(line, puzzle) }
}

/// Gives a record the row's own columns. A row with too many has the rest in its last.
pub(crate) fn keep(layout: &Layout, row: &Row, mut record: Record) -> Record {
    let Some(last) = layout.kept.len().checked_sub(1) else { return record };
    let mut values = row.values(layout.delimiter);
    while values.pop_if(|value| value.is_empty()).is_some() {}
    let delimiter =
        if let Delimiter::Character(delimiter) = layout.delimiter { delimiter } else { b' ' };
    let rest = values.drain(last.min(values.len())..).collect_vec().join(&delimiter);
    values.resize(last, b"".into());
    values
        .iter()
        .map(AsRef::as_ref)
        .chain([&rest[..]])
        .for_each(|value| field::keep(&mut record, value));
    record
}
