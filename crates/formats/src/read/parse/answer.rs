//! Somebody's answer: a board, or the grid that a longer reply ends with.
//!
//! A mark may be a model's reward, so a draft must never be marked in place of the
//! final answer. Where that is in doubt, the reply is unreadable.
//!
//! | Module | Its job |
//! |---|---|
//! | `chat` | A JSON value to the text of the reply in it |
//! | `thoughts` | That to what the model said aloud |
//! | `place` | That to the part where the answer is, such as the last `<answer>` |
//! | `markup` | That to plain text |
//! | `grid` | That to its last grid |

mod chat;
mod grid;
mod markup;
mod place;
mod thoughts;

use self::grid::Grid;
use crate::read::model::{Answer, Cause, Malformed};
use crate::read::spelling::{
    Cell, Look, MOST_OF_A_BOARD, as_str, bare, is_separator, whole, without_comment,
};
use crate::read::split::Value;

pub(crate) fn of_text(text: &[u8]) -> Answer {
    if let Some(board) = only_board(text) {
        return board;
    } else if bare(text).iter().all(|&byte| is_separator(byte)) || Cell::of(text).is_blank() {
        return Answer::Missing;
    }
    let text = as_str(text);
    let printed = chat::from_python(&text);
    let value = chat::parse(&text).or_else(|| chat::parse(printed.as_deref()?));
    value.map_or_else(|| of_reply(&text), of_json)
}

/// The answer in a JSON value, which may be an object or the turns of a chat.
pub(crate) fn of_json(value: Value) -> Answer {
    match value.array_board() {
        Some(board) => board.map_or_else(Answer::Unreadable, Answer::Board),
        None if value.is_scalar() => of_text(value.text().as_bytes()),
        None => match chat::reply(value) {
            reply if reply.trim().is_empty() => Answer::Missing,
            reply => of_reply(&reply),
        },
    }
}

/// The part of any reply that holds its answer, as plain text. It is `None` if nothing was said.
pub(crate) fn final_text(text: &str) -> Option<String> {
    let printed = chat::from_python(text);
    let value = chat::parse(text).or_else(|| chat::parse(printed.as_deref()?));
    let reply = Some(value.map_or_else(|| text.to_owned(), chat::reply));
    let spoken = thoughts::without_thoughts(&reply.filter(|reply| !reply.trim().is_empty())?);
    Some(markup::plain(place::last_marked(&spoken).unwrap_or(&spoken)))
}

fn of_reply(reply: &str) -> Answer {
    let spoken = thoughts::without_thoughts(reply);
    let text = place::last_marked(&spoken).unwrap_or(&spoken);
    if let Some(board) = only_board(text.as_bytes()) {
        return board;
    }
    match grid::last(&markup::plain(text)) {
        // The digits are counted as they were written, so no fault of the other steps can hide one.
        Some(Grid { answer: Answer::Board(_), end, spare })
            if spare + digits(markup::after(text, end)) >= MOST_OF_A_BOARD =>
        {
            unreadable(Cause::DigitsFollow, b"")
        }
        Some(grid) => grid.answer,
        None if Look::of(text.as_bytes()).is_attempt() => {
            unreadable(Cause::Spelling, text.as_bytes())
        }
        None => unreadable(Cause::NoGrid, b""),
    }
}

/// The board that is the whole of this text. In a reply, `#` starts a heading and not a comment.
fn only_board(text: &[u8]) -> Option<Answer> {
    whole(text).filter(|_| without_comment(text) == text).map(Answer::Board)
}

fn digits(text: &str) -> usize {
    text.matches(char::is_numeric).count()
}

fn unreadable(cause: Cause, text: &[u8]) -> Answer {
    Answer::Unreadable(Malformed::new(cause, text))
}
