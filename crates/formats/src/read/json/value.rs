//! JSON values that still know where in the text they are.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::arrays;
use crate::read::look::Look;
use crate::read::{Malformed, Record, Solution};

/// A slice of a valid document. It is parsed one level at a time, which keeps
/// the order of keys and every digit of a long number.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(super) struct Value<'a>(#[serde(borrow)] &'a RawValue);

pub(super) type Member<'a> = (String, Value<'a>);

impl<'a> Value<'a> {
    pub(super) fn source(self) -> &'a str {
        self.0.get()
    }

    /// Whether these are the same place in the document.
    pub(super) fn is(self, other: Value) -> bool {
        std::ptr::eq(self.0, other.0)
    }

    pub(super) fn is_array(self) -> bool {
        self.source().starts_with('[')
    }

    pub(super) fn is_object(self) -> bool {
        self.source().starts_with('{')
    }

    pub(super) fn is_scalar(self) -> bool {
        !self.is_array() && !self.is_object()
    }

    /// The elements of an array. Anything else has none.
    pub(super) fn elements(self) -> Vec<Self> {
        self.is_array()
            .then(|| serde_json::from_str(self.source()).ok())
            .flatten()
            .unwrap_or_default()
    }

    /// The members of an object, in order. Anything else has none.
    pub(super) fn members(self) -> Vec<Member<'a>> {
        let mut parser = serde_json::Deserializer::from_str(self.source());
        self.is_object().then(|| parser.deserialize_map(Members).ok()).flatten().unwrap_or_default()
    }

    /// The elements of an array, or the values of an object.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.members().into_iter().map(|(_, value)| value).chain(self.elements())
    }

    /// A string's contents, nothing for `null`, and anything else as written.
    pub(super) fn text(self) -> Cow<'a, str> {
        match self.source() {
            "null" => "".into(),
            source if !source.starts_with('"') => source.into(),
            source if !source.contains('\\') => source[1..source.len() - 1].into(),
            source => serde_json::from_str::<String>(source).map_or(source.into(), Cow::from),
        }
    }

    pub(super) fn look(self) -> Look {
        if self.is_scalar() {
            return Look::of(self.text().as_bytes());
        }
        match arrays::board(self) {
            Some(Ok(board)) => Look::of_board(board),
            Some(Err(_)) => Look::Damaged,
            None => Look::Other,
        }
    }

    /// The record for a value that should be a puzzle.
    pub(super) fn record(self, line: u64) -> Record {
        match arrays::board(self) {
            Some(board) => {
                let text = || self.source().split_ascii_whitespace().join("");
                Record::new(line, board.map_err(|cause| Malformed::new(&cause, text().as_bytes())))
            }
            None => Record::spelled(line, self.text().as_bytes()),
        }
    }

    pub(super) fn solution(self) -> Solution {
        match arrays::board(self) {
            Some(board) => board.map_or(Solution::Unreadable, Solution::Board),
            None => Solution::spelled(self.text().as_bytes()),
        }
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
