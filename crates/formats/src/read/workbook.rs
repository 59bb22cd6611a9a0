//! The cells of an xlsx workbook, as text.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::Error;
use super::error::Fault;
use super::limits;

/// Excel's last row and column. Only a damaged workbook goes past them.
const ROWS: u32 = 1 << 20;
const COLUMNS: u32 = 1 << 14;

/// An xlsx workbook, held in memory.
pub struct Workbook(Xlsx<Cursor<Vec<u8>>>);

impl Workbook {
    pub(super) fn new(bytes: Vec<u8>) -> Result<Self, Fault> {
        check_archive(&bytes)?;
        Xlsx::new(Cursor::new(bytes)).map(Self).map_err(damaged)
    }

    /// The names of the sheets that have cells, in order.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter();
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|s| s.name.clone()).collect()
    }

    /// The rows of a sheet that hold anything: each row's number, counting from
    /// 1, and its cells from column A on. A formula gives its saved value.
    ///
    /// # Errors
    ///
    /// If there is no such sheet, or it is damaged.
    pub fn rows(
        &mut self,
        sheet: &str,
    ) -> Result<impl Iterator<Item = Result<(u64, Vec<String>), Error>>, Error> {
        let name = self.find(sheet)?;
        let mut cells = self.0.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut row: Option<(u64, Vec<String>)> = None;
        let mut has_ended = false;
        let mut next_row = move || {
            while !has_ended {
                let cell = cells.next_cell().inspect_err(|_| has_ended = true).map_err(damaged)?;
                let Some(cell) = cell else { break };
                let (index, column) = cell.get_position();
                let number = u64::from(index) + 1;
                if index >= ROWS || column >= COLUMNS || row.as_ref().is_some_and(|r| r.0 > number)
                {
                    has_ended = true;
                    return Err(damaged("a cell is out of place").into());
                }
                let Some(text) = text_of(cell.get_value()) else { continue };
                let finished = row.take_if(|row| row.0 < number);
                let (_, texts) = row.get_or_insert((number, Vec::new()));
                texts.resize(texts.len().max(column as usize + 1), String::new());
                texts[column as usize] = text;
                if finished.is_some() {
                    return Ok(finished);
                }
            }
            has_ended = true;
            Ok(row.take())
        };
        Ok(std::iter::from_fn(move || next_row().transpose()))
    }

    /// The sheet's name as the workbook spells it. Excel ignores case.
    fn find(&self, sheet: &str) -> Result<String, Fault> {
        let sheets = self.sheets();
        let found = sheets.iter().find(|name| name.to_lowercase() == sheet.to_lowercase());
        found.cloned().ok_or_else(|| {
            let names: Vec<_> = sheets.iter().map(|name| format!("{name:?}")).collect();
            Fault::NoSheet(sheet.to_owned(), names.join(", "))
        })
    }
}

fn damaged(error: impl Display) -> Fault {
    Fault::Workbook(error.to_string().escape_debug().take(200).collect())
}

/// Refuses an archive that is not a workbook, or that unpacks to too much.
fn check_archive(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    if has("mimetype") && has("content.xml") {
        return Err(Fault::Spreadsheet("an OpenDocument file"));
    } else if has("xl/workbook.bin") {
        return Err(Fault::Spreadsheet("an .xlsb workbook"));
    } else if !has("xl/workbook.xml") {
        return Err(Fault::Archive("zip"));
    }
    let mut room = limits::UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(Fault::LargeUnpacked);
        }
        // The stated size may be false, and only unpacking tests the checksum.
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Fault::LargeUnpacked)?;
    }
    Ok(())
}

fn text_of(value: &DataRef) -> Option<String> {
    let text = match value {
        DataRef::Empty => return None,
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(integer) => integer.to_string(),
        // Past 15 digits the rest are lost, and writing them out would invent them.
        DataRef::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) if time.is_duration() || !(1.0..3e6).contains(&time.as_f64()) => {
            time.as_f64().to_string()
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
    };
    (!text.is_empty()).then_some(text)
}
