//! Rows with too many fields. Joining a file that has no final line end to
//! another makes one row of two.

use std::cmp::Reverse;

use itertools::Itertools;
use ninefold_core::Board;

use super::{Place, Table};
use crate::read::look::Look;
use crate::read::spelling::bare;

impl Table {
    /// Whether a row runs on into a puzzle other than its `own`.
    pub(super) fn has_second_puzzle(&self, fields: &[&[u8]], own: Board) -> bool {
        let is_second = |(column, field): (usize, &&[u8])| {
            // The last field of one row and the first of the next become one.
            let text = bare(field);
            let end = &text[text.len().saturating_sub(81)..];
            let is_other = |text| matches!(Look::of(text), Look::Partial(board) if board != own);
            let is_surplus = column >= self.columns || self.place == Place::Found;
            is_surplus && is_other(field) || text.len() > 81 && is_other(end)
        };
        let rest = fields.iter().enumerate().skip(self.columns.saturating_sub(1));
        fields.len() > self.columns
            && rest.filter(|&(column, _)| column != self.choice.puzzle).any(is_second)
    }
}

/// How many fields a row has if it has no surplus: the fewest that are usual.
pub(super) fn columns(rows: &[Vec<&[u8]>]) -> Option<usize> {
    let counts = rows.iter().map(Vec::len).counts().into_iter();
    counts.min_by_key(|&(width, count)| (Reverse(count), width)).map(|(width, _)| width)
}
