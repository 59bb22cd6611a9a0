//! The cells that an xlsx workbook stores, as text.

use itertools::Itertools;
use ninefold_xlsx as xlsx;

use super::stored::StoredRow;
use crate::read::model::{Error, ErrorKind, Fallible, SAVE_AS_XLSX, TO_CSV, UNPACK, limits};
use crate::read::spelling::UNCALCULATED;

/// An xlsx workbook, held in memory.
pub struct Workbook(xlsx::Workbook);

impl Workbook {
    pub(super) fn new(bytes: Vec<u8>) -> Fallible<Self> {
        xlsx::Workbook::new(bytes, limits::UNPACKED).map(Self).map_err(explain)
    }

    /// The names of the sheets that have cells, in order.
    pub fn sheets(&self) -> Vec<String> {
        self.0.sheets()
    }

    /// The rows of a sheet that hold anything: each row's number, counting from
    /// 1, and its cells from column A on. A formula gives its saved value, or
    /// `=?` if it has none.
    ///
    /// # Errors
    ///
    /// If there is no such sheet, or it is damaged.
    pub fn rows(
        &mut self,
        sheet: &str,
    ) -> Result<impl Iterator<Item = Result<(u64, Vec<String>), Error>>, Error> {
        Ok(self.stored(&self.find(sheet)?)?.into_iter().map(|row| {
            let mut texts = Vec::new();
            for (column, text) in row.cells() {
                texts.resize(texts.len().max(column + 1), String::new());
                text.clone_into(&mut texts[column]);
            }
            Ok((row.number, texts))
        }))
    }

    /// The same rows, at a cost that depends only on the cells that are stored.
    pub(crate) fn stored(&mut self, sheet: &str) -> Fallible<Vec<StoredRow>> {
        let mut rows: Vec<StoredRow> = Vec::new();
        let mut store = |index: u32, column, text: Option<&str>| {
            let (number, text) = (u64::from(index) + 1, text.unwrap_or(UNCALCULATED));
            if rows.last().is_none_or(|row| row.number < number) {
                rows.push(StoredRow { number, ..StoredRow::default() });
            }
            let row = rows.last_mut().expect("the cell's row was just added");
            row.text.extend([text, " "]);
            row.cells.push((column, text.len() as u32));
        };
        self.0.cells(sheet, &mut store).map_err(explain)?;
        Ok(rows)
    }

    /// The sheet's name as the workbook spells it. Excel ignores case.
    pub(crate) fn find(&self, sheet: &str) -> Fallible<String> {
        let sheets = self.sheets();
        let found = sheets.iter().find(|name| name.to_lowercase() == sheet.to_lowercase());
        let names = || sheets.iter().map(|name| format!("{name:?}")).join(", ");
        found.cloned().ok_or_else(|| ErrorKind::NoSheet(sheet.to_owned(), names()))
    }
}

fn explain(error: xlsx::Error) -> ErrorKind {
    const SHOWN: usize = 200;
    match error {
        xlsx::Error::OtherArchive(parts) => other_archive(&parts),
        xlsx::Error::TooLarge => ErrorKind::LargeUnpacked,
        xlsx::Error::Damaged(how) => ErrorKind::Workbook(how.escape_debug().take(SHOWN).collect()),
    }
}

/// What kind of zip archive has parts with these names.
fn other_archive(parts: &[String]) -> ErrorKind {
    let has = |part: &str| parts.iter().any(|name| name.contains(part));
    if has("mimetype") && has("content.xml") {
        ErrorKind::other("an OpenDocument file", SAVE_AS_XLSX)
    } else if has("xl/workbook.bin") {
        ErrorKind::other("an .xlsb workbook", SAVE_AS_XLSX)
    } else if has(".npy") || has("data.pkl") {
        ErrorKind::other("an archive of NumPy or PyTorch arrays", TO_CSV)
    } else {
        ErrorKind::other("a zip archive", UNPACK)
    }
}
