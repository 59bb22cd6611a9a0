//! Why a field spells no puzzle.

use ninefold_core::Spot;

use crate::position::line::MARKS;
use crate::read::model::{Cause, Malformed};
use crate::read::spelling::{
    MOST_OF_A_BOARD, UNCALCULATED, among_words, bare, board_of, could_be_of_size, groups, is_cell,
    is_destroyed, is_numeric, plain, whole, without_comment,
};

/// Finds the cause that parsing left open, and makes the text fit to show.
pub(crate) fn explain(Malformed { cause, text, .. }: &mut Malformed) {
    /// Room for a 16 × 16 puzzle.
    const SHOWN: usize = 256;
    if text.contains(UNCALCULATED) {
        *cause = Cause::Formula;
    } else if *cause == Cause::Spelling {
        *cause = cause_of(bare(without_comment(text.as_bytes())));
    }
    let is_bare_marks = *cause == Cause::NoBoard && text.len() == MARKS;
    *text = text.trim_ascii().replace(['\r', '\n'], " ");
    if let Some((end, _)) = text.char_indices().nth(SHOWN) {
        text.replace_range(end.., "…");
    }
    // Results are read back in, and this must not come back as a puzzle.
    if !is_bare_marks
        && (whole(text.as_bytes()).is_some() || !among_words(text.as_bytes()).is_empty())
    {
        text.clear();
    }
}

fn cause_of(text: &[u8]) -> Cause {
    let (groups, joined) = (groups(text), groups(text).concat());
    let characters = String::from_utf8_lossy(&joined);
    let count = characters.chars().count();
    let stray = Spot::ALL
        .into_iter()
        .zip(characters.chars())
        .find(|&(_, c)| !u8::try_from(c).is_ok_and(is_cell));
    match (stray, Cause::of_count(count)) {
        _ if is_destroyed(text) => Cause::Destroyed,
        _ if text.contains(&0) => Cause::WideText,
        _ if characters.contains('…') => Cause::Ellipsis,
        _ if groups.len() >= MOST_OF_A_BOARD => board_of(&groups).err().unwrap_or(Cause::Spelling),
        _ if plain(&joined).is_some() => Cause::Uneven,
        _ if (MOST_OF_A_BOARD..81).contains(&count)
            && joined.iter().all(u8::is_ascii_digit)
            && joined[0] != b'0' =>
        {
            Cause::LostZeros(count)
        }
        (Some((spot, stray)), _) if count == 81 => Cause::Character(spot, stray),
        (_, Cause::Size(size))
            if could_be_of_size(&joined, size) && joined.iter().any(|&byte| is_cell(byte)) =>
        {
            Cause::Size(size)
        }
        (Some(_), _) if groups.len() > 1 && !is_numeric(text) => Cause::Spelling,
        (Some((spot, stray)), _) if !is_numeric(text) => Cause::Character(spot, stray),
        (_, Cause::Size(_)) => Cause::Length(count),
        (_, cause) => cause,
    }
}
