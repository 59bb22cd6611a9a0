//! One text in one layout, cut into work for other threads.

use std::sync::Arc;
use std::vec;

use super::buffer::Buffer;
use super::chunk::Work;
use super::error::Fault;
use super::grid::Grids;
use super::json::{self, Keys};
use super::layout::Layout;
use super::table::Table;
use super::{Batch, Options, Record, opensudoku};

pub(super) struct Stream<'a> {
    /// The names of the columns that are kept.
    pub(super) columns: Vec<String>,
    state: State<'a>,
}

enum State<'a> {
    Table(Buffer<'a>, Arc<Table>),
    JsonLines(Buffer<'a>, Arc<Keys>),
    Grids(Buffer<'a>, Box<Grids>),
    /// It was read whole, and these records are still to be handed out.
    Whole {
        records: vec::IntoIter<Record>,
        skipped: u64,
    },
}

impl<'a> Stream<'a> {
    pub(super) fn new(
        buffer: Buffer<'a>,
        layout: Layout,
        options: &Options,
    ) -> Result<Self, Fault> {
        Ok(match layout {
            Layout::Table(table) => {
                Self { columns: table.kept().to_vec(), state: State::Table(buffer, table.into()) }
            }
            Layout::JsonLines(keys) => {
                Self { columns: keys.kept().to_vec(), state: State::JsonLines(buffer, keys.into()) }
            }
            Layout::Grids(style, table) => {
                let grids = Box::new(Grids::new(style, table));
                Self { columns: Vec::new(), state: State::Grids(buffer, grids) }
            }
            Layout::Json => {
                let (columns, batch) = json::parse(&buffer.into_whole("JSON")?, options)?;
                Self { columns, ..Self::of_batch(batch) }
            }
            Layout::OpenSudoku if options.column.is_some() => {
                return Err(Fault::NoColumns("OpenSudoku files"));
            }
            Layout::OpenSudoku => Self::of_batch(opensudoku::parse(&buffer.into_whole("XML")?)?),
        })
    }

    pub(super) fn of_batch(Batch { records, skipped }: Batch) -> Self {
        Self { columns: Vec::new(), state: State::Whole { records: records.into_iter(), skipped } }
    }

    /// The work for about the next `size` bytes.
    pub(super) fn next(&mut self, size: usize) -> Result<Option<Work>, Fault> {
        Ok(match &mut self.state {
            State::Table(buffer, table) => {
                buffer.cut(size, true)?.map(|text| Work::Table(text, Arc::clone(table)))
            }
            State::JsonLines(buffer, keys) => {
                buffer.cut(size, false)?.map(|text| Work::JsonLines(text, Arc::clone(keys)))
            }
            State::Grids(buffer, grids) => match buffer.cut(size, true)? {
                Some(text) => Some(Work::Done(grids.parse(&text))),
                None => grids.finish().map(Work::Done),
            },
            State::Whole { records, skipped } => {
                let records = records.take(size / 81 + 1).collect();
                let batch = Batch { records, skipped: std::mem::take(skipped) };
                (batch != Batch::default()).then_some(Work::Done(batch))
            }
        })
    }
}
