//! Splitting text into lines, which end with LF, CRLF or CR.

use memchr::{memchr, memchr_iter, memchr2};

use super::fields::{CHARACTERS, closing_quote, has_many_cells};
use crate::read::model::limits;
use crate::read::spelling::Look;

/// Whether a quoted field may run over several lines, as in CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joins {
    Never,
    /// If it closes soon, with nothing like a row inside it.
    Warily,
    /// If it closes at all. A long reply may well hold something like a row.
    Freely,
}

impl Joins {
    pub(crate) const fn in_table(has_answers: bool) -> Self {
        if has_answers { Self::Freely } else { Self::Warily }
    }

    /// How far a field may run on, past the end of its first line.
    pub(crate) const fn reach(self) -> usize {
        if matches!(self, Self::Freely) { limits::LINE } else { limits::QUOTED }
    }
}

/// Whole lines, and the number of the first.
#[derive(Debug)]
pub(crate) struct Text {
    pub(crate) line: u64,
    pub(crate) bytes: Vec<u8>,
    pub(crate) joins: Joins,
}

impl Text {
    pub(crate) fn lines(&self) -> Lines<'_> {
        Lines::new(&self.bytes, self.line, self.joins)
    }
}

/// A line without its end, or several that a quoted field joins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) text: &'a [u8],
}

pub(crate) struct Lines<'a> {
    rest: &'a [u8],
    number: u64,
    joins: Joins,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a [u8], first: u64, joins: Joins) -> Self {
        let may_join = joins != Joins::Never && memchr(b'"', text).is_some();
        Self { rest: text, number: first, joins: if may_join { joins } else { Joins::Never } }
    }

    /// How many bytes are still to be split.
    pub(crate) fn unread(&self) -> usize {
        self.rest.len()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let number = self.number;
        let mut end = line_end(self.rest);
        if self.joins != Joins::Never
            && let Some(joined) = joined_end(self.rest, end, self.joins)
        {
            self.number += count_ends(&self.rest[..joined]);
            end = joined;
        }
        let (text, rest) = self.rest.split_at(end);
        self.rest = match rest {
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest => rest,
        };
        self.number += 1;
        Some(Line { number, text })
    }
}

#[inline(always)]
fn line_end(text: &[u8]) -> usize {
    // A bare puzzle is the commonest line, and a known length is quicker to test than to find.
    if let Some((puzzle, [b'\n' | b'\r', ..])) = text.split_first_chunk::<81>()
        && puzzle.iter().copied().fold(u8::MAX, u8::min) > b'\r'
    {
        return puzzle.len();
    }
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// Where the row ends, if a quoted field is open at the `end` of its first line.
///
/// A stray quote must not swallow the rows after it. So the field has to close
/// at a delimiter, and as `joins` says.
fn joined_end(text: &[u8], mut end: usize, joins: Joins) -> Option<usize> {
    let reach = &text[..text.len().min(end + joins.reach())];
    let mut opening = open_quote(&text[..end])?;
    loop {
        let closing = opening + 1 + closing_quote(&reach[opening + 1..])?;
        let is_proper = matches!(
            text.get(closing + 1),
            None | Some(b',' | b';' | b'\t' | b'|' | b'\r' | b'\n')
        );
        if !is_proper || joins == Joins::Warily && holds_rows(&text[opening + 1..closing]) {
            return None;
        }
        end = closing + line_end(&reach[closing..]);
        if end == reach.len() && end < text.len() {
            return None;
        }
        match open_quote(&text[closing + 1..end]) {
            Some(next) => opening = closing + 1 + next,
            None => return Some(end),
        }
    }
}

/// Whether the text starts with a puzzle, or has a line with one in a column. A
/// prompt has words before its puzzle, and no columns.
fn holds_rows(inside: &[u8]) -> bool {
    Lines::new(inside, 0, Joins::Never).any(|Line { number, text }| {
        CHARACTERS.iter().any(|delimiter| {
            let fields: Vec<_> = delimiter.fields(text).collect();
            (number == 0 || fields.len() > 1) && fields.iter().any(|f| Look::of(f).is_attempt())
                || has_many_cells(&fields)
        }) && !text.contains(&b'[')
    })
}

/// Where a field opens with a quote that this line does not close.
#[inline]
fn open_quote(line: &[u8]) -> Option<usize> {
    if memchr_iter(b'"', line).count().is_multiple_of(2) {
        return None;
    }
    let mut from = 0;
    loop {
        let at = from + memchr(b'"', &line[from..])?;
        from = at + 1;
        let before = line[..at].iter().rfind(|&&byte| byte != b' ');
        if matches!(before, None | Some(b',' | b';' | b'\t' | b'|')) {
            match closing_quote(&line[from..]) {
                Some(closing) => from += closing + 1,
                None => return Some(at),
            }
        }
    }
}

/// How many lines end in `text`.
pub(crate) fn count_ends(text: &[u8]) -> u64 {
    /// A sum of this many fits in a byte, and so becomes vector code.
    const SUMMED: usize = 128;
    let feeds = memchr_iter(b'\n', text).count();
    if memchr(b'\r', text).is_none() {
        return feeds as u64;
    }
    let (firsts, seconds) = (text.chunks(SUMMED), text[1..].chunks(SUMMED));
    let pairs = firsts.zip(seconds).map(|(firsts, seconds)| {
        let is_pair = |(&first, &second)| u8::from(first == b'\r') & u8::from(second == b'\n');
        usize::from(firsts.iter().zip(seconds).map(is_pair).sum::<u8>())
    });
    (feeds + memchr_iter(b'\r', text).count() - pairs.sum::<usize>()) as u64
}

/// Turns places in a text into line numbers. It is quickest in order.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: u64,
}

impl<'a> LineCounter<'a> {
    pub(crate) fn new(text: &'a [u8], first: u64) -> Self {
        Self { text, offset: 0, line: first }
    }

    pub(crate) fn line_at(&mut self, offset: usize) -> u64 {
        let mut offset = offset.min(self.text.len());
        offset -= usize::from(offset > 0 && self.text[offset - 1..].starts_with(b"\r\n"));
        if offset < self.offset {
            self.line -= count_ends(&self.text[offset..self.offset]);
        } else {
            self.line += count_ends(&self.text[self.offset..offset]);
        }
        self.offset = offset;
        self.line
    }
}
