use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use super::chunk::Chunk;
use super::stream::Stream;
use crate::Merged;
use crate::read::decode::{Content, Decoded, Workbook};
use crate::read::model::{Error, ErrorKind, Layout, Options, Shape};
use crate::read::spelling::UNCALCULATED;
use crate::read::split::Buffer;

/// Cuts an input into chunks of whole records.
pub struct Reader<'a> {
    /// One text, or a workbook's sheets.
    streams: Vec<Stream<'a>>,
    /// How many of them have ended.
    ended: usize,
    columns: Merged,
    has_several: bool,
}

impl<'a> Reader<'a> {
    /// Reads the start of `input`, and works out its layout.
    ///
    /// # Errors
    ///
    /// If the input is not a file of puzzles, or does not fit the `options`.
    pub fn new(input: impl Read + Send + 'a, options: &Options) -> Result<Self, Error> {
        Self::of(Decoded::open(input, options)?.content, options)
    }

    /// The same, for an input that is already decoded.
    ///
    /// # Errors
    ///
    /// As for [`Reader::new`].
    pub fn of(content: Content<'a>, options: &Options) -> Result<Self, Error> {
        let streams = match content {
            Content::Text(_) if options.sheet.is_some() => return Err(ErrorKind::NoSheets.into()),
            Content::Text(text) => vec![Stream::of_text(Buffer::new(text), options)?],
            Content::Workbook(mut workbook) => sheets(&mut workbook, options)?,
        };
        let columns = Merged::of(streams.iter().map(|stream| &stream.layout.kept));
        let has_several = streams.iter().filter(|stream| !stream.layout.is_prose).count() > 1;
        Ok(Self { streams, ended: 0, columns, has_several })
    }

    /// The layout of the text, or of each sheet.
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.streams.iter().map(|stream| &*stream.layout)
    }

    /// The layouts, for a test to spoil, so that it can see the check catch the fault.
    #[doc(hidden)]
    pub fn layouts_mut(&mut self) -> impl Iterator<Item = &mut Layout> {
        self.streams.iter_mut().map(|stream| Arc::make_mut(&mut stream.layout))
    }

    /// The names of the input's columns, if they are being kept. A column with
    /// no name has an empty one. Sheets share those that they name alike.
    pub fn columns(&self) -> &[String] {
        &self.columns.names
    }

    /// The next chunk, of roughly `size` bytes, or `None` at the end. The size
    /// never changes which records are read.
    ///
    /// # Errors
    ///
    /// If the input fails, is damaged past recovery, or breaks a limit.
    pub fn next_chunk(&mut self, size: usize) -> Result<Option<Chunk>, Error> {
        while let Some(stream) = self.streams.get_mut(self.ended) {
            if let Some(chunk) = stream.next(size)? {
                let is_shared =
                    self.has_several || stream.layout.kept.len() < self.columns.names.len();
                let places = || (self.columns.places[self.ended].clone(), self.columns.names.len());
                return Ok(Some(Chunk { places: is_shared.then(places), ..chunk }));
            }
            self.ended += 1;
        }
        Ok(None)
    }
}

fn sheets(workbook: &mut Workbook, options: &Options) -> Result<Vec<Stream<'static>>, Error> {
    if let Some(shape @ (Shape::Json | Shape::OpenSudoku)) = options.layout {
        return Err(ErrorKind::WrongLayout(shape.name()).into());
    }
    let chosen = options.sheet.as_ref().map(|name| workbook.find(name)).transpose()?;
    let mut has_formulas = false;
    let streams =
        chosen.map_or_else(|| workbook.sheets(), |name| vec![name]).into_iter().map(|name| {
            let rows = workbook.stored(&name)?;
            has_formulas |= rows.iter().any(|row| row.text.contains(UNCALCULATED));
            Stream::of_sheet(&name, rows, options).map_err(|kind| Error::in_sheet(kind, name))
        });
    let streams: Vec<Stream> = streams.try_collect()?;
    let is_unread = has_formulas && streams.iter().all(|stream| stream.layout.is_prose);
    if is_unread { Err(ErrorKind::Uncalculated.into()) } else { Ok(streams) }
}
