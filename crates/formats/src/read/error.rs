use std::io;

use super::Column;
use super::limits::{JSON_DEPTH, LINE, MIB, UNPACKED, WHOLE};

/// Why an input cannot be read any further. It prints as the cause, and the
/// cure where there is one.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Fault);

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the input is empty; give a file that holds at least one puzzle")]
    Empty,
    #[error("this is a Git LFS pointer, not the file itself; fetch the file with `git lfs pull`")]
    LfsPointer,
    #[error("this is a {0} archive; unpack it, and give the files inside")]
    Archive(&'static str),
    #[error("this is {0}; save it as an .xlsx workbook with no password, or as CSV")]
    Spreadsheet(&'static str),
    #[error("this is a web page; download the raw file instead")]
    WebPage,
    #[error("this looks like UTF-16 with no byte order mark, or UTF-32; save it as UTF-8")]
    WideText,
    #[error("this is a binary file; give text such as CSV or JSON, or an .xlsx workbook")]
    Binary,
    #[error("the workbook is damaged ({0}); get a fresh copy, or save it again")]
    Workbook(String),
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
    #[error("columns {0} and {1} could both be the puzzle; choose one with --column")]
    TwoColumns(Column, Column),
    #[error(
        "the 81 cells could start at column {0} or at column {1}; give the first with --column"
    )]
    TwoStarts(usize, usize),
    #[error(
        "the grid could start at column {0} or at column {1}; write 0 in a cell of its empty column"
    )]
    LooseGrid(usize, usize),
    #[error("there is no column {0}; {1}")]
    NoColumn(Column, String),
    #[error("--column does not apply to {0}; leave it out")]
    NoColumns(&'static str),
    #[error("there is no sheet {0:?}; the sheets are {1}")]
    NoSheet(String, String),
    #[error("--sheet applies only to an .xlsx workbook; leave it out")]
    NoSheets,
    #[error("sheet {0:?}: {1}")]
    InSheet(String, Box<Fault>),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        error.0
    }
}
