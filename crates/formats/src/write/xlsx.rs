//! Cells of a sheet.

use ninefold_xlsx::Cell;
pub(super) use ninefold_xlsx::Sheet;
pub use ninefold_xlsx::error_behind;

use super::{Blank, Value};

pub(super) fn pack(out: &mut Vec<u8>, value: &Value, blank: Blank) {
    match *value {
        Value::Empty | Value::Text("") => Cell::Empty.pack(out),
        Value::Board(board) => Cell::Text(&blank.spell(board)).pack(out),
        Value::Marks(marks) => Cell::Text(&blank.spell_marks(marks)).pack(out),
        Value::Sized(board, symbols) => Cell::Text(&blank.spell_sized(board, symbols)).pack(out),
        Value::Word(text) | Value::Text(text) => Cell::Text(text.as_bytes()).pack(out),
        Value::List(words) => Cell::Text(words.join(" ").as_bytes()).pack(out),
        Value::Integer(integer) => Cell::Number(itoa::Buffer::new().format(integer)).pack(out),
        Value::Decimal(decimal) => Cell::Number(&decimal.to_string()).pack(out),
        Value::Flag(flag) => Cell::Flag(flag).pack(out),
    }
}

/// Whether a [`Writer`](super::Writer) will report this panic as an error, so that
/// a panic hook need not print it.
pub fn is_reported(panic: &std::panic::PanicHookInfo) -> bool {
    error_behind(panic).is_some()
}
