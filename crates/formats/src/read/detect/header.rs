//! Telling the header from the titles above it and the damaged rows below.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::read::model::{COLUMNS, Column, Delimiter, Layout, Options, is_most};
use crate::read::spelling::{
    Cell, FEWEST_GIVENS, Look, MOST_OF_A_BOARD, as_str, bare, cells, count, count_up, is_numeric,
    is_short_number, names_label, names_puzzle, names_solution,
};
use crate::read::split::Row;

/// The names that a row would give, were it the header.
pub(crate) fn names(row: &Row, delimiter: Delimiter) -> Vec<String> {
    let text = row.text.trim_ascii().strip_prefix(b"#").filter(|_| delimiter == Delimiter::Spaces);
    let values =
        text.map_or_else(|| row.values(delimiter), |text| delimiter.values(text).collect());
    values.iter().take(COLUMNS).map(|name| as_str(bare(name)).into_owned()).collect()
}

pub(super) fn filled(names: &[String]) -> usize {
    names.iter().filter(|name| !name.is_empty()).count()
}

/// Whether they name the puzzle, the solution, or the column asked for.
pub(crate) fn are_known(names: &[String], options: &Options) -> bool {
    names.iter().any(|name| {
        names_puzzle(name)
            || names_solution(name) && !name.contains(' ')
            || matches!(&options.column, Some(Column::Name(own)) if own.eq_ignore_ascii_case(name))
    })
}

/// Whether these names show that their delimiter is that of the `rows`: they name
/// the puzzle, or fit rows in which only spaces or words were `found`.
pub(super) fn shows_delimiter(
    names: &[String],
    rows: &[Vec<&[u8]>],
    found: Delimiter,
    options: &Options,
) -> bool {
    let is_chosen = options.column.is_some() && are_known(names, options);
    let is_named = is_chosen || names.iter().any(|name| names_puzzle(name));
    let fit = !found.makes_columns() && rows.iter().all(|row| row.len() == names.len());
    filled(names) > 1 && rows.first().map_or(is_named, |first| is_named && first.len() > 1 || fit)
}

/// Gives the layout its header, if that is among these rows before the first puzzle.
pub(super) fn find(preamble: &[&Row], layout: &mut Layout, options: &Options) {
    let fits = |(row, names): &(&&Row, Vec<String>)| {
        let (count, is_known) = (names.len(), are_known(names, options));
        if count < MOST_OF_A_BOARD && (!layout.delimiter.makes_columns() || row.is_comment()) {
            // Any title or comment can be split into words.
            return count == layout.width && is_known;
        }
        (count == layout.width || count > 1 && (is_known || is_most(count, layout.width)))
            && (is_known || is_unlike_data(row, names, &layout.numeric))
    };
    // A title fills fewer columns, and a damaged row comes later.
    let rank = |(row, names): &(&&Row, Vec<String>)| {
        let (filled, is_known) = (filled(names), are_known(names, options));
        (row.is_comment(), filled <= 1, !is_known, Reverse(filled.min(layout.width)))
    };
    // Digits of another script, such as `５３０`, are a puzzle that we cannot read.
    let foreign =
        |row: &Row| as_str(&row.text).matches(|c: char| c.is_numeric() && !c.is_ascii()).count();
    let rows = preamble.iter().filter(|row| !row.is_silent() && foreign(row) < FEWEST_GIVENS);
    let best = rows.map(|row| (row, names(row, layout.delimiter))).filter(fits).min_by_key(rank);
    (layout.header, layout.names) = best.map(|it| (Some(it.0.number), it.1)).unwrap_or_default();
}

/// Whether it has names where the rows have numbers, or numbers the columns.
fn is_unlike_data(row: &Row, names: &[String], numeric: &[usize]) -> bool {
    let fields = names.iter().map(String::as_bytes).collect_vec();
    let is_number = |&at: &usize| fields.get(at).is_some_and(|field| is_short_number(field));
    let is_wordy = (numeric.is_empty() || !numeric.iter().all(is_number)) && !is_numeric(&row.text);
    let is_filled = filled(names) >= names.len().saturating_sub(1).clamp(1, 2);
    numbers_columns(&fields) || is_filled && (is_wordy || names.len() >= MOST_OF_A_BOARD)
}

/// Whether these are the numbers that columns get when they have no names:
/// `,0`, `0,1`, or `id,1,2,…,81`.
pub(crate) fn numbers_columns(fields: &[&[u8]]) -> bool {
    let cells = cells(fields);
    let from_first = cells.iter().copied().skip_while(|cell| cell.number().is_none());
    let numbers = from_first.take_while(|cell| cell.number().is_some()).collect_vec();
    let is_all = cells.iter().skip_while(|cell| cell.is_empty()).eq(&numbers);
    count_up(&numbers) && (numbers.len() >= MOST_OF_A_BOARD || is_all && cells.len() > 1)
}

/// Gives the first column an empty name, if a header that is one name short leaves
/// out that one, as R's `write.table` does, and not the last.
pub(super) fn name_first_column(Layout { names, width, .. }: &mut Layout, rows: &[Vec<&[u8]>]) {
    let rows = || rows.iter().filter(|row| row.len() == *width && *width == names.len() + 1);
    let fits = |(name, field): &(&String, &&[u8])| match Look::of(field) {
        Look::Full(_) => names_solution(name),
        look => look.is_attempt() && names_puzzle(name),
    };
    let fit = |shift| rows().flat_map(|row| names.iter().zip(&row[shift..])).filter(fits).count();
    let is_numbered = count_up(&rows().map(|row| Cell::of(row[0])).collect_vec())
        && names.first().is_some_and(|name| !names_label(name))
        && rows().any(|row| Look::of(row[names.len()]) != Look::Empty);
    if !rows().any(|row| Look::of(row[0]).is_possible()) && (fit(1), is_numbered) > (fit(0), false)
    {
        names.insert(0, String::new());
    }
}

/// The columns sorted by the numbers in their names, unless they are so already.
/// A tool that sorts by name puts `c10` before `c2`.
pub(super) fn order(names: &[String], starts: &[usize]) -> Option<Vec<usize>> {
    let mut order = (0..names.len()).collect_vec();
    for &start in starts {
        let Some(names) = names.get(start..start + 81) else { continue };
        let numbers = names.iter().map(|name| numbers_in(name)).collect_vec();
        if numbers.iter().array_combinations().all(|[a, b]| a != b) {
            for (column, own) in (start..).zip(&numbers) {
                order[start + numbers.iter().filter(|&other| other < own).count()] = column;
            }
        }
    }
    (!order.is_sorted()).then_some(order)
}

/// The numbers in a name, with the row's first, since `c2r1` is `r1c2`.
fn numbers_in(name: &str) -> Vec<u32> {
    let name = name.to_ascii_lowercase();
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let is_row_last =
        matches!((words.next_back(), words.next_back()), (Some("r" | "row"), Some(_)))
            && name.ends_with(|c: char| !c.is_ascii_alphabetic());
    if is_row_last { numbers.rev().collect() } else { numbers.collect() }
}

/// Whether a row is a header of cells that puts them in another order than the layout has.
pub(crate) fn reorders_cells(row: &Row, layout: &Layout) -> bool {
    // This is asked of every row, so it starts with a look at the middle of the line.
    let middle = layout.delimiter.fields(&row.text[row.text.len() / 2..]).nth(1);
    if row.cells.is_none() && middle.is_none_or(|field| Cell::of(field).is_spot()) {
        return false;
    }
    let own = |names: &[String]| Some(order(names, &layout.puzzle)?.split_off(layout.puzzle[0]));
    count(&cells(&row.fields(layout.delimiter)), |cell| !cell.is_spot()) >= MOST_OF_A_BOARD
        && own(&names(row, layout.delimiter)) != own(&layout.names)
}

/// Whether a row is the header again, as where files were joined.
pub(crate) fn repeats_header(layout: &Layout, row: &Row) -> bool {
    let fields = row.fields(layout.delimiter);
    let names = fields.iter().map(|name| as_str(bare(name))).filter(|name| !name.is_empty());
    let own = layout.names.iter().filter(|name| !name.is_empty());
    layout.header.is_some()
        && own.count() == names.clone().count()
        && names.into_iter().all(|name| layout.names.iter().any(|own| *own == name))
}
