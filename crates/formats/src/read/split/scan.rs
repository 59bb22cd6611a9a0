//! One line of a grid as a list of cells, with its decoration taken off.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;
use memchr::{memchr_iter, memchr3, memrchr3};

use super::fields::offset;
use super::row::Row;
use crate::read::model::{COLUMNS, Delimiter, is_most};
use crate::read::spelling::{
    Cell, ERRORS, as_str, cells, count, count_cells, count_up, has_real_word, is_cell, trim,
    without_comment,
};

/// More than half of a row's nine cells.
pub(crate) const MOST_OF_A_ROW: usize = 5;
/// A row with a slip or two still has this many.
pub(crate) const NEARLY_A_ROW: usize = 7;
/// The cells that a row has in one box.
const BOX: usize = 3;

/// The cells of a line. Labels are among them.
#[derive(Debug)]
pub(crate) struct Scan {
    pub(crate) line: u64,
    pub(crate) cells: Vec<Cell>,
    pub(crate) delimiter: Delimiter,
}

/// A line's cells, and the text that each was read from.
struct Split<'a> {
    texts: Vec<&'a [u8]>,
    cells: Vec<Cell>,
    delimiter: Delimiter,
}

impl<'a> Split<'a> {
    fn new(texts: Vec<&'a [u8]>, delimiter: Delimiter) -> Self {
        Self { cells: cells(&texts), texts, delimiter }
    }

    fn of(line: &'a [u8]) -> Self {
        let line = inside_brackets(cells_only(line));
        let split = |by: Delimiter| of_fields(by.fields(line).take(COLUMNS).collect(), by);
        delimiter(line).and_then(split).unwrap_or_else(|| {
            let words = of_words(line);
            between_bars(line).filter(|_| words.cells.len() < 9).unwrap_or(words)
        })
    }

    fn by_place(line: &'a [u8]) -> Option<Self> {
        line.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')).then_some(())?;
        let (parts, length) = match line.split(|&byte| byte == b'|').collect_vec()[..] {
            [row] | [_, row, _] if row.len() >= 9 => (vec![row], 9),
            [a, b, c] | [_, a, b, c, _] => (vec![a, b, c], BOX),
            _ => return None,
        };
        let mut texts = Vec::with_capacity(9);
        for (index, part) in parts.into_iter().enumerate() {
            let (offset, step) = match part.len().checked_sub(2 * length - 1) {
                None if part.len() == length => (0, 1),
                Some(padding @ 0..=2) => (usize::from(padding + index.min(1) >= 2), 2),
                _ => return None,
            };
            texts.extend(part[offset..].chunks(1).step_by(step).take(length));
        }
        let split = Self::new(texts, Delimiter::None);
        (count(&split.cells, Cell::is_digit) == count_cells(line)).then_some(split)
    }

    fn scan(self, row: &Row) -> Scan {
        Scan { line: row.number, cells: self.cells, delimiter: self.delimiter }
    }
}

impl Scan {
    pub(crate) fn of(row: &Row) -> Self {
        let stored = row.cells.clone().and_then(|cells| of_fields(cells, Delimiter::Sheet));
        stored.map_or_else(|| Split::of(&as_ascii(&row.text)).scan(row), |split| split.scan(row))
    }

    /// Reads a line whose blanks are spaces, so that only place tells its cells.
    pub(crate) fn by_place(row: &Row) -> Option<Self> {
        Some(Split::by_place(&as_ascii(&row.text)).filter(|_| row.cells.is_none())?.scan(row))
    }

    /// Where each cell of a line of text is written in it.
    pub(crate) fn ranges(row: &Row, by_place: bool) -> Vec<Range<usize>> {
        let line = as_ascii(&row.text);
        let split = by_place.then(|| Split::by_place(&line)).flatten();
        // The two texts have the same characters, though not of the same lengths.
        let place = |at: usize| match line {
            Cow::Borrowed(_) => at,
            Cow::Owned(_) => {
                starts(&row.text).nth(starts(&line[..at]).count()).unwrap_or(row.text.len())
            }
        };
        let range =
            |text: &[u8]| place(offset(&line, text))..place(offset(&line, text) + text.len());
        split.unwrap_or_else(|| Split::of(&line)).texts.into_iter().map(range).collect()
    }

    /// Reads nine characters that are no word, but not all cells, as in `682??5?9?`.
    pub(crate) fn of_unknown_characters(row: &Row) -> Option<Self> {
        let text = as_str(&row.text);
        let nine: [char; 9] = text.chars().filter(|&c| !" \t|,;".contains(c)).collect_array()?;
        let cells = nine.map(|c| u8::try_from(c).map_or(Cell::Other, Cell::of_character)).to_vec();
        let is_row = count(&cells, |it| !it.is_spot()) > 1 && !has_real_word(&row.text);
        is_row.then_some(Self { line: row.number, cells, delimiter: Delimiter::None })
    }

    pub(crate) fn count(&self, is_counted: impl Fn(Cell) -> bool) -> usize {
        count(&self.cells, is_counted)
    }

    /// Those cells of a range that there are.
    pub(crate) fn part(&self, from: usize, to: usize) -> &[Cell] {
        &self.cells[from.min(self.cells.len())..to.min(self.cells.len())]
    }
}

/// The cells of a line that has nine of one character each, or empty, and nothing else.
pub(crate) fn plain_cells(row: &Row, delimiter: Delimiter) -> Option<[Cell; 9]> {
    let cell = |field: &[u8]| match *field {
        [] if delimiter.makes_columns() => Some(Cell::Empty),
        [byte] if is_cell(byte) => Some(Cell::of_character(byte)),
        _ => None,
    };
    let fields: [&[u8]; 9] = match delimiter {
        _ if row.cells.is_some() => None,
        Delimiter::Character(by) => row.text.split(|&byte| byte == by).collect_array(),
        Delimiter::Spaces => row.text.split(|&byte| byte == b' ').collect_array(),
        _ => row.text.chunks(1).collect_array(),
    }?;
    let mut cells = [Cell::Empty; 9];
    for (own, field) in cells.iter_mut().zip(fields) {
        *own = cell(field)?;
    }
    Some(cells)
}

/// The line less its comment. An error such as `#N/A` is a cell, and between tabs so may be any `#`.
fn cells_only(line: &[u8]) -> &[u8] {
    let body = without_comment(line);
    let is_cell = body.ends_with(b"\t")
        && !line[body.len()..].starts_with(b"# ")
        && line[body.len()..].starts_with(b"#");
    let is_error = ERRORS.iter().any(|error| line[body.len()..].starts_with(error.as_bytes()));
    if is_error || is_cell && memchr_iter(b'\t', line).count() >= 9 - 1 { line } else { body }
}

/// The cells between delimiters, unless a few fields hold runs of them.
fn of_fields(mut fields: Vec<&[u8]>, delimiter: Delimiter) -> Option<Split<'_>> {
    fields.retain(|field| field.trim_ascii() != b"|");
    let cells = cells(&fields);
    let in_run = |(field, cell): (&&[u8], &Cell)| {
        if matches!(cell, Cell::Number(_) | Cell::Other) { count_cells(field) } else { 0 }
    };
    // A row's boxes stand together. Numbers that stand far apart head grids side by side.
    let runs = fields.iter().zip(&cells).map(in_run).collect_vec();
    let together = runs.windows(runs.len().clamp(1, 9)).map(|near| near.iter().sum::<usize>());
    let in_runs = together.max().unwrap_or(0);
    let are_few = count(&cells, |cell| !cell.is_empty()) < MOST_OF_A_ROW;
    // A short line may hold a box's cells in one field, and a longer one the whole row.
    let shortest_run = if cells.len() < 9 { BOX } else { 9 };
    (!are_few || in_runs < shortest_run).then_some(Split { texts: fields, cells, delimiter })
}

/// The cells of a table that is drawn with a bar after each.
fn between_bars(line: &[u8]) -> Option<Split<'_>> {
    let texts = trim(line).split(|&byte| byte == b'|').collect_vec();
    let is_edge = |text| Cell::of(text).is_empty();
    let texts = match texts[..] {
        [left, ref inside @ .., right] if inside.len() >= 9 && is_edge(left) && is_edge(right) => {
            inside.to_vec()
        }
        _ => texts,
    };
    (texts.len() >= 9).then(|| Split::new(texts, Delimiter::Character(b'|')))
}

/// The cells of a line that has no delimiter: `5 3 . | …` or `53.|…` or `53.…`.
fn of_words(line: &[u8]) -> Split<'_> {
    // In `5.0e+00`, a plus is not the corner of a box.
    let corner = if line.windows(2).any(|it| it.eq_ignore_ascii_case(b"e+")) { b' ' } else { b'+' };
    let words = line.split(|byte| b" \t|!:,;=\"'()[]{}\x1a".contains(byte) || *byte == corner);
    let words = words.filter(|word| !word.is_empty()).take(COLUMNS).collect_vec();
    if words.len() >= 9 || words.iter().filter(|word| word.len() == 1).count() >= MOST_OF_A_ROW {
        return Split::new(words, Delimiter::Spaces);
    }
    // Beside other words, a number is a run of cells only if it fills a box or the row.
    let fills_row = || words.concat().len() == 9 && count(&cells(&words), Cell::is_word) == 0;
    let is_alone = words.len() == 1 || words.len() <= 9 / BOX && fills_row();
    let is_run = |word: &[u8]| {
        is_most(count_cells(word), word.len())
            && (word.len() == 9 || is_cell(word[0]) && (is_alone || word.len() == BOX))
    };
    let cells = words.iter().flat_map(|it| it.chunks(if is_run(it) { 1 } else { it.len() }));
    Split::new(cells.take(COLUMNS).collect(), Delimiter::None)
}

/// Whether a line numbers the nine columns, and says nothing else.
pub(crate) fn is_ruler(cells: &[Cell]) -> bool {
    let first = cells.iter().position(|cell| cell.number().is_some()).unwrap_or(0);
    let numbers = count(cells, |cell| cell.number().is_some());
    matches!(numbers, 9 | 10) && count_up(&cells[first..first + numbers])
}

/// The line with its box-drawing characters and hard spaces as ASCII.
pub(crate) fn as_ascii(line: &[u8]) -> Cow<'_, [u8]> {
    if line.is_ascii() {
        return line.into();
    }
    let plain = |character| match character {
        '│' | '┃' | '║' | '┆' | '┊' | '╎' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '\u{a0}' | '\u{200b}' | '\u{feff}' => ' ',
        other => other,
    };
    String::from_utf8_lossy(line).chars().map(plain).collect::<String>().into_bytes().into()
}

/// Where each character starts. A run of bytes that is not UTF-8 is one, as in [`as_ascii`].
fn starts(text: &[u8]) -> impl Iterator<Item = usize> {
    text.utf8_chunks().flat_map(move |chunk| {
        let (valid, invalid) = (chunk.valid(), chunk.invalid());
        let first = offset(text, valid.as_bytes());
        let after = (!invalid.is_empty()).then_some(valid.len());
        valid.char_indices().map(|(at, _)| at).chain(after).map(move |at| first + at)
    })
}

/// The innermost list on a line of source code, such as `board = [[5, 3, …],`.
fn inside_brackets(line: &[u8]) -> &[u8] {
    let Some(start) = memrchr3(b'[', b'{', b'(', line) else { return line };
    let (before, inside) = (&line[..start], &line[start + 1..]);
    let inside = &inside[..memchr3(b']', b'}', b')', inside).unwrap_or(inside.len())];
    let is_only_list = memchr3(b']', b'}', b')', before).is_none()
        && count_delimiters(line) - count_delimiters(inside) < 9 - 1;
    if is_only_list && count_cells(inside) >= count_cells(before).max(1) { inside } else { line }
}

fn count_delimiters(text: &[u8]) -> usize {
    text.iter().filter(|byte| b",;\t".contains(byte)).count()
}

fn delimiter(line: &[u8]) -> Option<Delimiter> {
    let [semicolons, commas, tabs] = b";,\t".map(|byte| memchr_iter(byte, line).count());
    // Commas may be decimal points, and tabs may be padding.
    Some(Delimiter::Character(match semicolons + commas + tabs {
        0 => return None,
        all if semicolons == all || semicolons + 1 >= MOST_OF_A_ROW => b';',
        _ if commas + 1 >= 9 || commas >= tabs => b',',
        _ => b'\t',
    }))
}
