//! Objects in a list are the rows of a table, and their keys are its columns.

use itertools::Itertools;

use super::value::{Member, Value};
use crate::read::columns::{Sample, names_puzzle};
use crate::read::error::Fault;
use crate::read::look::Look;
use crate::read::{Options, limits};

/// The keys that were chosen once for a whole input.
#[derive(Debug, Default)]
pub(in crate::read) struct Keys {
    /// The keys of the first rows.
    pub(super) names: Vec<String>,
    pub(super) puzzle: Option<String>,
    pub(super) solution: Option<String>,
    keeps: bool,
}

impl Keys {
    /// The keys of these values, which may be the lines or the elements of a list.
    pub(super) fn choose(
        values: &[Value],
        are_listed: bool,
        options: &Options,
    ) -> Result<Self, Fault> {
        let mut rows = Vec::new();
        for &value in values {
            gather(value, are_listed, &mut rows);
        }
        let names = rows.iter().flat_map(|row| &row.members).map(|(name, _)| name.clone());
        let names = names.unique().take(limits::COLUMNS).collect_vec();
        let mut keys = Self { names, keeps: options.keep_columns, ..Self::default() };

        // An object on its own may instead give a name to each of its puzzles.
        rows.retain(|row| row.is_listed || options.column.is_some());
        if !rows.is_empty() || options.column.is_some() {
            let looks = rows.iter().map(|row| keys.looks(&row.members)).collect_vec();
            let choice =
                Sample { names: &keys.names, rows: &looks }.choose(options.column.as_ref())?;
            keys.puzzle = keys.names.get(choice.puzzle).cloned();
            keys.solution = choice.solution.map(|column| keys.names[column].clone());
        } else if !keys.names.iter().any(|name| names_puzzle(name)) {
            keys.names.clear();
        }
        Ok(keys)
    }

    fn looks(&self, members: &[Member]) -> Vec<Look> {
        self.names.iter().map(|name| get(members, name).map_or(Look::Empty, Value::look)).collect()
    }

    pub(in crate::read) fn kept(&self) -> &[String] {
        if self.keeps { &self.names } else { &[] }
    }
}

pub(super) fn get<'a>(members: &[Member<'a>], key: &str) -> Option<Value<'a>> {
    members.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
}

/// An object that holds a puzzle, or has a key for one.
struct Row<'a> {
    members: Vec<Member<'a>>,
    is_listed: bool,
}

fn gather<'a>(value: Value<'a>, is_listed: bool, rows: &mut Vec<Row<'a>>) {
    if rows.len() >= limits::SAMPLE || value.is_scalar() || value.look().is_attempt() {
        return;
    }
    let mut members = value.members();
    let is_board = |(name, value): &Member| {
        value.look().is_attempt() || is_listed && names_puzzle(name) && value.is_scalar()
    };
    if members.iter().any(is_board) {
        members.truncate(limits::COLUMNS);
        rows.push(Row { members, is_listed });
        return;
    }
    for (_, member) in members {
        gather(member, false, rows);
    }
    for element in value.elements() {
        gather(element, true, rows);
    }
}
