//! A header that is one name short. R's `write.table` gives the first column no
//! name, but other files leave out the last.

use itertools::Itertools;

use super::spread;
use crate::read::cell::{Cell, count_up};
use crate::read::columns::{names_label, names_puzzle, names_solution};
use crate::read::error::Fault;
use crate::read::look::Look;

/// Whether the names start at the second column, in a table with a board in a field.
pub(super) fn precede_columns(names: &[String], rows: &[&Vec<&[u8]>]) -> bool {
    let fits = |(name, field): (&String, &&[u8])| match Look::of(field) {
        Look::Full(_) => names_solution(name),
        look => look.is_attempt() && names_puzzle(name),
    };
    let fit = |shift: usize| {
        let pairs = rows.iter().flat_map(|row| names.iter().zip(&row[shift..]));
        pairs.filter(|&pair| fits(pair)).count()
    };
    let firsts = rows.iter().map(|row| Cell::of(row[0])).collect_vec();
    let is_numbered = count_up(&firsts)
        && names.first().is_some_and(|name| !names_label(name))
        && rows.iter().any(|row| Look::of(row[names.len()]) != Look::Empty);
    let starts_with_board = rows.iter().any(|row| Look::of(row[0]).is_possible());
    !starts_with_board && (fit(1), is_numbered) > (fit(0), false)
}

/// Whether the names start at the second column, in a table with a cell in a field.
/// The names are in doubt, so the cells alone must show where the board is.
pub(super) fn precede_cells(names: &[String], rows: &[Vec<&[u8]>]) -> Result<bool, Fault> {
    let shifted = [&[String::new()], names].concat();
    let unnamed = spread::choose(&[], rows, shifted.len(), None)?;
    let headed = spread::choose(&shifted, rows, shifted.len(), None);
    Ok(unnamed.puzzle > 0 && headed.is_ok_and(|headed| headed == unnamed))
}
