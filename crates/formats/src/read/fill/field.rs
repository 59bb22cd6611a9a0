//! A solution as one field of its row: in the input's own column, or in a new last one.

use super::NoRoom;
use super::edits::{Edits, Placed, Source};
use crate::read::detect::header::{self, repeats_header};
use crate::read::model::{Delimiter, Layout, Shape, Skipped, Solutions};
use crate::read::spelling::{trim, without_comment};
use crate::read::split::offset;

/// Whether the rows have no solutions, and so each get a field.
fn adds_field(layout: &Layout) -> bool {
    layout.shape == Shape::Rows && !layout.solutions.are_expected()
}

/// Names the new column, if there is one, in the header and wherever that is repeated.
pub(super) fn add_to_headers(source: &Source, skipped: &[Skipped], edits: &mut Edits) {
    let layout = source.layout;
    let Some(first) = layout.header.filter(|_| adds_field(layout)) else { return };
    let others = skipped.iter().filter(|it| it.line != first).filter_map(|it| source.row(it.line));
    let repeats = others.filter(|it| repeats_header(layout, &it.row));
    for header in source.row(first).into_iter().chain(repeats) {
        // A header that leaves out the first column's name stays one name short.
        let is_short = layout.names.first().is_some_and(String::is_empty)
            && header::names(&header.row, layout.delimiter).first() != layout.names.first();
        // The new column is past every name, so there is room.
        let _ = put(layout, &header, layout.new_column - usize::from(is_short), b"solution", edits);
    }
}

#[inline]
pub(super) fn write(
    source: &Source,
    line: u64,
    solution: Option<&[u8]>,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let (layout, row) = (source.layout, source.row(line).ok_or(NoRoom::Shared)?);
    match solution {
        Some(solution) => put(layout, &row, layout.new_column, solution, edits),
        None if adds_field(layout) => put(layout, &row, layout.new_column, b"", edits),
        None => Ok(()),
    }
}

/// Writes into the column of solutions, or else into the `new` one.
#[inline]
fn put(
    layout: &Layout,
    row: &Placed,
    new: usize,
    value: &[u8],
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    match (layout.delimiter, layout.solutions) {
        (Delimiter::Character(by), Solutions::Column(at)) => {
            put_in_column(row, by, at, value, edits)
        }
        (Delimiter::Character(_), Solutions::Beside) => Err(NoRoom::NoField),
        (Delimiter::Character(by), _) => put_in_column(row, by, new, value, edits),
        (delimiter, _) => {
            put_last(row, delimiter, value, edits);
            Ok(())
        }
    }
}

/// Writes into an empty field, or fills a short row out to it.
#[inline]
fn put_in_column(
    row: &Placed,
    by: u8,
    column: usize,
    value: &[u8],
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let text = &*row.row.text;
    let fields = Delimiter::Character(by).fields(text).take(column + 1);
    let (last, field) = fields.enumerate().last().unwrap_or((0, text));
    let end = match last {
        _ if last == column && !trim(field).is_empty() => return Err(NoRoom::Taken),
        _ if last == column => row.place(offset(text, field) + field.len()),
        // The quotes round a row of one field are that field's own.
        0 => row.start + row.written.len(),
        _ => row.place(text.len()),
    };
    edits.replace(end..end, &[&vec![by; column - last], value]);
    Ok(())
}

/// Writes after the last word of a row that has no columns, and before any comment.
#[inline]
fn put_last(row: &Placed, delimiter: Delimiter, value: &[u8], edits: &mut Edits) {
    let words = without_comment(row.written).trim_ascii_end();
    let gap: &[u8] = match (delimiter, words.last()) {
        (_, Some(b',')) => b"",
        (Delimiter::Spaces, _) if value.is_empty() => b"",
        (Delimiter::Spaces, Some(last)) if *last != b'"' => b" ",
        _ => b",",
    };
    let end = row.start + words.len();
    edits.replace(end..end, &[gap, value]);
}
