//! Whether text is JSON, and which keys hold its boards. Objects in a list are
//! the rows of a table, and their keys are its columns.

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::columns;
use crate::read::model::{
    COLUMNS, Column, Delimiter, Fallible, Layout, Options, SAMPLE, Shape, is_most,
};
use crate::read::spelling::{Look, among_words, names_puzzle, names_variant};
use crate::read::split::{Joins, Lines, Member, Value, get, starts_comment, too_deep};

fn content(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = Lines::new(text, 1, Joins::Never).map(|line| line.text.trim_ascii());
    lines.filter(|line| !line.is_empty() && !starts_comment(line))
}

/// What parts the values of the JSON that starts with this prefix, if it is JSON.
/// Other text starts with a bracket too: `[Puzzle]`, or a grid as source code.
pub(crate) fn delimiter(prefix: &[u8], whole_lines: &[u8]) -> Option<Delimiter> {
    let is_valid = |line: &[u8]| serde_json::from_slice::<IgnoredAny>(line).is_ok();
    let is_json = |it: &[u8]| matches!(it, [b'{' | b'[', ..]) && !is_short_list(it) && is_valid(it);
    let votes = content(whole_lines).take(SAMPLE).map(is_json).collect_vec();
    let is_outvoted = is_most(votes.iter().filter(|&&vote| !vote).count(), votes.len());
    let start = prefix.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).next_array();
    let is_sound = matches!(start, Some([b'{' | b'[', _])) && is_sound_so_far(prefix);
    if votes.len() > 1 && (votes[0] || !is_sound && !is_outvoted) {
        return Some(Delimiter::Line);
    }
    // These start nothing but JSON, whose parser can say where it is damaged.
    (is_sound || matches!(start, Some([b'{', b'"'] | [b'[', b'{']))).then_some(Delimiter::None)
}

/// Whether text that fits no layout was meant as JSON.
pub(super) fn is_attempted(text: &[u8]) -> bool {
    matches!(content(text).next(), Some([b'{', ..] | [b'['] | [b'[', b'[' | b'{' | b'"', ..]))
}

/// Whether a value is too short to hold a board, as one row of a grid is.
fn is_short_list(value: &[u8]) -> bool {
    value.starts_with(b"[") && value.len() <= 81
}

fn is_sound_so_far(prefix: &[u8]) -> bool {
    let text = String::from_utf8_lossy(prefix);
    let mut values = Deserializer::from_str(&text).into_iter::<Value>();
    let is_row = |value: Value| is_short_list(value.source().as_bytes());
    match values.next() {
        Some(Ok(first)) if is_row(first) && values.next().is_some() => false,
        first => first.into_iter().chain(values).find_map(Result::err).is_none_or(|it| it.is_eof()),
    }
}

/// The layout of JSON Lines that start with this text, which may be all of them.
pub(super) fn of_lines(text: &[u8], is_all: bool, options: &Options) -> Fallible<Layout> {
    let text = String::from_utf8_lossy(text);
    let lines = text.split(['\n', '\r']).filter(|line| too_deep(line).is_none());
    let values = lines.filter_map(|line| serde_json::from_str(line).ok()).collect_vec();
    let layout = of_values(&values, is_all && values.len() <= SAMPLE, true, options)?;
    Ok(Layout { delimiter: Delimiter::Line, ..layout })
}

/// The layout of these documents or lines, which may be all that the input has.
pub(crate) fn of_values(
    values: &[Value],
    is_all: bool,
    are_listed: bool,
    options: &Options,
) -> Fallible<Layout> {
    let mut rows = Vec::new();
    for &value in values {
        gather(value, are_listed, &mut rows);
    }
    // A key that the user names may first appear after the sample.
    let late = match options.stated_solutions() {
        Some(Column::Name(name)) if !is_all || rows.len() >= SAMPLE => Some(name),
        _ => None,
    };
    let names = rows.iter().flat_map(|row| &row.0).map(|member| &member.0).chain(late);
    let mut layout = Layout { shape: Shape::Json, delimiter: Delimiter::None, ..Layout::default() };
    layout.has_answers = options.has_answers();
    layout.names = names.unique().take(COLUMNS).cloned().collect();
    layout.variant = layout.names.iter().position(|name| names_variant(name));

    // An object on its own may instead give a name to each of its puzzles.
    let is_chosen = options.column.is_some() || options.stated_solutions().is_some();
    let fields = |members| layout.names.iter().map(|name| get(members, name)).collect_vec();
    let rows = rows.iter().filter(|row| row.1 || is_chosen).map(|row| fields(&row.0)).collect_vec();
    if !rows.is_empty() || is_chosen {
        let bare = |value: &Option<Value>| value.map_or(Look::Empty, Value::look);
        let worded = |value: &Option<Value>| value.map_or(Look::Empty, Value::look_among_words);
        columns::choose(&mut layout, &rows, [bare, worded], options)?;
    }
    let has_rows = !rows.is_empty() || layout.names.iter().any(|name| names_puzzle(name));
    layout.kept = if options.keep_columns && has_rows { layout.names.clone() } else { Vec::new() };
    Ok(layout)
}

/// Finds the objects that hold a puzzle or have a key for one, and whether each is one of a list.
fn gather<'a>(value: Value<'a>, is_listed: bool, rows: &mut Vec<(Vec<Member<'a>>, bool)>) {
    if rows.len() >= SAMPLE || value.is_scalar() || value.look().is_attempt() {
        return;
    }
    let members = value.members().into_iter().take(COLUMNS).collect_vec();
    let is_board = |(name, value): &Member| {
        value.look().is_attempt() || is_listed && names_puzzle(name) && value.is_scalar()
    };
    let is_prompt = !members.is_empty() && !value.has_bare_puzzle() && {
        let boards = among_words(value.words().as_bytes()).into_iter();
        boards.filter(|board| !board.is_full()).all_equal_value().is_ok()
    };
    if is_prompt || members.iter().any(is_board) {
        rows.push((members, is_listed || is_prompt));
    } else {
        for item in value.items() {
            gather(item, members.is_empty(), rows);
            if rows.len() >= SAMPLE {
                break;
            }
        }
    }
}
