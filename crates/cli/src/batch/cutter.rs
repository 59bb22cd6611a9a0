//! The start of the pipeline: the inputs, one after another, as chunks.

use std::collections::VecDeque;
use std::num::NonZeroU64;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use ninefold::compare::Stop;
use ninefold::read::{Batch, Chunk, Options, Reader};

use super::extent::Extent;
use crate::input::{Bytes, Input};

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
    /// Whether rows with no solution are to be listed, so that it must be known
    /// from the start whether an input has any.
    lists_missing: bool,
    /// For each input, whether it is a folder's file that has been passed over.
    excused: Vec<bool>,
    /// A place for each input's reader while it is open.
    readers: Vec<Option<Box<Reader<'static>>>>,
    current: usize,
    pieces: usize,
    peeked: VecDeque<Piece>,
    /// What ends a wait on a pipe, in a run that can be stopped.
    pub(super) stop: Option<Stop>,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(
        inputs: &'a [Input],
        options: Options,
        puzzle: Option<NonZeroU64>,
        lists_missing: bool,
    ) -> Self {
        Self {
            inputs,
            options,
            meter: ProgressBar::hidden(),
            puzzle,
            lists_missing,
            excused: vec![false; inputs.len()],
            readers: inputs.iter().map(|_| None).collect(),
            current: 0,
            pieces: 0,
            peeked: VecDeque::new(),
            stop: None,
        }
    }

    /// A measure of how far the run has come.
    pub(super) fn extent(&self) -> Extent<'a> {
        Extent::new(self.inputs, self.options.clone(), self.meter.clone())
    }

    /// The names of each input's columns, which a header needs before any row.
    pub(super) fn columns(&mut self) -> Result<Vec<Vec<String>>> {
        let mut columns = Vec::new();
        let last_pipe = self.inputs.iter().rposition(Input::is_pipe);
        for (number, input) in self.inputs.iter().enumerate() {
            // One program may fill the pipes in turn, and so wait until this one is read.
            let is_in_the_way = input.is_pipe() && Some(number) != last_pipe;
            let reader =
                self.open(number, if is_in_the_way { input.drained()? } else { input.bytes()? });
            let reader = self.excuse(number, reader)?;
            columns
                .push(reader.as_ref().map(|reader| reader.columns().to_vec()).unwrap_or_default());
            // There may be thousands of files, and they can be opened again.
            self.readers[number] = reader.filter(|_| number == 0 || input.size().is_none());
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
            let content = if self.excused[input] { Ok(None) } else { self.read(size) };
            let content = self.excuse(input, content)?.flatten();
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
        let reader = match self.readers[self.current].take() {
            Some(reader) => reader,
            None => self.open(self.current, input.bytes()?)?,
        };
        let reader = self.readers[self.current].insert(reader);
        if let Some(index) = self.puzzle {
            return Ok(Some(Content::Parsed(input.record(reader, index)?)));
        }
        Ok(reader.next_chunk(size).map_err(|error| input.blame(&error))?.map(Content::Cut))
    }

    fn open(&self, number: usize, bytes: Bytes) -> Result<Box<Reader<'static>>> {
        let input = &self.inputs[number];
        let late =
            self.lists_missing.then(|| input.with_late_solution_key(&self.options)).transpose()?;
        let options = late.as_ref().unwrap_or(&self.options);
        let bytes = match &self.stop {
            Some(stop) if input.is_pipe() => Box::new(stop.watch(bytes)),
            _ => bytes,
        };
        let (decoded, route) = input.decode(Box::new(self.meter.wrap_read(bytes)), options)?;
        if !options.resumes_workbook {
            input.warn_of_moves(route.as_deref());
        }
        input.reader(decoded.content, options).map(Box::new)
    }

    fn excuse<T>(&mut self, number: usize, result: Result<T>) -> Result<Option<T>> {
        let result = self.inputs[number].excuse(result)?;
        self.excused[number] |= result.is_none();
        Ok(result)
    }

    /// Given how many records each input held, fails if one held none, unless it
    /// is one of a folder's files and others did. Gives the number of those.
    pub(super) fn check_totals(mut self, totals: &[u64]) -> Result<u64> {
        let empty = totals.iter().positions(|&total| total == 0).collect_vec();
        for &number in &empty {
            if !self.excused[number] {
                self.excuse::<()>(number, Err(self.inputs[number].holds_no_puzzle()))?;
            }
        }
        ensure!(empty.len() < totals.len(), "no puzzle found in any of the files");
        Ok(empty.len() as u64)
    }
}
