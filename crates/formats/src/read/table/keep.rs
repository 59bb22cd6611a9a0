//! Keeping a table's own columns beside the results.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Place, Table};
use crate::read::fields::Split;
use crate::read::layout::Sampled;
use crate::read::spelling::without_comment;
use crate::read::{Record, limits};

impl Table {
    /// The names of the columns that are kept.
    pub(in crate::read) fn kept(&self) -> &[String] {
        &self.kept
    }

    /// The header's names, and an empty one for each further column in use.
    pub(super) fn names_to_keep(&self, body: &[Sampled]) -> Vec<String> {
        let mut names = self.header.as_ref().map(|header| header.names.clone()).unwrap_or_default();
        while names.pop_if(|name| name.is_empty()).is_some() {}
        let used = body.iter().filter(|line| line.holds_puzzle).filter_map(|line| {
            self.values(&line.text).take(limits::COLUMNS).positions(|v| !v.is_empty()).last()
        });
        let last_cell = if self.place == Place::Cells {
            self.width.min(self.choice.puzzle + 81) - 1
        } else {
            0
        };
        names.resize(names.len().max(used.fold(last_cell, usize::max) + 1), String::new());
        names
    }

    pub(super) fn keep(&self, record: &mut Record, text: &[u8]) {
        let Some(last) = self.kept.len().checked_sub(1) else { return };
        let mut values = self.values(text);
        for _ in 0..last {
            record.keep(&values.next().unwrap_or_default());
        }
        // A row with too many fields has the rest of them in its last column.
        let mut rest = values.collect_vec();
        while rest.pop_if(|value| value.is_empty()).is_some() {}
        let delimiter = if let Split::At(delimiter) = self.split { delimiter } else { b' ' };
        record.keep(&rest.join(&delimiter));
    }

    /// The values to keep. Among words, a comment is one value.
    fn values<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = Cow<'a, [u8]>> {
        let body = if self.split.is_delimited() { text } else { without_comment(text) };
        let comment = Some(&text[body.len()..]).filter(|comment| !comment.is_empty());
        self.split.values(body).chain(comment.map(Cow::from))
    }
}
