//! The difference between two stages.

use itertools::Itertools;
use similar::{Algorithm, Change, ChangeTag, DiffOp, DiffTag};

use crate::code::Code;

/// The unchanged lines shown on each side of a change.
const CONTEXT: usize = 2;

/// A unified diff. Each hunk is headed by the item that it first changes, as line
/// numbers would match no file.
pub(crate) fn render(old: &Code, new: &Code) -> String {
    let hunk = |ops: Vec<DiffOp>| {
        let first_change = ops.iter().find(|op| op.tag() != DiffTag::Equal);
        let above = new.lines().iter().take(first_change.map_or(0, |op| op.new_range().start + 1));
        let item = above.rev().find(|line| line.starts_with(char::is_alphabetic));
        let name = item.and_then(|line| line.split(['(', '{']).next()).unwrap_or_default();
        let lines =
            changes(&ops, old, new).into_iter().map(|it| format!("{}{}", it.tag(), it.value()));
        let lines = lines.map(|line| line.trim_end().to_owned()).join("\n");
        format!("@@ {} @@\n{lines}", name.trim())
    };
    similar::group_diff_ops(ops(old, new), CONTEXT).into_iter().map(hunk).join("\n")
}

/// How many lines, empty ones aside, are added or removed.
pub(crate) fn size(old: &Code, new: &Code) -> usize {
    let is_edit = |it: &Change<String>| it.tag() != ChangeTag::Equal && !it.value_ref().is_empty();
    changes(&ops(old, new), old, new).into_iter().filter(is_edit).count()
}

fn ops(old: &Code, new: &Code) -> Vec<DiffOp> {
    similar::capture_diff_slices(Algorithm::Patience, old.lines(), new.lines())
}

fn changes(ops: &[DiffOp], old: &Code, new: &Code) -> Vec<Change<String>> {
    ops.iter().flat_map(|op| op.iter_changes(old.lines(), new.lines())).collect()
}
