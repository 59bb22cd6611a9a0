//! One row of a table: a record, a title, or nothing.

use ninefold_core::Board;

use crate::read::check::holds_a_board;
use crate::read::detect::header::repeats_header;
use crate::read::diagnose::title;
use crate::read::model::{Batch, Delimiter, Layout};
use crate::read::parse::table;
use crate::read::split::Row;

pub(super) fn read_row(layout: &Layout, row: &Row, batch: &mut Batch) {
    if let Some(tuples) =
        (layout.delimiter == Delimiter::Words && !row.is_comment()).then(|| row.tuples()).flatten()
    {
        return tuples.iter().for_each(|tuple| read_row(layout, tuple, batch));
    }
    let is_rule =
        row.is_silent() && !row.text.iter().any(|byte| layout.drawn_blanks.contains(byte));
    let is_header = layout.header == Some(row.number);
    if is_rule || is_header && !holds_a_board(&row.text) {
        return;
    }
    let record = table::read(layout, row);
    let has_givens = record.board.as_ref().is_ok_and(|board| *board != Board::EMPTY);
    let is_board = has_givens || record.board.is_ok() && !layout.is_prose;
    // A reply may start with a heading, or with a code fence.
    let starts_with_reply = has_givens && layout.has_answers_at(0);
    if row.is_comment() && !starts_with_reply && !title::is_named_with_hash(layout, row, has_givens)
    {
        batch.skip(row.number, &row.text, true);
    } else if is_board
        || holds_a_board(&row.text)
        || !row.is_silent() && !repeats_header(layout, row) && title::is_attempt(layout, row)
    {
        batch.records.push(table::keep(layout, row, record));
    } else if !row.is_silent() {
        batch.skip(row.number, &row.text, false);
    }
}
