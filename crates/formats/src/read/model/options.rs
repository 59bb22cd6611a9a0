use std::convert::Infallible;
use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use super::layout::Shape;
use super::sized::Sizing;

/// What the user said about an input. The default leaves it all to detection.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct Options {
    /// How the puzzles are set out.
    pub layout: Option<Shape>,
    /// The column, or the JSON key, that holds the puzzles.
    pub column: Option<Column>,
    /// The one that holds their solutions.
    pub solution_column: Option<SolutionColumn>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether to fill in [`Record::columns`](crate::read::Record::columns).
    pub keep_columns: bool,
    /// Whether somebody waits for the answer to each line before sending the
    /// next. Then the input is read as [`Shape::Rows`], with no looking ahead.
    pub is_live: bool,
    /// Whether a player's saved workbook stands for the position that its moves
    /// reach, and not just for its givens.
    pub resumes_workbook: bool,
    /// Whether each batch keeps its text, for a [`Filler`](crate::read::Filler).
    /// JSON, XML and workbooks are then refused.
    pub keeps_text: bool,
    /// Set by a caller that takes other sizes than 9 × 9. A doubt about their box or their symbols
    /// is then an error, where it would otherwise just leave each record malformed.
    pub sizing: Option<Sizing>,
}

impl Options {
    /// The column that is said to hold solutions or answers.
    pub(crate) const fn stated_solutions(&self) -> Option<&Column> {
        match &self.solution_column {
            Some(SolutionColumn::At(column) | SolutionColumn::Answers(column)) => Some(column),
            _ => None,
        }
    }

    pub(crate) const fn has_answers(&self) -> bool {
        matches!(self.solution_column, Some(SolutionColumn::Answers(_)))
    }
}

/// Where a user says that the solutions are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolutionColumn {
    /// Nowhere: read none.
    None,
    /// In this column.
    At(Column),
    /// In this column, as somebody's [answers](crate::read::Record::answer). Each may
    /// be unfinished, or be the last grid in a long reply.
    Answers(Column),
}

/// The name `none` stands for no column.
impl From<Column> for SolutionColumn {
    fn from(column: Column) -> Self {
        if matches!(&column, Column::Name(name) if name == "none") {
            Self::None
        } else {
            Self::At(column)
        }
    }
}

/// A column, as a user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Its name in the header.
    Name(String),
    /// Its place, counting from 1.
    Number(NonZeroUsize),
}

impl Column {
    /// What a user would call the column at this place, counting from 0, under these `names`.
    pub fn at(names: &[String], place: usize) -> Self {
        let name =
            names.get(place).filter(|name| !name.is_empty() && name.parse::<usize>().is_err());
        name.map_or(Self::Number(NonZeroUsize::MIN.saturating_add(place)), |name| {
            Self::Name(name.clone())
        })
    }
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
