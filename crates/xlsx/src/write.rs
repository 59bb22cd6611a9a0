//! A workbook of one sheet, filled a row at a time in constant memory.

use std::any::Any;
use std::env;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// Excel's limit, less the header.
const MAX_ROWS: u32 = 1_048_575;

/// Columns that hold boards, and so need to be wide.
const BOARD_COLUMNS: [&str; 4] = ["puzzle", "solution", "canonical", "answer"];

/// What the text of a packed cell stands for.
const EMPTY: u8 = 0;
const TEXT: u8 = 1;
const NUMBER: u8 = 2;
const FLAG: u8 = 3;

/// What one cell of a sheet holds.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    /// Nothing.
    Empty,
    /// UTF-8 text. It becomes a number only if Excel would show that just so.
    Text(&'a [u8]),
    /// The number that this text spells.
    Number(&'a str),
    /// `TRUE` or `FALSE`.
    Flag(bool),
}

impl Cell<'_> {
    /// Appends the cell's kind, the length of its text, and the text. Only one thread
    /// can fill a [`Sheet`], so the others hand it their rows this way.
    pub fn pack(self, out: &mut Vec<u8>) {
        let (kind, text): (u8, &[u8]) = match self {
            Self::Empty => (EMPTY, b""),
            Self::Text(text) => (TEXT, text),
            Self::Number(number) => (NUMBER, number.as_bytes()),
            Self::Flag(flag) => (FLAG, if flag { b"1" } else { b"0" }),
        };
        out.push(kind);
        out.extend_from_slice(&text.len().to_ne_bytes());
        out.extend_from_slice(text);
    }
}

/// Takes the first packed cell off `cells`.
fn unpack<'a>(cells: &mut &'a [u8]) -> Option<(u8, &'a str)> {
    let (&kind, rest) = cells.split_first()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (text, rest) = rest.split_at_checked(usize::from_ne_bytes(*length))?;
    *cells = rest;
    Some((kind, str::from_utf8(text).ok()?))
}

/// A workbook of one sheet, under a header.
pub struct Sheet {
    workbook: Workbook,
    /// Excel keeps text as text, even after an edit, only in cells of this format.
    text: Format,
    rows: u32,
    columns: u16,
}

impl Sheet {
    /// A sheet with these names in its header.
    ///
    /// # Errors
    ///
    /// If its scratch file cannot be made, or there are too many columns.
    pub fn new(columns: &[String]) -> io::Result<Self> {
        let workbook = headed_workbook(columns).map_err(explain)?;
        let text = Format::new().set_num_format("@");
        Ok(Self { workbook, text, rows: 0, columns: columns.len() as u16 })
    }

    /// Adds rows of [packed](Cell::pack) cells.
    ///
    /// # Errors
    ///
    /// If they are more than a sheet, or its scratch file, can hold.
    pub fn append(&mut self, mut cells: &[u8]) -> io::Result<()> {
        let sheet = &mut self.workbook.worksheets_mut()[0];
        with_scratch_file(|| {
            while !cells.is_empty() {
                if self.rows == MAX_ROWS {
                    return Err(io::Error::other(
                        "a sheet holds at most 1,048,575 rows under its header; \
                         write csv or jsonl instead, or split the input",
                    ));
                }
                self.rows += 1;
                for column in 0..self.columns.max(1) {
                    let cell = unpack(&mut cells).ok_or(io::ErrorKind::InvalidInput)?;
                    write_cell(sheet, (self.rows, column), cell, &self.text).map_err(explain)?;
                }
            }
            Ok(())
        })
    }

    /// Writes the workbook.
    ///
    /// # Errors
    ///
    /// If the output or the scratch file fails.
    pub fn save(mut self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        let sheet = &mut self.workbook.worksheets_mut()[0];
        sheet.autofilter(0, 0, self.rows, self.columns.saturating_sub(1)).map_err(explain)?;
        let mut out = FirstError { out, result: Ok(()) };
        with_scratch_file(|| self.workbook.save_to_writer(&mut out).map_err(explain))?;
        out.result
    }
}

/// The xlsx library keeps a sheet's rows in a scratch file, and panics if it
/// cannot write there. This makes an error of that.
fn with_scratch_file(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(no_room(&*panic)))
}

/// The error that a panic stands for, if a [`Sheet`] ran out of room. It is for a panic
/// hook, since a program that aborts on a panic never gets that error from the sheet.
pub fn error_behind(panic: &PanicHookInfo) -> Option<io::Error> {
    let is_ours = panic.location()?.file().contains("rust_xlsxwriter");
    is_ours.then(|| no_room(panic.payload()))
}

fn no_room(panic: &(dyn Any + Send)) -> io::Error {
    let report = panic.downcast_ref::<String>().map_or("", String::as_str);
    let cause = report.split("message: \"").nth(1).and_then(|rest| rest.split('"').next());
    io::Error::other(format!(
        "a sheet's rows wait in the temporary folder {}, which takes no more ({}); \
         make room there, set TMPDIR to another, or write csv",
        env::temp_dir().display(),
        cause.unwrap_or(report),
    ))
}

/// Holds back an error in writing until the end, as the zip library would wrap
/// it beyond recognition and complain on standard error besides.
struct FirstError<W> {
    out: W,
    result: io::Result<()>,
}

impl<W: Write> Write for FirstError<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.result.is_ok() {
            self.result = self.out.write_all(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn headed_workbook(columns: &[String]) -> Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    // The same rows must make the same bytes, whenever they are written.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    let sheet = workbook.add_worksheet_with_constant_memory()?;
    sheet.set_name("Results")?.set_freeze_panes(1, 0)?;
    for (column, name) in (0..).zip(columns) {
        sheet.write_string_with_format(0, column, name, &Format::new().set_bold())?;
        sheet.set_column_width(column, if BOARD_COLUMNS.contains(&&**name) { 84 } else { 12 })?;
    }
    Ok(workbook)
}

fn write_cell(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    (kind, text): (u8, &str),
    text_format: &Format,
) -> Result<(), XlsxError> {
    let number = if kind == NUMBER { text.parse().ok() } else { exact_number(text) };
    match (kind, number) {
        (EMPTY, _) => Ok(()),
        (FLAG, _) => sheet.write_boolean(row, column, text == "1").map(drop),
        (_, Some(number)) => sheet.write_number(row, column, number).map(drop),
        (_, None) => sheet.write_string_with_format(row, column, text, text_format).map(drop),
    }
}

/// The number that this text spells, if Excel would show it just so: `-1.5`,
/// but not `007` or a puzzle.
fn exact_number(text: &str) -> Option<f64> {
    const MOST_SHOWN: usize = 11;
    let number: f64 = (text.len() <= MOST_SHOWN).then(|| text.parse().ok())??;
    (number.is_finite() && text != "-0" && number.to_string() == text).then_some(number)
}

fn explain(error: XlsxError) -> io::Error {
    match error {
        XlsxError::IoError(error) => error,
        XlsxError::MaxStringLengthExceeded => io::Error::other(
            "a cell of a sheet holds at most 32,767 characters; write csv or jsonl instead",
        ),
        XlsxError::RowColumnLimitError => {
            io::Error::other("a sheet holds at most 16,384 columns; write csv or jsonl instead")
        }
        error => io::Error::other(error),
    }
}
