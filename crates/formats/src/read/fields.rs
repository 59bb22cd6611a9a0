//! Splitting a line into fields, without copying them.

use std::borrow::Cow;

use itertools::Itertools;
use memchr::{memchr, memchr_iter, memchr2};

/// A line with this many fields has a field for each spot.
pub(super) const WIDE: usize = 60;

/// What comes between fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// One character, with the quoting of CSV.
    At(u8),
    /// Any run of spaces and tabs.
    Spaces,
    /// Any run of spaces and punctuation.
    Words,
}

impl Split {
    /// Every split, the likeliest first.
    pub(super) const ALL: [Self; 6] = [
        Self::At(b','),
        Self::At(b';'),
        Self::At(b'\t'),
        Self::At(b'|'),
        Self::Spaces,
        Self::Words,
    ];

    /// The fields, less the quotes round them.
    #[inline]
    pub(super) fn fields(self, line: &[u8]) -> Fields<'_> {
        Fields { split: self, rest: Some(line), was_quoted: false }
    }

    /// The fields as text to keep: a doubled quote becomes one.
    pub(super) fn values(self, line: &[u8]) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let mut fields = self.fields(line);
        std::iter::from_fn(move || {
            let field = fields.next()?;
            Some(if fields.was_quoted { unescape(field) } else { field.into() })
        })
    }

    pub(super) fn is_delimited(self) -> bool {
        matches!(self, Self::At(_))
    }
}

pub(super) struct Fields<'a> {
    split: Split,
    rest: Option<&'a [u8]>,
    was_quoted: bool,
}

impl<'a> Fields<'a> {
    /// How many bytes are still to be split.
    pub(super) fn unread(&self) -> usize {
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
        // Looking at a few bytes is quicker than starting a vector search.
        let near = text.iter().take(2).position(|&byte| byte == delimiter);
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
        match self.split {
            Split::At(delimiter) => Some(self.delimited(text, delimiter)),
            Split::Spaces => {
                let text = &text[text.iter().position(|byte| !matches!(byte, b' ' | b'\t'))?..];
                Some(self.cut(text, memchr2(b' ', b'\t', text)))
            }
            Split::Words => {
                let text = &text[text.iter().position(|&byte| !parts_words(byte))?..];
                Some(self.cut(text, text.iter().position(|&byte| parts_words(byte))))
            }
        }
    }
}

fn parts_words(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b':' | b'|' | b'/' | b'=' | b'#')
        || matches!(
            byte,
            b'"' | b'\'' | b'`' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>'
        )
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

fn without_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}

/// Where the first quote that is not doubled stands.
pub(super) fn closing_quote(inside: &[u8]) -> Option<usize> {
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
pub(super) fn unwrapped(line: &[u8]) -> Cow<'_, [u8]> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match line.trim_ascii() {
        [b'"', inside @ ..] if closing_quote(inside).is_some_and(|at| at + 1 == inside.len()) => {
            unescape(&inside[..inside.len() - 1])
        }
        _ => line.into(),
    }
}

/// How many fields most rows have.
pub(super) fn usual_width<T>(rows: &[Vec<T>]) -> Option<usize> {
    let counts = rows.iter().map(Vec::len).counts();
    counts.into_iter().max_by_key(|&(width, count)| (count, width)).map(|(width, _)| width)
}
