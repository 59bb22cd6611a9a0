//! A text to its cells, and those to a board.

use ninefold_sizes::Board;

use crate::read::model::{Cause, Delimiter, Kind, Symbols, is_most};
use crate::read::spelling::{Cell, as_str, bare, is_separator, is_whole_float};
use crate::read::split::Row;

/// Some parts of a row's text.
pub(crate) type Cells<'a> = Vec<&'a [u8]>;

/// Even deeply indented, a cell and what follows it take fewer bytes.
pub(super) const WIDEST_CELL: usize = 40;

/// A row's fields. With no delimiter, it has one.
#[inline]
pub(crate) fn fields<'a>(row: &'a Row, delimiter: Delimiter) -> Cells<'a> {
    match (&row.cells, delimiter) {
        (Some(cells), _) => cells.clone(),
        (None, Delimiter::Character(_) | Delimiter::Spaces) => row.fields(delimiter),
        (None, _) => vec![&row.text],
    }
}

/// A field without the padding, quotes and brackets round it.
pub(crate) fn core(field: &[u8]) -> &[u8] {
    let mut text = bare(field);
    while let [first, rest @ ..] = text
        && is_separator(*first)
    {
        text = rest;
    }
    &text[..text.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1)]
}

/// The cells of a text: its words, what its commas part, or else its characters, whichever comes
/// nearest to the number that is `wanted`. Numbers are never taken apart.
pub(super) fn split(text: &[u8], wanted: usize, are_numbers: bool) -> Cells<'_> {
    let text = bare(text);
    let words: Cells = text.split(|&it| is_separator(it)).filter(|it| !it.is_empty()).collect();
    if words.len() == wanted {
        return words;
    }
    // The comma after a row of source code starts no cell.
    let listed = text.strip_suffix(b"],").unwrap_or(text);
    let unruled: Cells = words.iter().copied().filter(|word| !is_rule(word)).collect();
    let between_commas: Cells = listed.split(|&byte| byte == b',').map(core).collect();
    let apart =
        if are_numbers { Vec::new() } else { vec![characters(&words), characters(&unruled)] };
    if words.len() == 1 && !are_numbers && wanted > 1 && between_commas.len() != wanted {
        return characters(&words);
    }
    let readings = [words, between_commas, unruled].into_iter().chain(apart);
    readings.min_by_key(|cells| cells.len().abs_diff(wanted)).unwrap_or_default()
}

fn characters<'a>(words: &[&'a [u8]]) -> Cells<'a> {
    words.iter().flat_map(|word| word.chunks(1)).collect()
}

/// Whether a word is part of a line that is drawn between boxes.
pub(super) fn is_rule(word: &[u8]) -> bool {
    word.len() > 1 && word.iter().all(|byte| b"-+=".contains(byte))
}

/// The digit in a cell, or 0 for a blank.
pub(crate) fn digit(symbols: &Symbols, cell: &[u8]) -> Option<u8> {
    let number = match (core(cell), symbols.first_number()) {
        (&[character], None) => return symbols.digit(character),
        (&[character], _) if symbols.digit(character) == Some(0) && character != b'0' => {
            return Some(0);
        }
        (text, _) => match Cell::of(text) {
            cell if cell.number().is_none() => return cell.is_spot().then_some(0),
            cell => u8::try_from(cell.number()?).ok()?,
        },
    };
    match symbols.first_number() {
        Some(first) => {
            number.checked_add(1 - first).filter(|&it| usize::from(it) <= symbols.side())
        }
        None => symbols.digit(char::from_digit(number.into(), 10)? as u8),
    }
}

/// Whether these were meant as the cells that are `wanted`: half are there, and most are sound.
pub(super) fn are_attempt(symbols: &Symbols, cells: &[&[u8]], wanted: usize) -> bool {
    let sound = cells.iter().filter(|cell| digit(symbols, cell).is_some()).count();
    sound * 2 >= wanted && is_most(sound, cells.len())
}

/// Why some cells are not a board, or not one of its rows.
pub(super) enum Fault {
    /// There are this many.
    Count(usize),
    /// The one at this place holds this.
    Stray(usize, String),
}

impl Fault {
    /// In words, for a board whose cells these are from this spot on.
    pub(super) fn told(&self, kind: &Kind, first: usize) -> String {
        let Kind { size, symbols } = kind;
        match self {
            Self::Count(found) => format!("a {size} board has {} cells, not {found}", size.spots()),
            Self::Stray(at, cell) => {
                let spot = size.name_of(first + at);
                format!("{spot} holds {cell:?}, which is neither one of {symbols} nor a blank")
            }
        }
    }
}

pub(super) fn digits(symbols: &Symbols, cells: &[&[u8]], wanted: usize) -> Result<Vec<u8>, Fault> {
    const SHOWN: usize = 20;
    if cells.len() != wanted {
        return Err(Fault::Count(cells.len()));
    }
    let stray = |at, cell| Fault::Stray(at, as_str(core(cell)).chars().take(SHOWN).collect());
    let read = |(at, &cell)| digit(symbols, cell).ok_or_else(|| stray(at, cell));
    cells.iter().enumerate().map(read).collect()
}

impl Kind {
    pub(super) fn split<'a>(&self, text: &'a [u8], wanted: usize) -> Cells<'a> {
        split(text, wanted, self.symbols.first_number().is_some())
    }

    pub(super) fn board(&self, digits: Vec<u8>) -> Board {
        Board::new(self.size, digits).expect("the digits were counted, and each has a symbol")
    }

    pub(super) fn board_in_cells(&self, cells: &[&[u8]]) -> Result<Board, String> {
        let digits = digits(&self.symbols, cells, self.size.spots());
        digits.map(|digits| self.board(digits)).map_err(|fault| fault.told(self, 0))
    }

    #[inline]
    pub(super) fn board_in_field(&self, field: &[u8]) -> Result<Board, String> {
        // With two leading zeros lost and `.0` gained, the number has a board's length.
        if is_whole_float(bare(field)) && self.symbols.digit(b'0') == Some(0) {
            return Err(Cause::Destroyed.to_string());
        }
        let plain = self.symbols.read(self.size, field);
        plain
            .or_else(|| self.symbols.read(self.size, core(field)))
            .map_or_else(|| self.board_in_rows(field), Ok)
    }

    /// A short row and a long one would add up, and shift the cells between them.
    fn board_in_rows(&self, field: &[u8]) -> Result<Board, String> {
        let (board, side) =
            (self.board_in_cells(&self.split(field, self.size.spots()))?, self.size.side());
        let rows = field.split(|byte| b"]\n".contains(byte)).map(core).filter(|it| !it.is_empty());
        let widths: Vec<_> = rows.map(|row| self.split(row, side).len()).collect();
        let is_ragged = widths.len() == side && widths.iter().sum::<usize>() == side * side;
        match widths.iter().position(|&width| width != side).filter(|_| is_ragged) {
            Some(at) => Err(format!("row {} has {} cells, not {side}", at + 1, widths[at])),
            None => Ok(board),
        }
    }
}
