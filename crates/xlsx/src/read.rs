//! The cells that a workbook stores, as text.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use calamine::{DataRef, Reader, SheetType, Xlsx};
use zip::ZipArchive;

/// Excel's last row and column. Only a damaged workbook goes past them.
const ROWS: u32 = 1 << 20;
const COLUMNS: u32 = 1 << 14;

/// Why a workbook cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// It is a zip archive of something else, whose parts have these names in lower case.
    OtherArchive(Vec<String>),
    /// It unpacks to more than the limit.
    TooLarge,
    /// It is damaged, in the words of the library that found it so.
    Damaged(String),
}

/// The bytes of a file. The archive is checked and then read, both through this one type.
#[derive(Clone)]
struct File(Arc<Vec<u8>>);

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// An xlsx workbook, held in memory.
pub struct Workbook {
    xlsx: Xlsx<Cursor<File>>,
    /// The bytes of text that may yet be read. A shared string counts each time it is used.
    room: usize,
}

impl Workbook {
    /// Opens a workbook that may unpack to `limit` bytes.
    ///
    /// # Errors
    ///
    /// If it is no workbook, is damaged, or is too large.
    pub fn new(bytes: Vec<u8>, limit: usize) -> Result<Self, Error> {
        let file = Cursor::new(File(bytes.into()));
        check_archive(file.clone(), limit as u64)?;
        Ok(Self { xlsx: Xlsx::new(file).map_err(damaged)?, room: limit })
    }

    /// The names of the sheets that have cells, in order.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = self.xlsx.sheets_metadata().iter();
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|s| s.name.clone()).collect()
    }

    /// Gives `each` the row, column and text of every cell that holds anything, from the
    /// top down, counting from 0. A formula has its saved value, or `None` if it has none.
    ///
    /// # Errors
    ///
    /// If the sheet is missing, damaged or too large.
    pub fn cells(
        &mut self,
        sheet: &str,
        each: &mut dyn FnMut(u32, u32, Option<&str>),
    ) -> Result<(), Error> {
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        let mut last_row = 0;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, column) = cell.pos;
            if row >= ROWS || column >= COLUMNS || row < last_row {
                return Err(damaged("a cell is out of place"));
            }
            let is_uncalculated = cell.formula.is_some() && cell.value == DataRef::Empty;
            let text = text_of(&cell.value);
            self.room = self.room.checked_sub(text.len()).ok_or(Error::TooLarge)?;
            if is_uncalculated || !text.is_empty() {
                last_row = row;
                each(row, column, (!is_uncalculated).then_some(&text));
            }
        }
        Ok(())
    }
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::Damaged(error.to_string())
}

/// Refuses an archive that is not a workbook, or that does not unpack within its `room`.
fn check_archive(file: Cursor<File>, mut room: u64) -> Result<(), Error> {
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    let names: Vec<_> = archive.file_names().flatten().map(|name| name.to_lowercase()).collect();
    let has = |part: &str| names.iter().any(|name| name.contains(part));
    if has("xl/workbook.bin") || !(has("xl/workbook") || has("_rels/.rels") && has("worksheets")) {
        return Err(Error::OtherArchive(names));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        room.checked_sub(part.size()).ok_or(Error::TooLarge)?;
        // The stated size may be false, and only unpacking tests the checksum.
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Error::TooLarge)?;
    }
    Ok(())
}

fn text_of(value: &DataRef) -> String {
    /// Past this the last digits are lost, and writing them out would invent them.
    const EXACT: f64 = 1e15;
    /// The numbers that stand for the years 1900 to 9999, roughly.
    const DATES: std::ops::Range<f64> = 1.0..3e6;
    match value {
        DataRef::Float(number) if number.abs() >= EXACT => format!("{number:E}").replace('E', "E+"),
        DataRef::DateTime(time) if !time.is_duration() && DATES.contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                .replace(" 00:00:00", "")
        }
        other => calamine::Data::from(other.clone()).to_string(),
    }
}
