//! Telling the header from the titles above it and the damaged rows below.

use std::cmp::Reverse;

use itertools::Itertools;

use super::titles::has_numbers;
use crate::read::cell::{Cell, count_up};
use crate::read::columns::{names_puzzle, names_solution};
use crate::read::fields::{Split, WIDE};
use crate::read::layout::Sampled;
use crate::read::look::{is_comment, is_mostly_cells, is_silent};
use crate::read::spelling::{self, bare, trim};
use crate::read::{Column, Options, limits};

#[derive(Debug)]
pub(super) struct Header {
    pub(super) line: u64,
    pub(super) names: Vec<String>,
    text: Vec<u8>,
}

impl Header {
    /// Reads a line as a header, whether or not it is one.
    pub(super) fn new(line: &Sampled, split: Split) -> Self {
        let text = match trim(&line.text) {
            [b'#', rest @ ..] if split == Split::Spaces => rest,
            _ => &line.text,
        };
        let names = split.values(text).take(limits::COLUMNS);
        let names = names.map(|name| spelling::text(bare(&name)).into_owned()).collect();
        Self { line: line.number, names, text: trim(&line.text).to_vec() }
    }

    /// The header among the lines before the first puzzle, for rows of this
    /// `width` with numbers in the `numeric` columns.
    pub(super) fn find(
        preamble: &[Sampled],
        split: Split,
        width: usize,
        numeric: &[usize],
        options: &Options,
    ) -> Option<Self> {
        let fits = |header: &Self| {
            let count = header.names.len();
            let is_known = header.is_known(options);
            if count >= WIDE || split.is_delimited() && !is_comment(&header.text) {
                let is_wide_enough =
                    count == width || count >= 2 && (is_known || count * 2 > width);
                is_wide_enough && (is_known || header.is_unlike_a_row(numeric))
            } else {
                // Any title or comment can be split into words.
                count == width && is_known
            }
        };
        let lines = preamble.iter().filter(|line| !is_silent(&line.text));
        // A title fills fewer columns, and a damaged row comes later.
        lines.map(|line| Self::new(line, split)).filter(fits).min_by_key(|header| {
            let filled = header.filled();
            (
                is_comment(&header.text),
                filled < 2,
                !header.is_known(options),
                Reverse(filled.min(width)),
            )
        })
    }

    /// How many columns have a name.
    pub(super) fn filled(&self) -> usize {
        self.names.iter().filter(|name| !name.is_empty()).count()
    }

    /// Whether it names the puzzle, the solution, or the column asked for.
    pub(super) fn is_known(&self, options: &Options) -> bool {
        let is_wanted = |name: &str| matches!(&options.column, Some(Column::Name(wanted)) if wanted.eq_ignore_ascii_case(name));
        let is_solution = |name: &str| names_solution(name) && !name.contains(' ');
        self.names.iter().any(|name| names_puzzle(name) || is_solution(name) || is_wanted(name))
    }

    /// Whether it has names where the rows have numbers, or numbers the columns.
    fn is_unlike_a_row(&self, numeric: &[usize]) -> bool {
        let names = self.names.iter().map(String::as_bytes).collect_vec();
        let is_filled = self.filled() >= names.len().saturating_sub(1).clamp(1, 2);
        let is_wordy =
            names.len() >= WIDE || !has_numbers(&names, numeric) && !is_mostly_cells(&self.text);
        numbers_columns(&names) || is_filled && is_wordy
    }

    /// Whether this line is the header again, as where files were joined.
    pub(super) fn is_repeated_by(&self, line: &[u8]) -> bool {
        trim(line) == self.text
    }
}

/// Whether these are the numbers that columns get when they have no names:
/// `,0`, `0,1`, or `id,1,2,…,81`.
pub(super) fn numbers_columns(fields: &[&[u8]]) -> bool {
    let cells = fields.iter().map(|field| Cell::of(field)).collect_vec();
    let from_first = cells.iter().copied().skip_while(|cell| cell.number().is_none());
    let numbers = from_first.take_while(|cell| cell.number().is_some()).collect_vec();
    let is_all = cells.iter().skip_while(|cell| **cell == Cell::Empty).eq(&numbers);
    count_up(&numbers) && (numbers.len() >= WIDE || is_all && cells.len() >= 2)
}
