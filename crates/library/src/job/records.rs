//! Records on their way to a job, and where each one stands in its input.

use std::fmt;
use std::sync::Arc;

use crate::read::{Batch, Chunk, Error, Reader};
use crate::write::printable;
use crate::{Board, Record};

/// The bytes of the shortest usual record: a puzzle and a line end.
const RECORD_BYTES: usize = 82;

/// What a source gives a [`Run`](super::Run): some records that follow one another in one input.
#[derive(Debug)]
pub enum Piece {
    /// They are still text, for any thread to parse.
    Cut {
        /// Which of the inputs it is, counting from 0.
        input: usize,
        /// The input's name, if results are to show it.
        file: Option<Arc<str>>,
        /// The text.
        chunk: Chunk,
    },
    /// The source has parsed and numbered them itself.
    Numbered(Numbered),
}

impl Piece {
    /// The next piece from the `reader` of this `input`, of about so many `records`.
    ///
    /// # Errors
    ///
    /// If the reader fails.
    pub fn cut(
        reader: &mut Reader,
        records: usize,
        input: usize,
        file: Option<Arc<str>>,
    ) -> Result<Option<Self>, Error> {
        Ok(reader.next_chunk(records * RECORD_BYTES)?.map(|chunk| Self::Cut { input, file, chunk }))
    }

    /// Records that come from no file, of which the `first` has this index.
    pub fn of_records(first: u64, records: Vec<Record>) -> Self {
        let mut batch = Batch::default();
        batch.records = records;
        Self::of_batch(first, batch)
    }

    /// The same for a whole batch.
    pub const fn of_batch(first: u64, batch: Batch) -> Self {
        Self::Numbered(Numbered { input: 0, file: None, first, batch })
    }

    /// Parses it. `number` is told its input and how many records it has, and gives the
    /// index of the first, as [`Numbering::take`] does.
    pub fn parse(self, number: impl FnOnce(usize, usize) -> u64) -> Numbered {
        match self {
            Self::Cut { input, file, chunk } => {
                let batch = chunk.parse();
                Numbered { input, file, first: number(input, batch.records.len()), batch }
            }
            Self::Numbered(numbered) => {
                number(numbered.input, numbered.batch.records.len());
                numbered
            }
        }
    }
}

/// How many records each input has had.
#[derive(Clone, Debug, Default)]
pub struct Numbering(Vec<u64>);

impl Numbering {
    /// Counts the next `records` of an `input`, and gives the index of the first, from 1.
    pub fn take(&mut self, input: usize, records: usize) -> u64 {
        let before = self.total(input);
        self.0.resize(self.0.len().max(input + 1), 0);
        self.0[input] += records as u64;
        before + 1
    }

    /// How many this input has had.
    pub fn total(&self, input: usize) -> u64 {
        self.0.get(input).copied().unwrap_or(0)
    }
}

/// Records that follow one another in one input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Numbered {
    /// Which of the inputs it is, counting from 0.
    pub input: usize,
    /// The input's name, if results are to show it.
    pub file: Option<Arc<str>>,
    /// The index of the first record, counting from 1.
    pub first: u64,
    /// The records, and the lines among them that were skipped.
    pub batch: Batch,
}

impl Numbered {
    /// Where the record at this place among them stands.
    pub fn place(&self, at: usize) -> Place<'_> {
        let (index, line) = (self.first + at as u64, self.batch.records[at].line);
        Place { input: self.input, file: self.file.as_deref(), index, line }
    }

    /// Takes out each record, to stand alone. The skipped lines stay behind.
    pub fn split(&mut self) -> Vec<Self> {
        let records = std::mem::take(&mut self.batch.records);
        let mut sized = std::mem::take(&mut self.batch.sized).into_iter();
        let mut bare = self.clone();
        (bare.batch.skipped, bare.batch.skipped_lines) = Default::default();
        let alone = |(record, first)| {
            let mut alone = Self { first, ..bare.clone() };
            alone.batch.records = vec![record];
            alone.batch.sized.extend(sized.next());
            alone
        };
        records.into_iter().zip(self.first..).map(alone).collect()
    }
}

/// As the subject of a comparison, it stands for its first record. See [`Numbered::split`].
impl crate::compare::Subject for Numbered {
    fn board(&self) -> Option<&Board> {
        self.batch.records.first()?.board.as_ref().ok()
    }

    fn label(&self, _: u64) -> String {
        self.place(0).to_string()
    }
}

/// Where a record is. It prints as a heading: `Puzzle 2 (a.csv, line 3)`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Place<'a> {
    /// Which of the inputs it is in, counting from 0.
    pub input: usize,
    /// The input's name, if results are to show it.
    pub file: Option<&'a str>,
    /// Its number in that input, counting from 1.
    pub index: u64,
    /// The line where it starts.
    pub line: u64,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, line, .. } = self;
        match self.file {
            Some(file) => write!(f, "Puzzle {index} ({}, line {line})", printable(file)),
            None => write!(f, "Puzzle {index} (line {line})"),
        }
    }
}
