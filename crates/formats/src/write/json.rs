//! Values of JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::value::push_integer;
use super::{Blank, Value};

#[inline]
pub(super) fn push(out: &mut Vec<u8>, value: &Value, blank: Blank) {
    match *value {
        Value::Empty | Value::Text("") => out.extend_from_slice(b"null"),
        Value::Board(board) => push_quoted(out, &blank.spell(board)),
        Value::Marks(marks) => push_quoted(out, &blank.spell_marks(marks)),
        Value::Sized(board, symbols) => push_quoted(out, &blank.spell_sized(board, symbols)),
        Value::Word(word) => push_quoted(out, word.as_bytes()),
        Value::Text(text) => serialize(out, text),
        Value::Integer(integer) => push_integer(out, integer),
        Value::Decimal(decimal) => serialize(out, decimal),
        Value::Flag(flag) => serialize(out, flag),
        Value::List(words) => serialize(out, words),
    }
}

#[inline]
fn push_quoted(out: &mut Vec<u8>, text: &[u8]) {
    out.push(b'"');
    out.extend_from_slice(text);
    out.push(b'"');
}

pub(super) fn serialize(out: &mut Vec<u8>, value: impl Serialize) {
    let mut serializer = Serializer::with_formatter(out, Printable);
    value.serialize(&mut serializer).expect("plain values always serialize to memory");
}

/// Also escapes the control characters that JSON allows but terminals obey.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W>(&mut self, writer: &mut W, mut fragment: &str) -> io::Result<()>
    where
        W: Write + ?Sized,
    {
        while let Some((at, control)) = fragment.char_indices().find(|(_, c)| c.is_control()) {
            write!(writer, "{}\\u{:04x}", &fragment[..at], u32::from(control))?;
            fragment = &fragment[at + control.len_utf8()..];
        }
        writer.write_all(fragment.as_bytes())
    }
}
