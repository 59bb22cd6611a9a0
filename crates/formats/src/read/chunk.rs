use std::sync::Arc;

use super::Batch;
use super::buffer::Text;
use super::json::Keys;
use super::table::Table;

/// A run of whole records, not yet parsed. It can be sent to another thread.
#[derive(Debug)]
pub struct Chunk {
    pub(super) work: Work,
    pub(super) sheet: Option<Arc<Sheet>>,
}

#[derive(Debug)]
pub(super) enum Work {
    Table(Text, Arc<Table>),
    JsonLines(Text, Arc<Keys>),
    /// In some layouts only parsing can tell where a record ends.
    Done(Batch),
}

/// One of several sheets that hold puzzles.
#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) name: String,
    /// For each of the workbook's kept columns, its place among this sheet's.
    pub(super) places: Vec<Option<usize>>,
}

impl Chunk {
    /// Parses the records. There may be none.
    pub fn parse(self) -> Batch {
        let mut batch = match self.work {
            Work::Table(text, table) => table.parse(&text),
            Work::JsonLines(text, keys) => keys.parse_lines(&text),
            Work::Done(batch) => batch,
        };
        let Some(sheet) = self.sheet else { return batch };
        for record in &mut batch.records {
            if let Err(malformed) = &mut record.board {
                malformed.place_in(&sheet.name);
            }
            let mut own = std::mem::take(&mut record.columns);
            let mut take = |place: Option<usize>| Some(std::mem::take(own.get_mut(place?)?));
            record.columns = sheet.places.iter().map(|&p| take(p).unwrap_or_default()).collect();
        }
        batch
    }
}
