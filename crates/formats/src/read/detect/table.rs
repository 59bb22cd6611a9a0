//! Working out a table's delimiter, header and columns from its first rows.

use std::cmp::Reverse;

use itertools::Itertools;
use memchr::memchr_iter;

use super::{cells, columns, header};
use crate::read::model::Delimiter::{self, Words};
use crate::read::model::{COLUMNS, Fallible, Layout, Options, Shape, is_most};
use crate::read::spelling::{
    Cell, Look, MOST_OF_A_BOARD, RULE_BLANKS, bare, cells, count, is_destroyed, is_short_number,
    names_variant, words,
};
use crate::read::split::{CHARACTERS, Row, tally, usual};

/// The rows on which each delimiter is tried. More would delay a small run for nothing.
const VOTERS: usize = 16;
/// More blanks or givens than the ids, dates and ratings of a row would have.
const MANY: usize = 9;

/// The fields of some rows.
type Split<'a> = Vec<Vec<&'a [u8]>>;

/// The layout of a table, from the rows before its first puzzle and the rows that hold one.
pub(super) fn detect(preamble: &[&Row], body: &[&Row], options: &Options) -> Fallible<Layout> {
    let mut layout = Layout { is_chosen: options.column.is_some(), ..Layout::default() };
    layout.body = body.first().map_or(0, |row| row.number);
    if !layout.is_chosen && body.iter().any(|row| row.tuples().is_some()) {
        return Ok(layout);
    }
    (layout.delimiter, layout.shape) = delimiter(preamble, body, options);
    let is_cells = layout.shape == Shape::Cells;
    let mut rows: Split = body.iter().map(|row| row.fields(layout.delimiter)).collect();
    let rulers = rows.iter().take_while(|row| is_cells && header::numbers_columns(row)).count();
    rows.drain(..rulers);
    for row in &mut rows {
        row.truncate(COLUMNS);
    }

    let widths = rows.iter().map(Vec::len).collect_vec();
    layout.width = usual(&widths).unwrap_or(1);
    let column = |at: usize| rows.iter().filter_map(move |row| row.get(at));
    let is_numeric = |at| is_most(column(at).filter(|it| is_short_number(it)).count(), rows.len());
    layout.numeric = (0..layout.width).filter(|&at| is_numeric(at)).collect();
    header::find(&[preamble, &body[..rulers]].concat(), &mut layout, options);
    if is_cells {
        cells::choose(&mut layout, &rows, options)?;
    } else {
        header::name_first_column(&mut layout, &rows);
        columns::choose(
            &mut layout,
            &rows,
            [|it| Look::of(it), |it| Look::among_words(it)],
            options,
        )?;
    }
    let fewest = tally(&widths).into_iter().max_by_key(|&(width, count)| (count, Reverse(width)));
    let named = layout.header.filter(|_| !layout.is_chosen).map(|_| layout.names.len());
    layout.columns = fewest.map(|(width, _)| width).into_iter().chain(named).min().unwrap_or(1);
    layout.new_column = new_column(&layout, &rows);
    let is_blank = |&it: &u8| body.iter().any(|row| memchr_iter(it, &row.text).count() >= MANY);
    layout.drawn_blanks = RULE_BLANKS.iter().copied().filter(is_blank).collect();
    layout.variant = layout.names.iter().position(|name| names_variant(name));
    if options.keep_columns {
        name_kept_columns(&mut layout, body);
    }
    Ok(layout)
}

/// The column after the last. But a last one with neither a name nor a value will do, so
/// that a file to which an empty one was added does not get another.
pub(crate) fn new_column(layout: &Layout, rows: &[Vec<&[u8]>]) -> usize {
    if layout.header.is_some() {
        return layout.width.max(layout.names.len());
    }
    let width = rows.iter().map(Vec::len).fold(1, usize::max);
    let is_used = rows.iter().any(|row| row.get(width - 1).is_some_and(|it| !it.is_empty()));
    if is_used || width == 1 { width } else { width - 1 }
}

/// Keeps the header's names, and an empty one for each further column in use.
fn name_kept_columns(layout: &mut Layout, body: &[&Row]) {
    let named = layout.names.iter().rposition(|name| !name.is_empty());
    let used = |row: &&Row| row.values(layout.delimiter).iter().rposition(|it| !it.is_empty());
    let cells = (layout.shape == Shape::Cells).then(|| layout.width.min(layout.puzzle[0] + 81) - 1);
    let last = body.iter().filter_map(used).chain(named).chain(cells).max().unwrap_or(0);
    layout.kept = layout.names.clone();
    layout.kept.resize(COLUMNS.min(last + 1), String::new());
}

/// The delimiter that finds the most boards, and whether it finds them as cells.
fn delimiter(preamble: &[&Row], body: &[&Row], options: &Options) -> (Delimiter, Shape) {
    let Some(first) = body.first().or(preamble.first()) else { return Default::default() };
    let voters = body.iter().step_by(body.len() / VOTERS + 1).map(|row| row.without_comment());
    let voters = voters.collect_vec();
    let split = |by| voters.iter().map(|row| row.fields(by)).collect_vec();
    let wide = |by| split(by).iter().filter(|row| row.len() >= MOST_OF_A_BOARD).count();
    let all = first.delimiters().iter().copied().rev();
    let by_cells =
        all.clone().filter(|&by| by != Words).max_by_key(|&by| wide(by)).unwrap_or(Words);
    let by_boards = all.max_by_key(|&by| worth(by, &split(by))).unwrap_or(Words);

    let rows = split(by_boards);
    let has_column =
        |row: &Vec<&[u8]>| row.len() > 1 && row.iter().any(|it| Look::of(it).is_attempt());
    let beside_cells = rows.iter().filter(|row| has_puzzle_only_as_cells(row)).count();
    let prefers_column = rows.iter().any(has_column)
        && !(by_boards == by_cells && is_most(beside_cells, rows.len()))
        && (by_boards.makes_columns() || !by_cells.makes_columns());
    let seems_cells = is_most(wide(by_cells), rows.len()) && !prefers_column;
    if options.layout.map_or(seems_cells, |shape| shape == Shape::Cells) {
        return (by_cells, Shape::Cells);
    }
    // With no board in any field, every delimiter is as bad as the next.
    let found =
        if worth(by_boards, &rows) > 0 || first.cells.is_some() { by_boards } else { Words };
    let is_header = |row: &Row, by| {
        header::shows_delimiter(&header::names(row, by), &split(by), found, options)
    };
    let stated = |row: &&Row| match *row.text {
        _ if row.cells.is_some() || row.is_comment() => None,
        [b's', b'e', b'p', b'=', delimiter] => Some(Delimiter::Character(delimiter)),
        _ => CHARACTERS.iter().copied().find(|&by| is_header(row, by)),
    };
    (preamble.iter().find_map(stated).unwrap_or(found), Shape::Rows)
}

/// Whether a row's cells have givens and blanks, and no one field has both.
fn has_puzzle_only_as_cells(row: &[&[u8]]) -> bool {
    let cells = cells(row);
    count(&cells, Cell::is_spot) >= MOST_OF_A_BOARD
        && (MANY..81).contains(&count(&cells, Cell::is_digit))
        && !row.iter().any(|field| Look::of(field).is_partial())
}

/// How well a delimiter leaves each board in a field of its own.
fn worth(delimiter: Delimiter, rows: &Split) -> usize {
    const BOARD: usize = 4;
    const DAMAGED_WORD: usize = 3;
    const TRACE: usize = 1;
    /// Spaces and words find whatever a character does, and so must find far more.
    const LOOSE: usize = 2;
    const STRICT: usize = 3;
    let worth = |field: &&[u8]| match Look::of(field) {
        Look::Full(_) | Look::Partial(_) => BOARD,
        Look::Damaged if is_destroyed(bare(field)) => BOARD,
        Look::Damaged if words(field).nth(1).is_none() => DAMAGED_WORD,
        look => TRACE * usize::from(look.is_possible()),
    };
    let splits = delimiter == Words || rows.iter().any(|row| row.len() > 1);
    let weight = if delimiter.makes_columns() { STRICT } else { LOOSE } * usize::from(splits);
    weight * rows.iter().filter_map(|row| row.iter().map(worth).max()).sum::<usize>()
}
