//! A position on one line: 729 characters, or as `HoDoKu` writes it.

use itertools::Itertools;
use memchr::{memchr_iter, memchr2};
use ninefold_core::{Board, Digit, DigitSet, Spot};

use super::{Flaw, Position};
use crate::BLANKS;
use crate::write::Blank;

/// Nine characters for each spot.
pub(crate) const MARKS: usize = 9 * 81;
/// A run of this many cells was meant as a board.
const MOST_OF_A_BOARD: usize = 60;
/// The characters of a bad deletion that its message shows.
const SHOWN: usize = 20;

/// The position in a line or a field, if it holds an attempt at one.
pub(crate) fn find(text: &[u8]) -> Option<Result<Position, Flaw>> {
    if text.len() < MARKS && memchr2(b'+', b':', text).is_none() {
        return None;
    }
    let runs = Run::all(text).collect_vec();
    let (at, read) = runs.iter().enumerate().find_map(|(at, run)| Some((at, run.read()?)))?;
    let is_crowded = runs.iter().enumerate().any(|(other, run)| other != at && !run.is_full());
    Some(if is_crowded { Err(Flaw::Crowded) } else { read })
}

/// A quick test that every line passes in which [`find`] takes a plain board for a position.
pub(crate) fn may_surround_a_board(text: &[u8]) -> bool {
    let starts_list = |colon: usize| text.get(colon + 1..).and_then(<[u8]>::first_chunk::<4>);
    memchr_iter(b':', text)
        .filter_map(starts_list)
        .any(|&[a, b, c, next]| [a, b, c].iter().all(u8::is_ascii_digit) && is_code_or_gap(next))
}

/// Whether this makes three digits a technique's code, or the first deletion of several.
const fn is_code_or_gap(next: u8) -> bool {
    next.is_ascii_digit() || next == b' '
}

/// A long run of cells and plus signs, and the text on either side of it.
struct Run<'a> {
    before: &'a [u8],
    cells: &'a [u8],
    after: &'a [u8],
}

impl<'a> Run<'a> {
    fn all(text: &'a [u8]) -> impl Iterator<Item = Self> {
        let is_part = |byte: u8| byte.is_ascii_digit() || byte == b'+' || is_blank(byte);
        let mut end = 0;
        let runs = text.chunk_by(move |&a, &b| is_part(a) && is_part(b)).map(move |cells| {
            end += cells.len();
            Self { before: &text[..end - cells.len()], cells, after: &text[end..] }
        });
        // Dashes and plus signs alone are a rule.
        let is_board = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
        runs.filter(move |run| run.cells.len() >= MOST_OF_A_BOARD && run.cells.iter().any(is_board))
    }

    /// Whether it could be a solution.
    fn is_full(&self) -> bool {
        self.cells.len() == 81 && self.cells.iter().all(|&byte| digit(byte).is_some())
    }

    fn read(&self) -> Option<Result<Position, Flaw>> {
        let mut after_signs = self.cells.split(|&byte| byte == b'+').skip(1);
        let has_signs = self.cells.contains(&b'+');
        if !after_signs.all(|cells| cells.first().copied().and_then(digit).is_some()) {
            return None;
        }
        // Alone, `:514` after a plain board is as likely a count of its solutions.
        let lists_several =
            || self.deletions().count() > 1 && self.deletions().all(|it| deletion(it).is_ok());
        if has_signs || self.is_in_library_line() || lists_several() {
            return Some(self.game());
        }
        (self.cells.len() == MARKS).then(|| marks(self.cells))
    }

    /// Whether it follows a technique's code and its digits, as in `:0301:2:`.
    fn is_in_library_line(&self) -> bool {
        const CODE: usize = 4;
        let fields = self.before.rsplit(|&byte| byte == b':').next_tuple();
        let is_code =
            |code: &[u8]| code.iter().take_while(|it| it.is_ascii_digit()).count() >= CODE;
        matches!(fields, Some(([], _, code, _)) if is_code(code))
    }

    /// The words of the next field, up to any solution.
    fn deletions(&self) -> impl Iterator<Item = &'a [u8]> {
        let rest = self.after.trim_ascii_start().strip_prefix(b":").unwrap_or_default();
        let field = rest.split(|byte| b":\"'`".contains(byte)).next().unwrap_or_default();
        let words = field.split(|byte| byte.is_ascii_whitespace() || b",;".contains(byte));
        words.filter(|word| !word.is_empty()).take_while(|word| word.len() != 81)
    }

    fn game(&self) -> Result<Position, Flaw> {
        let (mut givens, mut all) = (Vec::new(), Vec::new());
        for (at, &cell) in self.cells.iter().enumerate().filter(|(_, cell)| **cell != b'+') {
            givens.push(digit(cell).filter(|_| !self.cells[..at].ends_with(b"+")));
            all.push(digit(cell));
        }
        let board = |spots: Vec<_>| {
            <[_; 81]>::try_from(spots).map(Board::from).map_err(|spots| Flaw::Length(spots.len()))
        };
        let mut position = Position::from(board(all)?).over(&board(givens)?);
        for word in self.deletions() {
            let (spot, digit) = deletion(word)?;
            position.strike(spot, digit);
        }
        Ok(position)
    }
}

fn is_blank(byte: u8) -> bool {
    BLANKS.as_bytes().contains(&byte)
}

fn digit(byte: u8) -> Option<Digit> {
    Digit::from_char(byte.into())
}

/// A digit, a row and a column: `514` is the 5 at r1c4.
fn deletion(word: &[u8]) -> Result<(Spot, Digit), Flaw> {
    let read = || {
        let [struck, row, column] = <[u8; 3]>::try_from(word).ok()?.map(digit);
        Some((Spot::at(row?.index(), column?.index())?, struck?))
    };
    read()
        .ok_or_else(|| Flaw::Deletion(String::from_utf8_lossy(word).chars().take(SHOWN).collect()))
}

/// Nine characters a spot, each its own digit or a blank: `.23..6..9`.
fn marks(cells: &[u8]) -> Result<Position, Flaw> {
    let mut marks = [DigitSet::EMPTY; 81];
    for (spot, nine) in Spot::ALL.into_iter().zip(cells.as_chunks().0) {
        let misplaced = || Flaw::Misplaced(spot, String::from_utf8_lossy(nine).into());
        marks[spot.index()] = marks_of_spot(nine, is_blank).ok_or_else(misplaced)?;
    }
    Ok(Position::of_marks(marks))
}

/// The marks in exactly 729 digits and usual blanks, if every spot has some.
pub(crate) fn plain_marks(text: &[u8]) -> Option<Position> {
    let text: &[u8; MARKS] = text.try_into().ok()?;
    let mut marks = [DigitSet::EMPTY; 81];
    for (marks, nine) in marks.iter_mut().zip(text.as_chunks().0) {
        *marks = marks_of_spot(nine, |byte| matches!(byte, b'.' | b'0'))?;
    }
    (!marks.contains(&DigitSet::EMPTY)).then(|| Position::of_marks(marks))
}

/// Marks follow no pattern, so this has no branch on any one of them.
#[inline]
fn marks_of_spot(nine: &[u8; 9], is_blank: impl Fn(u8) -> bool) -> Option<DigitSet> {
    let (mut marks, mut is_sound) = (DigitSet::EMPTY, true);
    for (own, &cell) in Digit::ALL.into_iter().zip(nine) {
        let is_marked = cell == b'0' + own.get();
        marks |= is_marked.then_some(own).into();
        is_sound &= is_marked | is_blank(cell);
    }
    is_sound.then_some(marks)
}

impl Blank {
    /// Pencil marks as 729 ASCII characters, nine for each spot.
    #[cold]
    pub fn spell_marks(self, marks: &[DigitSet; 81]) -> Vec<u8> {
        let blank = self.spell(&Board::EMPTY)[0];
        let nine = |digits: DigitSet| {
            Digit::ALL.map(|own| if digits.contains(own) { b'0' + own.get() } else { blank })
        };
        marks.map(nine).concat()
    }
}
