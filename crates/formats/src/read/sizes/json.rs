//! JSON as a table: each board or object in a list is a row, and the keys are its columns.

use std::borrow::Cow;

use itertools::Itertools;

use super::cells::{core, split};
use super::table::read_row;
use crate::read::model::{Batch, COLUMNS, Cause, Kind, Layout, Malformed, is_most};
use crate::read::spelling::{Cell, names_puzzle, names_solution};
use crate::read::split::{LineCounter, Member, Row, Text, Value, too_deep};

/// One row. A board that stands in no object has no key.
pub(crate) struct Object<'a> {
    pub(crate) line: u64,
    pub(crate) members: Vec<(Option<String>, Cow<'a, str>)>,
}

impl Object<'_> {
    /// Its values under these `names`. One with no key goes in the `puzzle`'s column.
    pub(super) fn row(&self, names: &[String], puzzle: usize) -> Row<'_> {
        let mut cells = vec![&b""[..]; names.len().max(1)];
        for (key, text) in &self.members {
            let place = |key| names.iter().position(|name| name == key);
            if let Some(at) = key.as_ref().map_or(Some(puzzle), place) {
                cells[at] = text.as_bytes();
            }
        }
        Row { number: self.line, text: Cow::default(), cells: Some(cells) }
    }

    pub(crate) fn read(&self, layout: &Layout, kind: &Kind, batch: &mut Batch) {
        read_row(layout, kind, &self.row(&layout.names, layout.puzzle[0]), batch);
    }
}

/// The keys that the objects have, in order.
pub(super) fn names(objects: &[Object]) -> Vec<String> {
    let mut names = Vec::new();
    for key in objects.iter().flat_map(|it| &it.members).filter_map(|(key, _)| key.as_ref()) {
        if names.len() < COLUMNS && !names.contains(key) {
            names.push(key.clone());
        }
    }
    names
}

/// The rows of a text that starts on this `line`, if it is JSON. It may be one of JSON Lines.
pub(crate) fn objects(text: &str, line: u64, is_listed: bool) -> Result<Vec<Object<'_>>, Cause> {
    if too_deep(text).is_some() {
        return Err(Cause::Json("it nests too deep".to_owned()));
    }
    let values = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>();
    let values: Vec<Value> = values.map_err(|error| Cause::Json(error.to_string()))?;
    let mut walk = Walk { text, lines: LineCounter::new(text.as_bytes(), line), all: Vec::new() };
    for &value in &values {
        walk.visit(value, is_listed || values.len() > 1);
    }
    Ok(walk.all)
}

/// A line that is not JSON is one malformed record, and the rest go on.
pub(crate) fn read_lines(layout: &Layout, kind: &Kind, text: &Text, batch: &mut Batch) {
    for line in text.lines() {
        match objects(&String::from_utf8_lossy(line.text), line.number, true) {
            _ if Row::from(line).is_silent() => {}
            Ok(all) => all.iter().for_each(|object| object.read(layout, kind, batch)),
            Err(_) if Row::from(line).is_comment() => batch.skip(line.number, line.text, true),
            Err(cause) => {
                batch.push_sized(kind, line.number, Err(Malformed::new(cause, line.text)));
            }
        }
    }
}

struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    all: Vec<Object<'a>>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, value: Value<'a>, is_listed: bool) {
        let members = value.members();
        if is_list(value) {
            return value.elements().for_each(|element| self.visit(element, true));
        } else if members.is_empty() {
            return self.push(value, vec![(None, value.text())]);
        }
        let is_puzzle = |(key, it): &Member| names_puzzle(key) && !is_list(*it) && !is_object(*it);
        let is_row = is_listed || members.iter().any(is_puzzle);
        let inside = |is_such: fn(Value) -> bool| {
            members.iter().filter(|member| !is_row && is_such(member.1)).collect_vec()
        };
        let keyed = |key: &String, value: Value<'a>| (Some(key.clone()), value.text());
        match (&inside(is_list)[..], &inside(is_object)[..]) {
            ([], []) => self.push(value, members.iter().map(|it| keyed(&it.0, it.1)).collect()),
            (&[(key, puzzles), (other, solutions)], _)
                if names_solution(other)
                    && puzzles.elements().count() == solutions.elements().count() =>
            {
                for (puzzle, solution) in puzzles.elements().zip(solutions.elements()) {
                    self.push(puzzle, vec![keyed(key, puzzle), keyed(other, solution)]);
                }
            }
            ([], inner) | (inner, _) => inner.iter().for_each(|it| self.visit(it.1, false)),
        }
    }

    fn push(&mut self, value: Value, members: Vec<(Option<String>, Cow<'a, str>)>) {
        let line = self.lines.line_at(value.source().as_ptr().addr() - self.text.as_ptr().addr());
        self.all.push(Object { line, members });
    }
}

fn is_object(value: Value) -> bool {
    value.source().starts_with('{')
}

/// Whether it is an array of boards or of objects, and not of one board's cells or rows.
fn is_list(value: Value) -> bool {
    /// No row is longer, so more elements than this show nothing new.
    const LOOKED_AT: usize = 26;
    let texts = value.elements().take(LOOKED_AT).map(Value::text).collect_vec();
    let height = texts.len();
    let is_part = |text: &&Cow<str>| {
        let text = text.as_bytes();
        let is_row = height > 1 && split(text, height, false).len() == height;
        let is_cell = core(text).len() <= "25.0".len() && split(text, 1, true).len() <= 1;
        !text.starts_with(b"{") && (is_row || is_cell)
    };
    // Sixteen boards of 4 × 4 have the cells of one 16 × 16, but not its digits.
    let is_small = |cell: &&[u8]| {
        !matches!(cell, [b'E'..=b'P' | b'e'..=b'p']) && Cell::of(cell).number() <= Some(4)
    };
    let are_small =
        height == 16 && texts.iter().all(|it| split(it.as_bytes(), 16, false).iter().all(is_small));
    let is_flat = texts.iter().all(|text| text.len() <= "null".len());
    height > 0 && (!is_most(texts.iter().filter(is_part).count(), height) || are_small && !is_flat)
}
