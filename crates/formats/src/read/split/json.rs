//! JSON values that still know where in the text they are, and the boards that they spell.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use ninefold_core::Board;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::scan::NEARLY_A_ROW;
use crate::read::model::{COLUMNS, Cause, JSON_DEPTH, Malformed, is_most, is_nearly_all};
use crate::read::spelling::{Cell, Look, MOST_OF_A_BOARD, board_of, count_cells, is_separator};

/// Even a deeply indented board is shorter, so a longer array is a list.
const LONGEST_BOARD: usize = 64 * 1024;
/// The rows of the sizes of Sudoku that there are.
const HEIGHTS: std::ops::RangeInclusive<usize> = 4..=25;

/// A slice of a valid document. It is parsed one level at a time, which keeps
/// the order of keys and every digit of a long number.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(crate) struct Value<'a>(#[serde(borrow)] &'a RawValue);

pub(crate) type Member<'a> = (String, Value<'a>);

pub(crate) fn get<'a>(members: &[Member<'a>], key: &str) -> Option<Value<'a>> {
    members.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
}

/// Values are equal if they are the same place in the document.
impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<'a> Value<'a> {
    pub(crate) fn source(self) -> &'a str {
        self.0.get()
    }

    pub(crate) fn is_scalar(self) -> bool {
        !self.source().starts_with(['[', '{'])
    }

    /// Whether it is long enough to hold the smallest board, or is an object, which may be a row.
    pub(crate) fn may_matter(self) -> bool {
        self.source().len()
            >= if self.source().starts_with('{') { r#"{"p":0}"#.len() } else { 4 * 4 }
    }

    /// The elements of an array, one at a time. Anything else has none.
    pub(crate) fn elements(self) -> impl Iterator<Item = Self> {
        // It is quicker to parse a short array at once, but a long one would fill the memory.
        let (short, mut rest) = match self.source().strip_prefix('[') {
            Some(long) if long.len() >= LONGEST_BOARD => (Vec::new(), long),
            _ => (self.all_elements(), ""),
        };
        let long = std::iter::from_fn(move || {
            (!rest.is_empty()).then_some(())?;
            let mut values = serde_json::Deserializer::from_str(rest).into_iter();
            let element = values.next()?.ok()?;
            rest = rest[values.byte_offset()..]
                .trim_ascii_start()
                .strip_prefix(',')
                .unwrap_or_default();
            Some(element)
        });
        short.into_iter().chain(long)
    }

    /// The same, all at once.
    pub(crate) fn all_elements(self) -> Vec<Self> {
        let array = Some(self.source()).filter(|source| source.starts_with('['));
        array.and_then(|array| serde_json::from_str(array).ok()).unwrap_or_default()
    }

    /// The members of an object, in order. Anything else has none. Past the columns of a
    /// table, those that are too short to hold a board are left out, to save memory.
    pub(crate) fn members(self) -> Vec<Member<'a>> {
        let object = Some(self.source()).filter(|source| source.starts_with('{'));
        let parser = object.map(serde_json::Deserializer::from_str);
        parser.and_then(|mut parser| parser.deserialize_map(Members).ok()).unwrap_or_default()
    }

    /// The elements of an array, or the values of an object.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        self.members().into_iter().map(|(_, value)| value).chain(self.elements())
    }

    /// A string's contents, nothing for `null`, and anything else as written.
    pub(crate) fn text(self) -> Cow<'a, str> {
        match self.source() {
            "null" => "".into(),
            source if !source.starts_with('"') => source.into(),
            source if !source.contains('\\') => source[1..source.len() - 1].into(),
            source => serde_json::from_str::<String>(source).map_or(source.into(), Cow::from),
        }
    }

    /// A scalar's text, or that of all the scalars inside, such as the turns of a chat.
    pub(crate) fn words(self) -> Cow<'a, str> {
        if self.is_scalar() { self.text() } else { self.items().map(Self::words).join(":").into() }
    }

    pub(crate) fn look(self) -> Look {
        match self.array_board() {
            Some(board) => board.map_or(Look::Damaged, Look::from),
            None if self.is_scalar() => Look::of(self.text().as_bytes()),
            None => Look::Other,
        }
    }

    /// The look of a value whose board may stand among words, at any depth.
    pub(crate) fn look_among_words(self) -> Look {
        let own = self.look();
        if own.is_attempt() && !self.is_scalar() {
            own
        } else {
            Look::among_words(self.words().as_bytes())
        }
    }

    /// Whether it is a puzzle and nothing else, or has one inside.
    pub(crate) fn has_bare_puzzle(self) -> bool {
        self.look().is_partial() || self.items().any(Self::has_bare_puzzle)
    }

    /// The board in 81 cells or in nine rows, if this is an array that is meant as one.
    pub(crate) fn array_board(self) -> Option<Result<Board, Malformed>> {
        let elements = (self.source().len() < LONGEST_BOARD).then(|| self.all_elements())?;
        let shown = || self.source().split_whitespace().join("");
        let fault = |cause| Malformed::new(cause, shown().as_bytes());
        let board =
            |all: Vec<Cow<str>>| board_of(&all.iter().map(|it| it.as_bytes()).collect_vec());
        if elements.len() >= MOST_OF_A_BOARD && are_cells(&elements) {
            return Some(board(elements.into_iter().map(Self::text).collect()).map_err(fault));
        }
        let height = Some(elements.len()).filter(|height| HEIGHTS.contains(height))?;
        let rows = elements.into_iter().map(|row| row.row().unwrap_or_default()).collect_vec();
        is_most(rows.iter().filter(|row| !row.is_empty()).count(), height).then_some(())?;
        let is_square = rows.iter().all(|row| row.len() == height);
        let cause = match rows.iter().map(Vec::len).find_position(|&width| width != 9) {
            _ if rows.iter().flatten().any(|cell| cell.starts_with('[')) => Cause::PencilMarks,
            _ if is_square && Cause::SIZES.contains(&height) => Cause::Size(height),
            _ if height != 9 => Cause::Rows(height),
            Some((at, width)) => {
                return Some(Err(fault(Cause::RowLength(width)).at("row", at + 1)));
            }
            None => return Some(board(rows.concat()).map_err(fault)),
        };
        Some(Err(fault(cause)))
    }

    /// The cells of a value that could be a grid's row.
    fn row(self) -> Option<Vec<Cow<'a, str>>> {
        if self.source().starts_with('"') {
            let text = self.text();
            let is_placed = text.len() == 9 && text.bytes().all(|b| b" 123456789".contains(&b));
            let is_cell = |&c: &char| is_placed || !u8::try_from(c).is_ok_and(is_separator);
            let cells = text.chars().filter(is_cell).take(9 + 1).collect_vec();
            let is_row =
                matches!(cells.len(), 8 | 9) && count_cells(text.as_bytes()) >= NEARLY_A_ROW;
            return (is_placed || is_row)
                .then(|| cells.iter().map(|c| c.to_string().into()).collect());
        }
        // Nine grids in a list nest as deep as one grid of pencil marks.
        let are_marks =
            |all: Vec<Self>| all.len() < NEARLY_A_ROW && all.iter().all(|it| it.text().len() == 1);
        let cells = self.all_elements();
        let marks =
            cells.iter().filter(|it| it.source().starts_with('[') && are_marks(it.all_elements()));
        let is_row =
            (*HEIGHTS.start()..MOST_OF_A_BOARD).contains(&cells.len()) && are_cells(&cells);
        (is_row || cells.len() == 9 && is_most(marks.count(), 9))
            .then(|| cells.into_iter().map(Self::text).collect())
    }
}

/// Whether these are cells, and not a list that has a board among other things.
fn are_cells(values: &[Value]) -> bool {
    let is_cell = |value: &&Value| {
        let text = value.text();
        // Pencil marks are in order, and a row such as `"038970021"` is not.
        let is_marks = || text.as_bytes().is_sorted_by(|a, b| a < b) || value.row().is_none();
        let is_number = || text.len() <= 9 && Cell::of(text.as_bytes()).number().is_some();
        value.is_scalar() && (text.len() <= "-1".len() || is_number() && is_marks())
    };
    is_nearly_all(values.iter().filter(is_cell).count(), values.len())
        && values.iter().all(|value| value.source().len() < MOST_OF_A_BOARD)
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut members: Self::Value = Vec::new();
        while let Some((name, value)) = map.next_entry::<String, Value>()? {
            if members.len() < COLUMNS || value.may_matter() {
                members.push((name, value));
            }
        }
        Ok(members)
    }
}

/// Where the text first nests past the limit.
pub(crate) fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > JSON_DEPTH
    })
}
