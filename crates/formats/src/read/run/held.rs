//! The text that is kept for records that are still to come.

use std::mem;

use crate::read::split::{Joins, Lines, Text};

/// A grid is given only once the rows after it have been counted, so its text must wait too.
#[derive(Default)]
pub(super) struct Held(Option<Text>);

impl Held {
    pub(super) fn push(&mut self, next: &Text) {
        let Text { line, joins, .. } = *next;
        self.0.get_or_insert(Text { line, bytes: Vec::new(), joins }).bytes.extend(&next.bytes);
    }

    /// Takes out the text before this `line`, or else all of it.
    pub(super) fn before(&mut self, line: Option<u64>) -> Option<Text> {
        let Some(line) = line else { return self.0.take() };
        let text = self.0.as_mut().filter(|text| text.line < line)?;
        let mut lines = Lines::new(&text.bytes, text.line, Joins::Never);
        lines.nth((line - text.line - 1) as usize);
        let bytes = text.bytes.split_off(text.bytes.len() - lines.unread());
        Some(mem::replace(text, Text { line, bytes, joins: text.joins }))
    }
}
