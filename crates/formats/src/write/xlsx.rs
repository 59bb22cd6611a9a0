//! A workbook of one sheet, filled a row at a time in constant memory.

use std::io::{self, Write};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use serde_json::{Deserializer, Value};

/// Excel's limit, less the header.
const MAX_ROWS: u32 = 1_048_575;

/// Columns that hold boards, and so need to be wide.
const BOARD_COLUMNS: [&str; 2] = ["puzzle", "solution"];

pub(super) struct Sheet {
    workbook: Workbook,
    /// Excel keeps text as text, even after an edit, only in cells of this format.
    text: Format,
    rows: u32,
    columns: u16,
}

impl Sheet {
    pub(super) fn new(columns: &[String]) -> io::Result<Self> {
        let workbook = headed_workbook(columns).map_err(explain)?;
        let text = Format::new().set_num_format("@");
        Ok(Self { workbook, text, rows: 0, columns: columns.len() as u16 })
    }

    /// Adds rows, each a JSON array.
    pub(super) fn append(&mut self, rows: &[u8]) -> io::Result<()> {
        let sheet = &mut self.workbook.worksheets_mut()[0];
        for row in Deserializer::from_slice(rows).into_iter::<Vec<Value>>() {
            if self.rows == MAX_ROWS {
                return Err(io::Error::other(
                    "a sheet holds at most 1,048,575 rows under its header; \
                     write csv or jsonl instead, or split the input",
                ));
            }
            self.rows += 1;
            for (column, value) in (0..).zip(row?) {
                write_cell(sheet, self.rows, column, value, &self.text).map_err(explain)?;
            }
        }
        Ok(())
    }

    pub(super) fn save(mut self, out: impl Write + Send) -> io::Result<()> {
        let sheet = &mut self.workbook.worksheets_mut()[0];
        sheet.autofilter(0, 0, self.rows, self.columns.saturating_sub(1)).map_err(explain)?;
        let mut out = FirstError { out, result: Ok(()) };
        self.workbook.save_to_writer(&mut out).map_err(explain)?;
        out.result
    }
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
    row: u32,
    column: u16,
    value: Value,
    text_format: &Format,
) -> Result<(), XlsxError> {
    let text = match value {
        Value::Null => return Ok(()),
        Value::Bool(flag) => return sheet.write_boolean(row, column, flag).map(drop),
        Value::String(text) => text,
        Value::Array(words) => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        Value::Number(ref number) if number.is_f64() => {
            return sheet.write(row, column, number.as_f64()).map(drop);
        }
        Value::Number(_) | Value::Object(_) => value.to_string(),
    };
    match exact_number(&text) {
        Some(number) => sheet.write_number(row, column, number).map(drop),
        None => sheet.write_string_with_format(row, column, text, text_format).map(drop),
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
