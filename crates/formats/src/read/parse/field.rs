//! One field as a puzzle, or as a solution.

use ninefold_core::Board;

use crate::position;
use crate::read::model::{Cause, Note, Record, Solution};
use crate::read::spelling::{
    Look, MOST_OF_A_BOARD, among_words, as_str, bare, is_separator, plain, seems_rounded, whole,
    without_comment, words,
};

/// The board in a text that is just that, with nothing to note. It is a shortcut: a
/// [`Reader`](crate::read::Reader) gives the same board, and says more of any other text.
#[inline]
pub fn board(text: &str) -> Option<Board> {
    plain(text.as_bytes()).filter(|_| !seems_rounded(text.as_bytes()))
}

/// The record for a field that should hold a puzzle. Among words, a full board is
/// its solution. It is the puzzle only if it is alone and `may_be_full`.
pub(super) fn puzzle(line: u64, field: &[u8], may_be_full: bool) -> Record {
    if let Some(board) = whole(field) {
        let note = seems_rounded(bare(field)).then_some(Note::Rounded);
        return Record { note, ..Record::new(line, Ok(board)) };
    }
    let text = without_comment(field);
    if let Some(read) = position::line::find(text) {
        let full = words(text).filter_map(plain).filter(Board::is_full).last();
        let solution = full.map_or(Solution::Absent, Solution::Board);
        return Record { solution, ..Record::of_position(line, read, text) };
    }
    let (mut full, mut partial): (Vec<_>, Vec<_>) =
        among_words(text).into_iter().partition(Board::is_full);
    full.dedup();
    partial.dedup();
    let is_damaged = |word: &&[u8]| Look::of(word) == Look::Damaged;
    let damaged = words(text)
        .find(|word| is_damaged(word) && (word.len() >= MOST_OF_A_BOARD || !full.is_empty()));
    let unread =
        if damaged.is_none() || may_be_full { Solution::Absent } else { Solution::Unreadable };
    let solution = full.last().map_or(unread, |&full| Solution::Board(full));
    match (&partial[..], &full[..], damaged) {
        (&[board], ..) => Record { solution, ..Record::new(line, Ok(board)) },
        ([], &[board], None) if may_be_full => Record::new(line, Ok(board)),
        ([], [_], None) => Record::malformed(line, Cause::Missing, b""),
        ([], [], _) | ([], _, Some(_)) => {
            Record::malformed(line, Cause::Spelling, damaged.unwrap_or(field))
        }
        _ => Record::malformed(line, Cause::SeveralPuzzles, b""),
    }
}

/// The solution in a field. Among words, it is the last full board.
pub(super) fn solution(field: &[u8]) -> Solution {
    match whole(field).or_else(|| among_words(field).into_iter().rfind(Board::is_full)) {
        Some(board) => Solution::Board(board),
        None if bare(without_comment(field)).iter().all(|&byte| is_separator(byte)) => {
            Solution::Absent
        }
        None => Solution::Unreadable,
    }
}

/// Adds one of the input's columns to a record.
pub(super) fn keep(record: &mut Record, value: &[u8]) {
    let text = as_str(value);
    if text.as_bytes() != value {
        record.note.get_or_insert(Note::Latin1);
    }
    record.columns.push(text.into_owned());
}

/// Notes that a record has the rules of a variant, if this field holds any.
pub(crate) fn note_variant(record: &mut Record, rules: &[u8]) {
    if words(rules).any(|word| !matches!(&word.to_ascii_lowercase()[..], b"0" | b"false" | b"no")) {
        record.note = Some(Note::Variant);
    }
}
