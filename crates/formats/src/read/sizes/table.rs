//! One puzzle a row: in a field, or with a field for each spot.

use ninefold_sizes::Board;

use super::cells::{are_attempt, core, fields};
use super::{Read, reply};
use crate::read::detect::header::repeats_header;
use crate::read::model::{Batch, Cause, Kind, Layout, Malformed, Shape, SizedRecord, Solutions};
use crate::read::parse::{field::note_variant, table::keep};
use crate::read::spelling::{bare, is_destroyed, words};
use crate::read::split::Row;

/// Adds a row's record, unless it is the header, a comment, a title or nothing.
pub(crate) fn read_row(layout: &Layout, kind: &Kind, row: &Row, batch: &mut Batch) {
    let fields = fields(row, layout.delimiter);
    let read = read(layout, kind, &fields);
    if layout.shape != Shape::Json {
        let has_givens = read.as_ref().is_ok_and(|it| it.puzzle.blanks() < kind.size.spots());
        if layout.header == Some(row.number) || !has_givens && row.is_silent() {
            return;
        } else if row.is_comment() && !(has_givens && layout.has_answers_at(0)) {
            return batch.skip(row.number, &row.text, true);
        } else if read.is_err() && is_title(layout, kind, row, &fields) {
            return batch.skip(row.number, &row.text, false);
        }
    }
    batch.push_sized(kind, row.number, read);
    if let Some(mut record) =
        batch.records.pop_if(|_| !layout.kept.is_empty() || layout.variant.is_some())
    {
        note_variant(&mut record, layout.variant.map_or(b"", |at| field(&fields, at)));
        batch.records.push(keep(layout, row, record));
    }
}

fn field<'a>(fields: &[&'a [u8]], at: usize) -> &'a [u8] {
    fields.get(at).copied().unwrap_or_default()
}

#[inline]
fn read(layout: &Layout, kind: &Kind, fields: &[&[u8]]) -> Read {
    let (start, spots) = (layout.puzzle[0], kind.size.spots());
    let is_board = |field: &&[u8]| kind.board_in_field(field).is_ok();
    let puzzle = if layout.shape == Shape::Cells {
        in_cells(layout, kind, fields)
            .map_err(|cause| Malformed::new(cause, &fields.join(&b',')))?
    } else if fields.iter().skip(layout.columns).any(is_board) {
        return Err(Cause::Sized("a board stands past the last column".to_owned()).into());
    } else {
        let text = field(fields, start);
        kind.board_in_field(text).map_err(|why| Malformed::new(cause_of(text, why), text))?
    };
    let solution = match layout.solutions {
        Solutions::Column(at) => match field(fields, at) {
            text if core(text).is_empty() => None,
            text if layout.has_answers => reply::last_board(kind, text),
            text => Some(kind.board_in_field(text)),
        },
        Solutions::Cells(at) => Some(kind.board_in_cells(&fields[at..at + spots]))
            .filter(|read| !read.as_ref().is_ok_and(|board| board.blanks() == spots)),
        _ => None,
    };
    Ok(SizedRecord { puzzle, solution })
}

fn in_cells(layout: &Layout, kind: &Kind, fields: &[&[u8]]) -> Result<Board, Cause> {
    // One field too few or too many would shift every cell after it.
    if fields.len() != layout.width {
        return Err(Cause::Width { found: fields.len(), expected: layout.width });
    }
    kind.board_in_cells(&fields[layout.puzzle[0]..][..kind.size.spots()]).map_err(Cause::Sized)
}

fn cause_of(text: &[u8], why: String) -> Cause {
    match bare(text) {
        [] => Cause::Missing,
        [_, b'.' | b',', .., b'E', b'+', _, _] => Cause::Destroyed,
        text if is_destroyed(text) => Cause::Destroyed,
        _ => Cause::Sized(why),
    }
}

/// Whether a row that is no puzzle has words, and does not fill the table's columns as a record would.
fn is_title(layout: &Layout, kind: &Kind, row: &Row, fields: &[&[u8]]) -> bool {
    let is_in_table = row.number > layout.body && fields.len() == layout.width && layout.width > 1;
    let is_worded = row.text.iter().any(u8::is_ascii_alphabetic)
        && !is_attempt(kind, fields)
        && !words(&row.text).any(|word| is_remnant(kind, word));
    !layout.is_live && (is_worded && !is_in_table || repeats_header(layout, row))
}

/// Whether a word is no word, but what is left of a board, or a board of another size.
fn is_remnant(kind: &Kind, word: &[u8]) -> bool {
    const LONGEST_WORD: usize = 64;
    let is_spot = |&character: &u8| kind.symbols.digit(character).is_some();
    let is_row = word.len() >= kind.size.side().max(9) && word.iter().all(is_spot);
    word.len() > LONGEST_WORD || is_row && !word.iter().all(u8::is_ascii_alphabetic)
}

/// Whether these fields, or the characters of one, were meant as a board.
pub(super) fn is_attempt(kind: &Kind, fields: &[&[u8]]) -> bool {
    let are_cells = |cells: &[&[u8]]| are_attempt(&kind.symbols, cells, kind.size.spots());
    let is_board = |field: &&[u8]| {
        are_cells(&kind.split(field, kind.size.spots())) || is_destroyed(bare(field))
    };
    are_cells(fields) || fields.iter().any(is_board)
}
