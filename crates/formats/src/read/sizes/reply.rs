//! Somebody's answer: a board, or the one that a longer reply ends with.

use ninefold_sizes::Board;

use super::cells::{Cells, digit, is_rule};
use crate::read::model::{Cause, Kind, is_most};
use crate::read::parse::answer::final_text;
use crate::read::spelling::{as_str, ends_word};

/// The last run of cells in the part of the reply that counts. A draft must never be marked in
/// place of the final answer, so most of a board's cells after that make it unreadable.
pub(super) fn last_board(kind: &Kind, reply: &[u8]) -> Option<Result<Board, String>> {
    if let Ok(board) = kind.board_in_field(reply) {
        return Some(Ok(board));
    }
    let text = final_text(&as_str(reply))?;
    let spots = kind.size.spots();
    let words: Cells = text.as_bytes().split(|&byte| ends_word(byte) || byte == b'*').collect();
    let mut later = 0;
    for run in words.rsplit(|word| !is_cells(kind, word)) {
        let run = run.join(&b' ');
        let run = run.trim_ascii();
        // A full stop may end the sentence, and a number may stand before a board of one word.
        let last_word = run.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
        let whole = |text: &[u8]| kind.board_in_field(text.strip_suffix(b".").unwrap_or(text));
        let board = kind.board_in_field(run).or_else(|why| {
            whole(run)
                .or_else(|_| kind.board_in_field(last_word))
                .or_else(|_| whole(last_word))
                .map_err(|_| why)
        });
        let cells = kind.split(run, spots).len();
        if is_most(cells, spots) || board.is_ok() {
            return Some(if is_most(later, spots) {
                Err(Cause::DigitsFollow.to_string())
            } else {
                board
            });
        }
        later += cells * usize::from(run.iter().any(u8::is_ascii_digit));
    }
    Some(Err(Cause::NoGrid.to_string()))
}

/// Whether a word is a cell, some cells, or a rule between them.
fn is_cells(kind: &Kind, word: &[u8]) -> bool {
    digit(&kind.symbols, word).is_some()
        || is_rule(word)
        || word.iter().all(|&character| kind.symbols.digit(character).is_some())
}
