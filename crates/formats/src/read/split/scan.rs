//! One line of a grid as a list of cells, with its decoration taken off.

use std::borrow::Cow;

use itertools::Itertools;
use memchr::{memchr_iter, memchr3, memrchr3};

use super::row::Row;
use crate::read::model::{COLUMNS, Delimiter, is_most};
use crate::read::spelling::{
    Cell, as_str, cells, count, count_cells, count_up, is_cell, trim, without_comment,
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

impl Scan {
    pub(crate) fn of(row: &Row) -> Self {
        Self::of_plain(row).unwrap_or_else(|| Self::of_decorated(row))
    }

    /// Reads `53..7....` or `5,3,,,7,,,,`, as nearly every row is written.
    fn of_plain(row: &Row) -> Option<Self> {
        let has_commas = row.text.contains(&b',');
        let is_plain = row.text.iter().all(|&byte| is_cell(byte) || byte == b',');
        let mut cells = Vec::with_capacity(9);
        if !is_plain || row.cells.is_some() {
            return None;
        } else if has_commas {
            cells.extend(row.text.split(|&byte| byte == b',').map(Cell::of));
        } else {
            cells.extend(row.text.iter().map(|&byte| Cell::of_character(byte)));
        }
        let delimiter = if has_commas { Delimiter::Character(b',') } else { Delimiter::None };
        let is_row = cells.len() == 9 && cells.iter().all(|cell| cell.is_spot());
        is_row.then_some(Self { line: row.number, cells, delimiter })
    }

    fn of_decorated(row: &Row) -> Self {
        let line = as_ascii(&row.text);
        let line = inside_brackets(without_comment(&line));
        let stored = row.cells.clone().and_then(of_fields).map(|cells| (cells, Delimiter::Sheet));
        let split = |by: Delimiter| Some((of_fields(by.fields(line).take(COLUMNS).collect())?, by));
        let (cells, delimiter) = stored.or_else(|| split(delimiter(line)?)).unwrap_or_else(|| {
            let words = of_words(line);
            between_bars(line).filter(|_| words.0.len() < 9).unwrap_or(words)
        });
        Self { line: row.number, cells, delimiter }
    }

    /// Reads a line whose blanks are spaces, so that only place tells its cells.
    pub(crate) fn by_place(row: &Row) -> Option<Self> {
        let line = as_ascii(&row.text);
        let is_plain = line.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'));
        (is_plain && row.cells.is_none()).then_some(())?;
        let (parts, length) = match line.split(|&byte| byte == b'|').collect_vec()[..] {
            [row] | [_, row, _] if row.len() >= 9 => (vec![row], 9),
            [a, b, c] | [_, a, b, c, _] => (vec![a, b, c], BOX),
            _ => return None,
        };
        let mut cells = Vec::with_capacity(9);
        for (index, part) in parts.into_iter().enumerate() {
            let (offset, step) = match part.len().checked_sub(2 * length - 1) {
                None if part.len() == length => (0, 1),
                Some(padding @ 0..=2) => (usize::from(padding + index.min(1) >= 2), 2),
                _ => return None,
            };
            let spots = part[offset..].iter().step_by(step).take(length);
            cells.extend(spots.map(|&byte| Cell::of_character(byte)));
        }
        let is_all = count(&cells, Cell::is_digit) == count_cells(&line);
        is_all.then_some(Self { line: row.number, cells, delimiter: Delimiter::None })
    }

    /// Reads nine characters that are no word, but not all cells, as in `682??5?9?`.
    pub(crate) fn of_unknown_characters(row: &Row) -> Option<Self> {
        const WORD: usize = 4;
        let text = as_str(&row.text);
        let nine: [char; 9] = text.chars().filter(|&c| !" \t|,;".contains(c)).collect_array()?;
        let cells = nine.map(|c| u8::try_from(c).map_or(Cell::Other, Cell::of_character)).to_vec();
        let is_word = |it: &[u8]| {
            it.iter().all(u8::is_ascii_alphabetic)
                && it.iter().array_combinations().all(|[a, b]| a != b)
        };
        let is_row = count(&cells, |it| !it.is_spot()) > 1 && !row.text.windows(WORD).any(is_word);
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

/// The cells between delimiters, unless a few fields hold runs of them.
fn of_fields(mut fields: Vec<&[u8]>) -> Option<Vec<Cell>> {
    fields.retain(|field| field.trim_ascii() != b"|");
    let cells = cells(&fields);
    let runs = fields.iter().zip(&cells).filter(|it| matches!(it.1, Cell::Number(_) | Cell::Other));
    let in_runs: usize = runs.map(|(field, _)| count_cells(field)).sum();
    let are_few = count(&cells, |cell| !cell.is_empty()) < MOST_OF_A_ROW;
    // A short line may hold a box's cells in one field, and a longer one the whole row.
    let shortest_run = if cells.len() < 9 { BOX } else { 9 };
    (!are_few || in_runs < shortest_run).then_some(cells)
}

/// The cells of a table that is drawn with a bar after each.
fn between_bars(line: &[u8]) -> Option<(Vec<Cell>, Delimiter)> {
    let cells = trim(line).split(|&byte| byte == b'|').map(Cell::of).collect_vec();
    let cells = match &cells[..] {
        [Cell::Empty, inside @ .., Cell::Empty] if inside.len() >= 9 => inside.to_vec(),
        _ => cells,
    };
    (cells.len() >= 9).then_some((cells, Delimiter::Character(b'|')))
}

/// The cells of a line that has no delimiter: `5 3 . | …` or `53.|…` or `53.…`.
fn of_words(line: &[u8]) -> (Vec<Cell>, Delimiter) {
    // In `5.0e+00`, a plus is not the corner of a box.
    let corner = if line.windows(2).any(|it| it.eq_ignore_ascii_case(b"e+")) { b' ' } else { b'+' };
    let words = line.split(|byte| b" \t|!:,;=\"'()[]{}\x1a".contains(byte) || *byte == corner);
    let words = words.filter(|word| !word.is_empty()).take(COLUMNS).collect_vec();
    if words.len() >= 9 || words.iter().filter(|word| word.len() == 1).count() >= MOST_OF_A_ROW {
        return (cells(&words), Delimiter::Spaces);
    }
    // Beside other words, a number is a run of cells only if it fills a box or the row.
    let fills_row = || words.concat().len() == 9 && count(&cells(&words), Cell::is_word) == 0;
    let is_alone = words.len() == 1 || words.len() <= 9 / BOX && fills_row();
    let is_run = |word: &[u8]| {
        is_most(count_cells(word), word.len())
            && (word.len() == 9 || is_cell(word[0]) && (is_alone || word.len() == BOX))
    };
    let cells = words.iter().flat_map(|it| it.chunks(if is_run(it) { 1 } else { it.len() }));
    (cells.take(COLUMNS).map(Cell::of).collect(), Delimiter::None)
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

/// The innermost list on a line of source code, such as `board = [[5, 3, …],`.
fn inside_brackets(line: &[u8]) -> &[u8] {
    let Some(start) = memrchr3(b'[', b'{', b'(', line) else { return line };
    let (before, inside) = (&line[..start], &line[start + 1..]);
    let inside = &inside[..memchr3(b']', b'}', b')', inside).unwrap_or(inside.len())];
    let is_only_list = memchr3(b']', b'}', b')', before).is_none();
    if is_only_list && count_cells(inside) >= count_cells(before).max(1) { inside } else { line }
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
