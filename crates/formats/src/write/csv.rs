//! Cells of comma-separated values.

use super::value::push_integer;
use super::{Blank, Value, printable};

#[inline(always)]
pub(super) fn push(out: &mut Vec<u8>, value: &Value, blank: Blank) {
    match *value {
        Value::Empty | Value::Text("") => {}
        Value::Board(board) => out.extend_from_slice(&blank.spell(board)),
        Value::Marks(marks) => out.extend(blank.spell_marks(marks)),
        Value::Sized(board, symbols) => out.extend(blank.spell_sized(board, symbols)),
        Value::Word(word) => out.extend_from_slice(word.as_bytes()),
        Value::Text(text) => push_text(out, text),
        Value::Integer(integer) => push_integer(out, integer),
        Value::Decimal(decimal) => push_text(out, &format!("{decimal:?}")),
        Value::Flag(flag) => push_text(out, if flag { "true" } else { "false" }),
        Value::List(words) => push_text(out, &words.join(" ")),
    }
}

fn push_text(out: &mut Vec<u8>, text: &str) {
    // Spreadsheets in many locales split at semicolons, and some at tabs.
    let needs_care = |byte: u8| !(b' '..=b'~').contains(&byte) | matches!(byte, b'"' | b',' | b';');
    // A fold has no early exit, so it compiles to vector code.
    let is_plain = !text.bytes().fold(false, |found, byte| found | needs_care(byte));
    let is_quoted = !is_plain && text.contains(['"', ',', ';', '\t', '\n']);
    out.extend(is_quoted.then_some(b'"'));
    out.extend(is_formula(text).then_some(b'\''));
    if is_plain {
        out.extend_from_slice(text.as_bytes());
    } else {
        push_escaped(out, text);
    }
    out.extend(is_quoted.then_some(b'"'));
}

/// Doubles quotes, and spells out control characters other than tabs and line ends.
fn push_escaped(out: &mut Vec<u8>, text: &str) {
    for piece in text.split_inclusive(['\t', '\n']) {
        let words = piece.strip_suffix("\r\n").or_else(|| piece.strip_suffix(['\t', '\n']));
        let (words, end) = piece.split_at(words.unwrap_or(piece).len());
        out.extend_from_slice(printable(words).replace('"', "\"\"").as_bytes());
        out.extend_from_slice(end.as_bytes());
    }
}

/// Whether a spreadsheet would evaluate this text. A lone sign or a signed
/// number is not a formula.
fn is_formula(text: &str) -> bool {
    let is_number = |digits: &str| {
        digits.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && digits.replace(',', ".").parse::<f64>().is_ok()
    };
    match text.trim().split_at_checked(1) {
        Some(("=" | "@", _)) => true,
        Some(("+" | "-", rest)) => !rest.is_empty() && !is_number(rest),
        _ => false,
    }
}
