use std::io;

use ninefold_sizes::Size;

use super::limits::{JSON_DEPTH, LINE, MIB, UNPACKED, WHOLE, WHOLE_RECORDS};
use super::options::Column;

/// Why an input cannot be read any further. It prints as the cause, and the
/// cure where there is one.
#[derive(Debug, thiserror::Error)]
#[error("{}{kind}", sheet.as_ref().map(|name| format!("sheet {name:?}: ")).unwrap_or_default())]
pub struct Error {
    kind: ErrorKind,
    sheet: Option<String>,
}

impl Error {
    pub(crate) const fn in_sheet(kind: ErrorKind, sheet: String) -> Self {
        Self { kind, sheet: Some(sheet) }
    }

    /// The cause, to be matched.
    pub const fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, sheet: None }
    }
}

pub(crate) type Fallible<T> = Result<T, ErrorKind>;

pub(crate) const UNPACK: &str = "unpack it, and give the files inside";
pub(crate) const TO_CSV: &str = "write the puzzles out as CSV";
pub(crate) const SAVE_AS_XLSX: &str = "save it as an .xlsx workbook with no password, or as CSV";

/// The kinds of [`Error`]. Columns and lines count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum ErrorKind {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the input is empty; give a file that holds at least one puzzle")]
    Empty,
    #[error("this is {what}; {cure}")]
    OtherFormat { what: String, cure: &'static str },
    #[error("the workbook is damaged ({0}); get a fresh copy, or save it again")]
    Workbook(String),
    #[error("its formulas have no stored values; open the workbook in a spreadsheet, and save it")]
    Uncalculated,
    #[error("line {line}: the {format} is damaged ({detail}); mend it there")]
    Syntax { line: u64, format: &'static str, detail: String },
    #[error("line {0} is longer than {limit} MiB; put each puzzle on its own line", limit = LINE / MIB)]
    LongLine(u64),
    #[error("line {0}: the JSON nests more than {JSON_DEPTH} deep; flatten it")]
    Deep(u64),
    #[error(
        "{0} is read whole, and this is over {limit} MiB; use CSV or JSON Lines, which have no limit",
        limit = WHOLE / MIB
    )]
    Large(&'static str),
    #[error(
        "the workbook unpacks to over {limit} MiB; save it as CSV, which has no limit",
        limit = UNPACKED / MIB
    )]
    LargeUnpacked,
    #[error("columns {0} and {1} could both be the puzzle; choose one")]
    TwoColumns(Column, Column),
    #[error(
        "a line holds several puzzles, as in columns {0} and {1}; \
         put each on its own line, or read just one column"
    )]
    CrowdedLine(usize, usize),
    #[error("the 81 cells could start at column {0} or at column {1}; give the first")]
    TwoStarts(usize, usize),
    #[error(
        "the grid could start at column {0} or at column {1}; \
         write 0 in a cell of its empty column, or give its first column"
    )]
    LooseGrid(usize, usize),
    #[error("there is no column {0}; {1}")]
    NoColumn(Column, String),
    #[error("{0} have no columns to choose from")]
    NoColumns(&'static str),
    #[error("this layout has no column of answers; put each beside its puzzle, in CSV or JSON")]
    NoAnswers,
    #[error("there is no sheet {0:?}; the sheets are {1}")]
    NoSheet(String, String),
    #[error("only an .xlsx workbook has sheets to choose from")]
    NoSheets,
    #[error("a workbook cannot be read as {0}")]
    WrongLayout(&'static str),
    #[error(
        "{0} is read whole, and this has over {limit} million records; use CSV or JSON Lines, which have no limit",
        limit = WHOLE_RECORDS / 1_000_000
    )]
    Numerous(&'static str),
    #[error("{0} cannot be filled in")]
    Unfillable(&'static str),
    #[error("these look like {0} × {0} puzzles, which are read only on request; give that size")]
    UnusualSize(usize),
    #[error(
        "the givens repeat in boxes of {}, but fit boxes of {}; choose one",
        .0.box_name(), .1.box_name()
    )]
    OtherBox(Size, Size),
    #[error("0 could be a blank, as in {0}, or a digit, as in {1}; choose one")]
    Zero(String, String),
    #[error("no {0} × {0} puzzle found")]
    NoneOfSize(usize),
    #[error("the size, the box and the symbols disagree: a row cannot have both {0} and {1} spots")]
    TwoSizes(usize, usize),
}

impl ErrorKind {
    pub(crate) fn other(what: impl Into<String>, cure: &'static str) -> Self {
        Self::OtherFormat { what: what.into(), cure }
    }
}
