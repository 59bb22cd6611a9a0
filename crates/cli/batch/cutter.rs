//! The start of the pipeline: the inputs, one after another, as chunks.

use std::collections::VecDeque;
use std::num::NonZeroU64;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use ninefold_formats::read::{Batch, Chunk, Options, Reader};

use super::extent::Extent;
use crate::input::Input;

/// A chunk of one input.
pub(super) struct Piece {
    /// Its place among the pieces of all inputs.
    pub(super) number: usize,
    pub(super) input: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    Cut(Chunk),
    /// Records that the cutter itself had to look at.
    Parsed(Batch),
}

impl Content {
    pub(super) fn parse(self) -> Batch {
        match self {
            Self::Cut(chunk) => chunk.parse(),
            Self::Parsed(batch) => batch,
        }
    }
}

pub(super) struct Cutter<'a> {
    inputs: &'a [Input],
    options: Options,
    meter: ProgressBar,
    /// The one record to take from each input.
    puzzle: Option<NonZeroU64>,
    /// A place for each input's reader while it is open.
    readers: Vec<Option<Box<Reader<'static>>>>,
    current: usize,
    pieces: usize,
    peeked: VecDeque<Piece>,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(inputs: &'a [Input], options: Options, puzzle: Option<NonZeroU64>) -> Self {
        let readers = inputs.iter().map(|_| None).collect();
        let (meter, peeked) = (ProgressBar::hidden(), VecDeque::new());
        Self { inputs, options, meter, puzzle, readers, current: 0, pieces: 0, peeked }
    }

    /// A measure of how far the run has come.
    pub(super) fn extent(&self) -> Extent<'a> {
        Extent::new(self.inputs, self.options.clone(), self.meter.clone())
    }

    /// The names of each input's columns, which a header needs before any row.
    pub(super) fn columns(&mut self) -> Result<Vec<Vec<String>>> {
        let mut columns = Vec::new();
        for (number, input) in self.inputs.iter().enumerate() {
            let reader = input.open(&self.options, &self.meter)?;
            columns.push(reader.columns().to_vec());
            // There may be thousands of files, and they can be opened again.
            if number == 0 || input.size().is_none() {
                self.readers[number] = Some(Box::new(reader));
            }
        }
        self.meter.reset();
        Ok(columns)
    }

    /// Looks ahead to tell whether there is exactly one record.
    pub(super) fn has_one_record(&mut self) -> Result<bool> {
        let mut records = 0;
        while records < 2
            && let Some(piece) = self.cut(256)?
        {
            let batch = piece.content.parse();
            records += batch.records.len();
            self.peeked.push_back(Piece { content: Content::Parsed(batch), ..piece });
        }
        Ok(records == 1)
    }

    /// The next piece, of about `size` bytes.
    pub(super) fn next(&mut self, size: usize) -> Result<Option<Piece>> {
        self.peeked.pop_front().map_or_else(|| self.cut(size), |piece| Ok(Some(piece)))
    }

    fn cut(&mut self, size: usize) -> Result<Option<Piece>> {
        while self.current < self.inputs.len() {
            let input = self.current;
            let content = self.read(size)?;
            if content.is_none() || self.puzzle.is_some() {
                self.readers[input] = None;
                self.current += 1;
            }
            if let Some(content) = content {
                self.pieces += 1;
                return Ok(Some(Piece { number: self.pieces - 1, input, content }));
            }
        }
        Ok(None)
    }

    fn read(&mut self, size: usize) -> Result<Option<Content>> {
        let input = &self.inputs[self.current];
        let reader = match &mut self.readers[self.current] {
            Some(reader) => reader,
            closed => closed.insert(Box::new(input.open(&self.options, &self.meter)?)),
        };
        if let Some(index) = self.puzzle {
            let mut batch = Batch::default();
            batch.records.push(input.record(reader, index)?);
            return Ok(Some(Content::Parsed(batch)));
        }
        Ok(reader.next_chunk(size).with_context(|| input.to_string())?.map(Content::Cut))
    }
}
