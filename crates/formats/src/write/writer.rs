use std::io::{self, Write};
use std::mem;

use super::xlsx::Sheet;
use super::{Format, Table, Value};

/// Makes a file of the rows that a [`Table`] encoded.
///
/// Nothing is written before the first row, so a run that fails early leaves
/// no stray header.
pub struct Writer<W> {
    out: W,
    header: Vec<u8>,
    sheet: Option<Box<Sheet>>,
}

impl<W: Write + Send> Writer<W> {
    /// A writer of this table's rows.
    ///
    /// # Errors
    ///
    /// If a workbook's scratch file cannot be made.
    pub fn new(table: &Table, out: W) -> io::Result<Self> {
        let mut writer = Self::plain(out);
        match table.format {
            Format::Csv => {
                let names: Vec<_> = table.columns.iter().map(|name| Value::Text(name)).collect();
                table.encode(&mut writer.header, &[&names]);
            }
            Format::Jsonl => {}
            Format::Xlsx => writer.sheet = Some(Box::new(Sheet::new(&table.columns)?)),
        }
        Ok(writer)
    }

    /// A writer of text that is no table. It passes its bytes on as they are.
    pub const fn plain(out: W) -> Self {
        Self { out, header: Vec::new(), sheet: None }
    }

    /// Takes the next whole rows.
    ///
    /// # Errors
    ///
    /// If the output fails, or the rows are more than a sheet can hold.
    pub fn write(&mut self, rows: &[u8]) -> io::Result<()> {
        match &mut self.sheet {
            _ if rows.is_empty() => Ok(()),
            Some(sheet) => sheet.append(rows),
            None => self.write_header().and_then(|()| self.out.write_all(rows)),
        }
    }

    /// Completes the file, and hands back the output.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        match self.sheet.take() {
            Some(sheet) => sheet.save(&mut self.out)?,
            None => self.write_header()?,
        }
        Ok(self.out)
    }

    fn write_header(&mut self) -> io::Result<()> {
        self.out.write_all(&mem::take(&mut self.header))
    }
}
