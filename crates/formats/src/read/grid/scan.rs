//! One line of a grid as a list of cells, with its decoration taken off.

use std::borrow::Cow;

use itertools::Itertools;
use memchr::memchr_iter;

use crate::read::cell::{Cell, count_cells, is_cell};
use crate::read::fields::Split;
use crate::read::limits;
use crate::read::spelling::{text, trim, without_comment};

/// The cells of a line. Labels are among them.
#[derive(Debug)]
pub(super) struct Scan {
    pub(super) cells: Vec<Cell>,
    /// Whether delimiters part the cells, so that a cell can be empty.
    pub(super) is_delimited: bool,
}

impl Scan {
    pub(super) fn of(line: &[u8]) -> Self {
        let line = as_ascii(line);
        let line = inside_brackets(without_comment(&line));
        let delimited = |cells| Self { cells, is_delimited: true };
        if let Some(cells) = delimiter(line).and_then(|delimiter| fields(line, delimiter)) {
            return delimited(cells);
        }
        let cells = words(line);
        if cells.len() < 9
            && let Some(cells) = between_bars(line)
        {
            return delimited(cells);
        }
        Self { cells, is_delimited: false }
    }

    /// Reads a line whose blanks are spaces, so that only place tells its cells.
    pub(super) fn by_place(line: &[u8]) -> Option<Self> {
        let line = as_ascii(line);
        if !line.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')) {
            return None;
        }
        let parts = line.split(|&byte| byte == b'|').collect_vec();
        let (parts, count) = match parts[..] {
            [row] | [_, row, _] if parts.len() == 1 || row.len() >= 9 => (vec![row], 9),
            [a, b, c] | [_, a, b, c, _] => (vec![a, b, c], 3),
            _ => return None,
        };
        let mut cells = Vec::with_capacity(9);
        for (index, part) in parts.into_iter().enumerate() {
            let (offset, step) = match part.len().checked_sub(2 * count - 1) {
                None if part.len() == count => (0, 1),
                Some(0) => (0, 2),
                Some(1) => (usize::from(index > 0), 2),
                Some(2) => (1, 2),
                _ => return None,
            };
            let spots = part[offset..].iter().step_by(step).take(count);
            cells.extend(spots.map(|&byte| Cell::of_character(byte)));
        }
        let is_all =
            cells.iter().filter(|cell| cell.is_written_spot()).count() == count_cells(&line);
        is_all.then_some(Self { cells, is_delimited: false })
    }

    /// Reads nine cells whose blank is none that we know, as in `682??5?9?`.
    pub(super) fn with_unknown_blank(line: &[u8]) -> Option<Self> {
        let line = text(line);
        let characters = line.chars().filter(|&character| !" \t|,;".contains(character));
        let characters: [char; 9] = characters.collect_array()?;
        let cells = characters.map(|c| u8::try_from(c).map_or(Cell::Other, Cell::of_character));
        let mut blanks = characters.iter().filter(|character| !character.is_ascii_digit());
        let is_row = cells.iter().filter(|cell| !cell.is_spot()).count() >= 2 && blanks.all_equal();
        is_row.then(|| Self { cells: cells.into(), is_delimited: false })
    }

    /// How many cells are digits, or blanks that were written out.
    pub(super) fn written(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_written_spot()).count()
    }
}

/// The line with its box-drawing characters and hard spaces as ASCII.
pub(super) fn as_ascii(line: &[u8]) -> Cow<'_, [u8]> {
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

/// The innermost list on a line of source code, such as `board = [[5, 3, …],`.
fn inside_brackets(line: &[u8]) -> &[u8] {
    let Some(start) = memchr::memrchr3(b'[', b'{', b'(', line) else { return line };
    let inside = &line[start + 1..];
    let inside = &inside[..memchr::memchr3(b']', b'}', b')', inside).unwrap_or(inside.len())];
    let is_only_list = memchr::memchr3(b']', b'}', b')', &line[..start]).is_none();
    if is_only_list && count_cells(inside) >= count_cells(&line[..start]).max(1) {
        inside
    } else {
        line
    }
}

fn delimiter(line: &[u8]) -> Option<u8> {
    let count = |delimiter| memchr_iter(delimiter, line).count();
    // Commas may be decimal points, and tabs may be padding.
    match (count(b';'), count(b','), count(b'\t')) {
        (0, 0, 0) => None,
        (4.., _, _) | (1.., 0, 0) => Some(b';'),
        (_, 8.., _) => Some(b','),
        (_, commas, tabs) => Some(if commas >= tabs { b',' } else { b'\t' }),
    }
}

/// The cells between delimiters, unless one field holds a run of them.
fn fields(line: &[u8], delimiter: u8) -> Option<Vec<Cell>> {
    let mut cells = Vec::with_capacity(12);
    let (mut filled, mut in_runs) = (0, 0);
    for field in Split::At(delimiter).fields(line).take(limits::COLUMNS) {
        let cell = Cell::of(field);
        filled += usize::from(cell != Cell::Empty);
        match cell {
            Cell::Other if trim(field) == b"|" => continue,
            Cell::Number(_) | Cell::Other => in_runs += count_cells(field),
            _ => {}
        }
        cells.push(cell);
    }
    let has_runs = filled <= 4 && in_runs >= if cells.len() < 9 { 3 } else { 9 };
    (!has_runs).then_some(cells)
}

/// The cells of a table drawn with a bar after each.
fn between_bars(line: &[u8]) -> Option<Vec<Cell>> {
    let mut cells = trim(line).split(|&byte| byte == b'|').map(Cell::of).collect_vec();
    if cells.len() >= 11 && cells[0] == Cell::Empty && cells.pop_if(|c| *c == Cell::Empty).is_some()
    {
        cells.remove(0);
    }
    (cells.len() >= 9).then_some(cells)
}

/// The cells of a line that has no delimiter: `5 3 . | …` or `53.|…` or `53.…`.
fn words(line: &[u8]) -> Vec<Cell> {
    let is_decoration = |byte: &u8| b" \t|!:+,;=\"'()[]{}\x1a".contains(byte);
    let words = || {
        let line =
            line.split(move |byte| is_decoration(byte) && !(*byte == b'+' && line.len() > 99));
        line.filter(|word| !word.is_empty()).take(limits::COLUMNS)
    };
    if words().count() >= 9 || words().filter(|word| word.len() == 1).count() >= 5 {
        return words().map(Cell::of).collect();
    }
    let mut cells = Vec::with_capacity(12);
    for word in words() {
        let is_run = match word.len() {
            9 => count_cells(word) >= 6,
            16 => count_cells(word) >= 8,
            length => is_cell(word[0]) && count_cells(word) * 3 >= length * 2,
        };
        if is_run {
            cells.extend(word.iter().take(limits::COLUMNS).map(|&byte| Cell::of_character(byte)));
        } else {
            cells.push(Cell::of(word));
        }
    }
    cells
}
