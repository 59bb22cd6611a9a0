use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use super::buffer::Buffer;
use super::chunk::Sheet;
use super::error::Fault;
use super::layout::Layout;
use super::sheets::Sheets;
use super::stream::Stream;
use super::table::Table;
use super::{Batch, Chunk, Content, Error, Options, limits, spelling};

/// Cuts an input into chunks of whole records.
pub struct Reader<'a> {
    /// One text, or a workbook's sheets.
    parts: VecDeque<(Stream<'a>, Option<Arc<Sheet>>)>,
    columns: Vec<String>,
}

impl<'a> Reader<'a> {
    /// Reads the start of `input`, and works out its layout.
    ///
    /// # Errors
    ///
    /// If the input is not a file of puzzles, or does not fit the `options`.
    pub fn new(input: impl Read + Send + 'a, options: &Options) -> Result<Self, Error> {
        Ok(match Content::open(input)? {
            Content::Text(text) => Self::of_text(Buffer::new(text), options)?,
            Content::Workbook(mut workbook) => Self::of_sheets(Sheets::of(&mut workbook, options)?),
        })
    }

    fn of_text(mut buffer: Buffer<'a>, options: &Options) -> Result<Self, Fault> {
        if options.sheet.is_some() {
            return Err(Fault::NoSheets);
        }
        let layout = if let Some(layout) = Layout::detect(&mut buffer, options)? {
            layout
        } else {
            buffer.check()?;
            let prefix = buffer.peek(limits::LONG_PREFIX);
            if prefix.contains(&0) {
                return Err(Fault::Binary);
            } else if prefix.len() < limits::LONG_PREFIX && spelling::trim(prefix).is_empty() {
                return Err(Fault::Empty);
            }
            // Puzzles may yet come, or the lines may be very short attempts.
            Layout::Table(Table::default())
        };
        let stream = Stream::new(buffer, layout, options)?;
        Ok(Self { columns: stream.columns.clone(), parts: [(stream, None)].into() })
    }

    /// Sheets share a kept column if they give it the same name.
    fn of_sheets(Sheets { streams, skipped }: Sheets) -> Self {
        let keys = streams.iter().flat_map(|(_, stream)| numbered(&stream.columns));
        let keys = keys.unique().collect_vec();
        let are_several = streams.len() > 1;
        let parts = streams.into_iter().map(|(name, stream)| {
            let own = numbered(&stream.columns);
            let places = keys.iter().map(|key| own.iter().position(|own| own == key)).collect();
            (stream, are_several.then(|| Arc::new(Sheet { name, places })))
        });
        let others = (Stream::of_batch(Batch { records: Vec::new(), skipped }), None);
        let parts = parts.chain([others]).collect();
        Self { parts, columns: keys.into_iter().map(|(name, _)| name).collect() }
    }

    /// The names of the input's columns, if they are being kept. A column with
    /// no name has an empty one.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The next chunk, of roughly `size` bytes, or `None` at the end. The size
    /// never changes which records are read.
    ///
    /// # Errors
    ///
    /// If the input fails, is damaged past recovery, or breaks a limit.
    pub fn next_chunk(&mut self, size: usize) -> Result<Option<Chunk>, Error> {
        while let Some((stream, sheet)) = self.parts.front_mut() {
            if let Some(work) = stream.next(size)? {
                return Ok(Some(Chunk { work, sheet: sheet.clone() }));
            }
            self.parts.pop_front();
        }
        Ok(None)
    }
}

/// Each name, with how many times it has come before.
fn numbered(names: &[String]) -> Vec<(String, usize)> {
    let earlier =
        |place: usize| names[..place].iter().filter(|&name| *name == names[place]).count();
    names.iter().enumerate().map(|(place, name)| (name.clone(), earlier(place))).collect()
}
