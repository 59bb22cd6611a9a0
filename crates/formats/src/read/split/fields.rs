//! Splitting a line into fields, without copying them.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr2};

use crate::read::model::Delimiter::{self, Character, Spaces, Words};
use crate::read::spelling::{Cell, FEWEST_GIVENS, MOST_OF_A_BOARD, cells, count, ends_word};

/// The delimiters of text, the likeliest first.
pub(crate) const DELIMITERS: [Delimiter; 6] =
    [Character(b','), Character(b';'), Character(b'\t'), Character(b'|'), Spaces, Words];
pub(crate) const CHARACTERS: &[Delimiter] = DELIMITERS.split_at(4).0;

impl Delimiter {
    /// The fields, less the quotes round them.
    #[inline]
    pub(crate) fn fields(self, line: &[u8]) -> Fields<'_> {
        Fields { delimiter: self, rest: Some(line), was_quoted: false }
    }

    /// The fields as text to keep: a doubled quote becomes one.
    pub(crate) fn values(self, line: &[u8]) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let mut fields = self.fields(line);
        std::iter::from_fn(move || {
            let field = fields.next()?;
            Some(if fields.was_quoted { unescape(field) } else { field.into() })
        })
    }
}

pub(crate) struct Fields<'a> {
    delimiter: Delimiter,
    rest: Option<&'a [u8]>,
    was_quoted: bool,
}

impl<'a> Fields<'a> {
    /// How many bytes are still to be split.
    pub(crate) fn unread(&self) -> usize {
        self.rest.map_or(0, <[u8]>::len)
    }

    #[inline]
    fn delimited(&mut self, text: &'a [u8], delimiter: u8) -> &'a [u8] {
        self.was_quoted = false;
        if matches!(text, [b'"' | b' ', ..])
            && let Some((field, rest)) = quoted(text, delimiter)
        {
            (self.rest, self.was_quoted) = (rest, true);
            return field;
        }
        // For a field of one cell, looking is quicker than starting a vector search.
        let near = text.iter().take("5,".len()).position(|&byte| byte == delimiter);
        self.cut(text, near.or_else(|| memchr(delimiter, text)))
    }

    #[inline]
    fn cut(&mut self, text: &'a [u8], end: Option<usize>) -> &'a [u8] {
        self.rest = end.map(|end| &text[end + 1..]);
        &text[..end.unwrap_or(text.len())]
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a [u8];

    #[inline]
    fn next(&mut self) -> Option<&'a [u8]> {
        let text = self.rest?;
        match self.delimiter {
            Character(delimiter) => Some(self.delimited(text, delimiter)),
            Spaces => {
                let text = &text[text.iter().position(|byte| !matches!(byte, b' ' | b'\t'))?..];
                Some(self.cut(text, memchr2(b' ', b'\t', text)))
            }
            _ => {
                let text = &text[text.iter().position(|&byte| !ends_word(byte))?..];
                Some(self.cut(text, text.iter().position(|&byte| ends_word(byte))))
            }
        }
    }
}

/// The inside of the quoted field that starts `text`, and what follows its
/// delimiter. A quote that does not close properly is just a character.
fn quoted(text: &[u8], delimiter: u8) -> Option<(&[u8], Option<&[u8]>)> {
    let inside = without_spaces(text).strip_prefix(b"\"")?;
    let end = closing_quote(inside)?;
    match without_spaces(&inside[end + 1..]) {
        [] => Some((&inside[..end], None)),
        [next, rest @ ..] if *next == delimiter => Some((&inside[..end], Some(rest))),
        _ => None,
    }
}

/// Where a `part` that was cut from the `whole` starts in it.
#[inline]
pub(crate) fn offset(whole: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn without_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}

/// Where the first quote that is not doubled stands.
pub(crate) fn closing_quote(inside: &[u8]) -> Option<usize> {
    let mut quotes = memchr_iter(b'"', inside);
    loop {
        let at = quotes.next()?;
        if inside.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        quotes.next();
    }
}

fn unescape(inside: &[u8]) -> Cow<'_, [u8]> {
    if !inside.contains(&b'"') {
        return inside.into();
    }
    let mut is_second = false;
    let keeps = |&byte: &u8| {
        is_second = byte == b'"' && !is_second;
        byte != b'"' || is_second
    };
    inside.iter().copied().filter(keeps).collect()
}

/// The line without the quotes that a spreadsheet puts round the whole of it,
/// when it has taken a row for one cell.
pub(crate) fn unwrapped(line: &[u8]) -> Cow<'_, [u8]> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match line.trim_ascii() {
        [b'"', inside @ ..] if closing_quote(inside).is_some_and(|at| at + 1 == inside.len()) => {
            unescape(&inside[..inside.len() - 1])
        }
        _ => line.into(),
    }
}

/// Each of these widths, and how many rows have it.
pub(crate) fn tally(widths: &[usize]) -> Vec<(usize, usize)> {
    let mut counts: Vec<(usize, usize)> = Vec::new();
    for &width in widths {
        match counts.iter_mut().find(|(known, _)| *known == width) {
            Some((_, count)) => *count += 1,
            None => counts.push((width, 1)),
        }
    }
    counts
}

/// The commonest of these widths, and of two as common the greater.
pub(crate) fn usual(widths: &[usize]) -> Option<usize> {
    tally(widths).into_iter().max_by_key(|&(width, count)| (count, width)).map(|(width, _)| width)
}

/// Whether there is a field for about each spot. A title that a spreadsheet has
/// filled out to that width does not count, and nor does a grid's row.
pub(crate) fn has_many_cells(fields: &[&[u8]]) -> bool {
    const WIDEST_GRID_ROW: usize = 12;
    fields.len() >= MOST_OF_A_BOARD && {
        let cells = cells(fields);
        let spots = count(&cells, |cell| cell.is_spot() || cell.number().is_some());
        // The givens show a puzzle even if its blanks are unknown ones, such as `?`.
        (spots >= MOST_OF_A_BOARD || count(&cells, Cell::is_digit) >= FEWEST_GIVENS)
            && count(&cells[WIDEST_GRID_ROW..], Cell::is_written) > 0
            && cells.iter().any(|cell| cell.number().is_some())
    }
}
