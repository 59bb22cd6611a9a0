//! The pencil-mark grid: nine rows like `| 2369  7  236 | 5  8  *239 | 4  26  1 |`.

use itertools::Itertools;
use ninefold_core::{Board, Digit, DigitSet};

use super::Position;

/// One list of several digits is likelier a slip in an ordinary grid.
const FEWEST_LISTS: usize = 2;
/// What forums put round a candidate to point at it, besides letters.
const SIGNS: &[u8] = b"*#+-=@^%&$~'/()[]{}<>";
/// With more signs or letters than this, a word is not a list of candidates.
const MOST_SIGNS: usize = 6;

/// What was written at each spot of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// Its candidates, or nothing.
    spots: [Option<DigitSet>; 9],
    /// Whether the player entered its digit, which an `.sdx` file writes as `u3`.
    are_entered: [bool; 9],
}

impl From<[Option<DigitSet>; 9]> for Row {
    fn from(spots: [Option<DigitSet>; 9]) -> Self {
        Self { spots, are_entered: [false; 9] }
    }
}

/// The nine spots of a line, if that is what it has.
pub(crate) fn row(line: &[u8]) -> Option<Row> {
    let words = line.split(|byte| byte.is_ascii_whitespace() || b"|!:,;\"".contains(byte));
    // A sign that stands alone, a row's letter and a remark have no digit.
    let mut words =
        words.filter(|word| *word == b"." || word.iter().any(u8::is_ascii_digit)).peekable();
    words.next_if(|word| matches!(word, [b'r' | b'R', b'1'..=b'9']));
    let words: [&[u8]; 9] = words.collect_array().filter(|_| !names_a_spot(line))?;
    let mut spots = [None; 9];
    for (spot, word) in spots.iter_mut().zip(words) {
        // A list that was stored as a number may have gained a fraction.
        *spot = match word.strip_suffix(b".0").unwrap_or(word) {
            b"." | b"0" => None,
            word => Some(list(word)?),
        };
    }
    Some(Row { spots, are_entered: words.map(|word| matches!(word, [b'u', _])) })
}

/// Whether a line names a spot, as the text of a step does: `r4c2<>7`, or `r789c5`.
pub(crate) fn names_a_spot(line: &[u8]) -> bool {
    line.split(|&byte| byte == b'r').skip(1).any(|rest| {
        let rows = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        rows > 0 && matches!(rest[rows..], [b'c', b'1'..=b'9', ..])
    })
}

/// How many spots of a row say more than a board could: several candidates, or an entered digit.
pub(crate) fn lists(row: &Row) -> usize {
    let says_more = |(spot, is_entered): &(Option<DigitSet>, bool)| {
        *is_entered || spot.is_some_and(|it| it.len() > 1)
    };
    row.spots.into_iter().zip(row.are_entered).filter(says_more).count()
}

/// Whether a row can be nothing but pencil marks. `12,,,,,,,,` may number a grid.
pub(crate) fn is_surely_marks(row: &Row) -> bool {
    lists(row) > 0 && row.spots[1..].iter().any(Option::is_some)
}

/// Whether rows with this many [`lists`] between them are pencil marks.
pub(crate) const fn are_enough(lists: usize) -> bool {
    lists >= FEWEST_LISTS
}

/// The position in nine rows. A blank spot has every candidate.
pub(crate) fn position(rows: &[Row]) -> Position {
    let spot = |at: usize| rows[at / 9].spots[at % 9].unwrap_or(DigitSet::ALL);
    let marks = Position::of_marks(std::array::from_fn(spot));
    let given = |at: usize| spot(at).single().filter(|_| !rows[at / 9].are_entered[at % 9]);
    let givens = Board::from(std::array::from_fn(given));
    if givens == *marks.givens() { marks } else { marks.over(&givens) }
}

/// Digits that rise, except across a sign: `259`, `*259` or `29-5`. A sign is only
/// a pointer, so the 5 is still a candidate there.
pub(crate) fn list(word: &[u8]) -> Option<DigitSet> {
    let is_sign = |byte: &u8| byte.is_ascii_alphabetic() || SIGNS.contains(byte);
    let runs = word.split(is_sign).collect_vec();
    let digits: DigitSet = word.iter().filter_map(|&byte| Digit::from_char(byte.into())).collect();
    let is_list = runs.len() <= MOST_SIGNS + 1
        && runs.iter().all(|run| run.is_sorted())
        && runs.concat().len() == digits.len();
    is_list.then_some(digits)
}
