//! A parser for flags that take a count.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

/// Parses one of the `NonZero` types, with errors in the user's terms.
pub(crate) fn positive<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that is too large",
        _ => "give a whole number, 1 or more, in plain digits",
    })
}
