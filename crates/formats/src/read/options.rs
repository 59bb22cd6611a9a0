use std::convert::Infallible;
use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

/// What the user said about an input. The default leaves it all to detection.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The column, or the JSON key, that holds the puzzles.
    pub column: Option<Column>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether to fill in [`Record::columns`](super::Record::columns).
    pub keep_columns: bool,
}

/// A column, as a user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Its name in the header.
    Name(String),
    /// Its place, counting from 1.
    Number(NonZeroUsize),
}

/// Reads a positive number as a place, and anything else as a name.
impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.parse().map_or_else(|_| Self::Name(text.to_owned()), Self::Number))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "{name:?}"),
            Self::Number(number) => number.fmt(f),
        }
    }
}
