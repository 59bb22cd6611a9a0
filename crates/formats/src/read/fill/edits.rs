//! A batch's text, and the changes that are to be made in it.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr_iter};

use super::NoRoom;
use crate::read::model::{Batch, Layout};
use crate::read::split::{Joins, Line, Lines, Row, offset};

/// A batch's text, as lines.
pub(super) struct Source<'a> {
    pub(super) layout: &'a Layout,
    text: &'a [u8],
    lines: Vec<Line<'a>>,
}

impl<'a> Source<'a> {
    pub(super) fn of(batch: &'a Batch) -> Self {
        let Batch { layout, text, first_line, .. } = batch;
        let joins = if layout.is_live { Joins::Never } else { Joins::in_table(layout.has_answers) };
        Self { layout, text, lines: Lines::new(text, *first_line, joins).collect() }
    }

    /// The row that starts on the line with this number.
    #[inline]
    pub(super) fn row(&self, number: u64) -> Option<Placed<'a>> {
        let line = self.lines[self.lines.binary_search_by_key(&number, |it| it.number).ok()?];
        Some(Placed { row: line.into(), written: line.text, start: offset(self.text, line.text) })
    }
}

/// A row as the reader sees it, and as it is written.
pub(super) struct Placed<'a> {
    pub(super) row: Row<'a>,
    /// The row may lack the quotes that this has round the whole of it.
    pub(super) written: &'a [u8],
    /// Where that is in the batch's text.
    pub(super) start: usize,
}

impl Placed<'_> {
    /// Where a place in the row's text is in the batch's.
    #[inline]
    pub(super) fn place(&self, at: usize) -> usize {
        self.start
            + match &self.row.text {
                Cow::Borrowed(text) => offset(self.written, text) + at,
                // Each quote that is left was written twice.
                Cow::Owned(text) => {
                    let opening = memchr(b'"', self.written).unwrap_or(0);
                    opening + 1 + at + memchr_iter(b'"', &text[..at]).count()
                }
            }
    }
}

/// Ranges of a text that are to be replaced. No two overlap.
#[derive(Default)]
pub(super) struct Edits {
    /// Each range, and where its replacement is among the `bytes`.
    ranges: Vec<(Range<usize>, Range<usize>)>,
    bytes: Vec<u8>,
}

impl Edits {
    #[inline]
    pub(super) fn replace(&mut self, range: Range<usize>, parts: &[&[u8]]) {
        let start = self.bytes.len();
        for part in parts {
            self.bytes.extend_from_slice(part);
        }
        self.ranges.push((range, start..self.bytes.len()));
    }

    /// Keeps the edits that `make` makes only if it makes them all.
    #[inline]
    pub(super) fn all_or_none(
        &mut self,
        make: impl FnOnce(&mut Self) -> Result<(), NoRoom>,
    ) -> Result<(), NoRoom> {
        let before = self.ranges.len();
        make(self).inspect_err(|_| self.ranges.truncate(before))
    }

    pub(super) fn apply(mut self, text: &[u8]) -> Vec<u8> {
        // Grids side by side take turns along each line.
        self.ranges.sort_unstable_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (Vec::with_capacity(text.len() + self.bytes.len()), 0);
        for (range, replacement) in self.ranges {
            edited.extend_from_slice(&text[done..range.start]);
            edited.extend_from_slice(&self.bytes[replacement]);
            done = range.end;
        }
        edited.extend_from_slice(&text[done..]);
        edited
    }
}
