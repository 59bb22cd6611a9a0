//! The check's own plain view of the input: lines, and what each of their fields holds.

use std::ops::Range;

use crate::read::model::{COLUMNS, Delimiter};

/// What the cells of a sheet's row are joined with. No cell holds it.
const CELL_END: u8 = 0x1f;
/// The bytes of a line that are looked at.
const LONGEST: usize = 4 * COLUMNS;

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Nothing,
    /// One of 1 to 9, and nothing else.
    Digit(u8),
    /// Any other number, 0 among them.
    Number,
    Text,
}

/// The lines that are still to be accounted for.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    /// The number of each, and where it is in the text.
    all: Vec<(u64, Range<u32>)>,
    text: Vec<u8>,
    delimiter: Option<u8>,
}

impl Lines {
    /// Adds a row of a sheet.
    pub(crate) fn add_cells(&mut self, number: u64, cells: &[&[u8]]) {
        self.add_text(number, &cells.join(&CELL_END), Delimiter::Character(CELL_END));
    }

    /// Adds a line of text, from a file that is said to have this delimiter.
    pub(crate) fn add_text(&mut self, number: u64, text: &[u8], delimiter: Delimiter) {
        let start = self.text.len() as u32;
        self.text.extend_from_slice(&text[..text.len().min(LONGEST)]);
        self.all.push((number, start..self.text.len() as u32));
        self.delimiter = if let Delimiter::Character(by) = delimiter { Some(by) } else { None };
    }

    /// Drops the lines before this one.
    pub(crate) fn forget(&mut self, line: u64) {
        self.all.drain(..self.index(line));
        let gone = self.all.first().map_or(self.text.len() as u32, |(_, first)| first.start);
        self.text.drain(..gone as usize);
        self.all.iter_mut().for_each(|(_, it)| *it = it.start - gone..it.end - gone);
    }

    /// Where a line is, or would be. In a text none is left out, so the first guess is right.
    fn index(&self, number: u64) -> usize {
        let guess = number.saturating_sub(self.all.first().map_or(0, |first| first.0)) as usize;
        match self.all.get(guess) {
            Some((found, _)) if *found == number => guess,
            _ => self.all.partition_point(|(other, _)| *other < number),
        }
    }

    /// The lines that have these numbers.
    pub(super) fn within(&self, numbers: Range<u64>) -> impl Iterator<Item = Line<'_>> {
        let rest = self.all[self.index(numbers.start)..].iter();
        rest.take_while(move |(number, _)| *number < numbers.end).map(|(number, place)| Line {
            number: *number,
            text: &self.text[place.start as usize..place.end as usize],
            delimiter: self.delimiter,
        })
    }

    /// One line. If a sheet does not store it, it is empty.
    pub(super) fn get(&self, number: u64) -> Line<'_> {
        let absent = Line { number, text: b"", delimiter: self.delimiter };
        self.within(number..number.saturating_add(1)).next().unwrap_or(absent)
    }

    /// Whether a cell can be empty, so that only its column tells which spot it is.
    pub(super) const fn have_columns(&self) -> bool {
        self.delimiter.is_some()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    text: &'a [u8],
    delimiter: Option<u8>,
}

impl Line<'_> {
    /// Its fields, up to any comment. A line with no delimiter is one piece of text.
    fn fields(self) -> impl Iterator<Item = Holds> {
        let text = &self.text[..comment_start(self.text).unwrap_or(self.text.len())];
        text.split(move |&byte| Some(byte) == self.delimiter).map(holds)
    }

    /// What is in a column, if the line has it. A row of a sheet has every one.
    pub(super) fn at(self, column: usize) -> Option<Holds> {
        self.fields().nth(column).or((self.delimiter == Some(CELL_END)).then_some(Holds::Nothing))
    }

    pub(super) fn is_empty_at(self, column: usize) -> bool {
        self.at(column) == Some(Holds::Nothing)
    }

    pub(super) fn has_number_at(self, column: usize) -> bool {
        matches!(self.at(column), Some(Holds::Digit(_) | Holds::Number))
    }

    /// How many fields hold something.
    pub(super) fn filled(self) -> usize {
        self.fields().filter(|&holds| holds != Holds::Nothing).count()
    }

    /// Whether it is a row of empty cells, as `,,,,,,,,` is and an empty line of text is not.
    pub(super) fn is_empty_row(self) -> bool {
        self.text.iter().all(|&byte| Some(byte) == self.delimiter || is_padding(byte))
            && self.number > 0
            && self.is_empty_at(9 - 1)
    }

    /// The fields that are only a digit, with their columns. A line with no delimiter has none.
    pub(super) fn digits(self) -> impl Iterator<Item = (usize, u8)> {
        let has_columns = self.at(1).is_some();
        self.fields().enumerate().filter_map(move |(column, holds)| match holds {
            Holds::Digit(digit) if has_columns => Some((column, digit)),
            _ => None,
        })
    }

    /// How many of its characters are 1 to 9.
    pub(super) fn count_figures(self) -> usize {
        self.text.iter().filter(|byte| matches!(byte, b'1'..=b'9')).count()
    }

    /// Whether it numbers the columns: 1 to 8 follow one another in it.
    pub(super) fn is_header(self) -> bool {
        let figures: Vec<_> =
            self.text.iter().copied().filter(|it| matches!(it, b'1'..=b'9')).collect();
        figures.windows(8).any(|eight| eight == b"12345678")
    }

    pub(super) fn has_word(self) -> bool {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        self.text.windows(3).any(|three| three.iter().all(is_letter))
    }

    /// Whether it writes out a whole row: nine digits and blanks, and nothing else.
    pub(super) fn is_whole_row(self) -> bool {
        let is_cell = |byte: &u8| byte.is_ascii_digit() || b"._*x".contains(byte);
        let cells = self.text.iter().filter(|byte| is_cell(byte)).count();
        (if self.delimiter.is_some() { self.filled() >= 9 } else { cells == 9 })
            && self.count_figures() > 0
            && self.text.iter().all(|it| is_cell(it) || *it == CELL_END || b" \t,;|".contains(it))
    }
}

const fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'"' | b'\'')
}

fn holds(field: &[u8]) -> Holds {
    let start = field.iter().position(|&byte| !is_padding(byte)).unwrap_or(field.len());
    let end = field.iter().rposition(|&byte| !is_padding(byte)).map_or(start, |last| last + 1);
    match field[start..end] {
        [] => Holds::Nothing,
        [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'.', b'0'] => Holds::Digit(digit - b'0'),
        [b'0'..=b'9', ..] => Holds::Number,
        _ => Holds::Text,
    }
}

/// Where a comment starts. A `#` that is a whole field starts none, and nor does `#N/A`.
fn comment_start(text: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'#', b'/', text).find(|&at| {
        let is_first = text[..at].iter().all(|&byte| is_padding(byte));
        match (text[..at].last(), &text[at..]) {
            (Some(b' '), [b'#', ..]) | (Some(b'\t'), [b'#', b' ', ..]) => true,
            (before, [b'/', b'/', ..]) => is_first || matches!(before, Some(b' ' | b'\t')),
            (_, [b'#', next, ..]) => {
                is_first && !matches!(*next, b'A'..=b'Z' | b',' | b';' | b'\t' | CELL_END)
            }
            _ => false,
        }
    })
}
