//! One input, as records.

use std::num::NonZeroU64;

use anyhow::{Result, anyhow, bail};
use ninefold::read::{
    Batch, Column, Content, Decoded, Delimiter, Options, Reader, Shape, SolutionColumn, Solutions,
};
use ninefold::words::counted;
use ninefold::{ReadError, RouteEntry};

use super::source::{Bytes, Input};
use crate::messages;

const CHUNK_BYTES: usize = 16 * 1024;

impl Input {
    /// The options for this input. A pipe that is said to hold rows is answered as they come.
    fn own(&self, options: &Options) -> Options {
        let mut options = options.clone();
        options.is_live = options.layout == Some(Shape::Rows) && self.is_pipe();
        options
    }

    /// Decodes the input. A saved workbook also gives its moves.
    pub(crate) fn decode(
        &self,
        bytes: Bytes,
        options: &Options,
    ) -> Result<(Decoded<'static>, Option<Vec<RouteEntry>>)> {
        ninefold::read::decode(bytes, &self.own(options)).map_err(|error| match error {
            ReadError::Format(error) => self.blame(&error),
            error => anyhow!("{self}: {error}"),
        })
    }

    /// Says that a saved workbook's moves, if it has any, are not used.
    pub(crate) fn warn_of_moves(&self, route: Option<&[RouteEntry]>) {
        if let Some(moves @ [_, ..]) = route {
            let moves = counted(moves.len() as u64, "move");
            messages::warning(format!(
                "{self}: only its givens are used, not its {moves}; \
                 `audit` and `explain --hint` take those"
            ));
        }
    }

    pub(crate) fn reader(
        &self,
        content: Content<'static>,
        options: &Options,
    ) -> Result<Reader<'static>> {
        Reader::of(content, &self.own(options)).map_err(|error| self.blame(&error))
    }

    /// Opens these bytes of the input as puzzles.
    pub(crate) fn open(&self, bytes: Bytes, options: &Options) -> Result<Reader<'static>> {
        self.reader(self.decode(bytes, options)?.0.content, options)
    }

    /// Reads on, and parses.
    pub(crate) fn batch(&self, reader: &mut Reader) -> Result<Option<Batch>> {
        let chunk = reader.next_chunk(CHUNK_BYTES).map_err(|error| self.blame(&error))?;
        Ok(chunk.map(ninefold::read::Chunk::parse))
    }

    /// A batch of just the record with this index, counting from 1.
    pub(crate) fn record(&self, reader: &mut Reader, index: NonZeroU64) -> Result<Batch> {
        let mut count = 0;
        while let Some(mut batch) = self.batch(reader)? {
            let place = (index.get() - 1 - count) as usize;
            count += batch.records.len() as u64;
            if count >= index.get() {
                batch.records = vec![batch.records.swap_remove(place)];
                (batch.skipped, batch.skipped_lines) = Default::default();
                return Ok(batch);
            }
        }
        if count == 0 {
            return Err(self.holds_no_puzzle());
        }
        bail!("{self}: there is no puzzle {index}; it holds {}", counted(count, "puzzle"))
    }

    /// The options, with the key of the solutions if this is a file of JSON Lines
    /// that has it only after the layout's sample. That takes a reading of its own.
    pub(crate) fn with_late_solution_key(&self, options: &Options) -> Result<Options> {
        let mut options = options.clone();
        if self.size().is_some() {
            let mut reader = self.open(self.bytes()?, &options)?;
            let may_come = reader
                .layouts()
                .any(|it| (it.delimiter, it.solutions) == (Delimiter::Line, Solutions::None));
            while may_come
                && options.solution_column.is_none()
                && let Some(batch) = self.batch(&mut reader)?
            {
                options.solution_column =
                    batch.late_solution_key.map(Column::Name).map(SolutionColumn::At);
            }
        }
        Ok(options)
    }
}
